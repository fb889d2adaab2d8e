"""The checks of every request's host, origin and rate, and the security headers of a reply."""

import ipaddress
import re
import socket
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from fluxx_core.web import limits

_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::[0-9]{1,5})?")
_CONTENT_SECURITY_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types cards"
)
_HEADERS = {
    b"content-security-policy": _CONTENT_SECURITY_POLICY.encode(),
    b"x-content-type-options": b"nosniff",
    b"referrer-policy": b"same-origin",  # an invitation is a secret
    b"cross-origin-resource-policy": b"same-origin",
    b"cross-origin-opener-policy": b"same-origin",
    b"cache-control": b"no-cache",
}


class SecurityMiddleware:
    """ASGI middleware against cross-site requests, DNS rebinding and floods of requests."""

    def __init__(self, app: ASGIApp, host: str, url: str | None) -> None:
        self._app = app
        self._requests = limits.RateLimiter(limits.REQUESTS)
        self._host_names = {"localhost", host.lower()}
        self._origin = None
        if not is_loopback(host):
            self._host_names |= {f"{socket.gethostname().lower()}{end}" for end in ("", ".local")}
        if url:
            parts = urlsplit(url.lower())
            self._host_names.add(parts.hostname or "")
            self._origin = f"{parts.scheme}://{parts.netloc}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*(_HEADERS | dict(message["headers"])).items()]
            await send(message)

        rejection = None if scope["type"] == "lifespan" else self._rejection_of(scope)
        if scope["type"] == "http":
            app = PlainTextResponse(*rejection) if rejection else self._app
            await app(scope, receive, send_with_headers)
        elif rejection:
            await send({"type": "websocket.close"})
        else:
            await self._app(scope, receive, send)

    def _rejection_of(self, scope: Scope) -> tuple[str, int] | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", "").lower(), headers.get("origin", "").lower()
        found = _HOST.fullmatch(host)
        name = found and (found[1] or found[2])
        if not (name and (name in self._host_names or _address_in(name))):
            return "This server does not go by that name. Its owner can give it `--url`.", 421
        only_reads = scope["type"] == "http" and scope["method"] in ("GET", "HEAD")
        if not only_reads and origin not in (f"http://{host}", f"https://{host}", self._origin):
            return "Only this server's own pages may do that.", 403
        if not self._requests.take(address_of(scope)):
            return "Too many requests. Wait a moment.", 429
        return None


def address_of(scope: Scope) -> str:
    """Returns the client's address, also through a local proxy. An IPv6 /64 counts as one."""
    name = str(scope["client"][0]) if scope.get("client") else ""
    address = _address_in(name)
    if isinstance(address, ipaddress.IPv6Address) and not address.ipv4_mapped:
        return name if address.is_loopback else address.exploded[:19]
    return name.removeprefix("::ffff:")


@lru_cache(1_024)  # it is asked for every message
def is_loopback(host: str) -> bool:
    address = _address_in(host)
    return address.is_loopback if address else host.lower() == "localhost"


def _address_in(name: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(name)
    except ValueError:
        return None
