"""What the server answers over plain HTTP."""

import asyncio
import hashlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from functools import partial
from pathlib import Path

import segno
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import BaseRoute, Route, WebSocketRoute

from fluxx_core import PackError
from fluxx_core.printing import card_art, style_sheet
from fluxx_core.web import limits
from fluxx_core.web.bot_pool import label_of
from fluxx_core.web.catalogue import language_of, listing_of
from fluxx_core.web.guard import address_of
from fluxx_core.web.lobby import Lobby
from fluxx_core.web.maker import checking, pack_files
from fluxx_core.web.requests import ApiError, JsonFields
from fluxx_core.web.snapshots import Json
from fluxx_core.web.sockets import Sockets

# Named one by one, since a system's own table of media types may be wrong.
_MEDIA = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_FOLDER = Path(__file__).with_name("pages")
_FILES = {path.name: path for path in sorted(_FOLDER.iterdir()) if path.suffix in _MEDIA}
_ART_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox"


def release_of_the_pages() -> str:
    """Returns a hash of the pages' files. A page reloads when it changes."""
    return hashlib.sha256(b"".join(map(Path.read_bytes, _FILES.values()))).hexdigest()[:12]


class Routes:
    """The server's addresses, and the handlers of the HTTP ones."""

    def __init__(self, lobby: Lobby) -> None:
        self._lobby, self._catalogue = lobby, lobby.services.catalogue
        self._new_tables = limits.RateLimiter(limits.NEW_TABLES)
        self._checks = limits.RateLimiter(limits.CHECKS)

    def all(self) -> list[BaseRoute]:
        return [
            Route("/", _page),
            Route("/t/", _page),
            Route("/t/{id}", _page),
            Route("/pages/{name}", _file),
            Route("/art", self.art),
            Route("/api/decks", self.decks, methods=["POST"]),
            Route("/api/offer", self.offer, methods=["POST"]),
            Route("/api/check", self.check, methods=["POST"]),
            Route("/api/complete", self.complete, methods=["POST"]),
            Route("/api/pack", self.pack, methods=["POST"]),
            Route("/api/unpack", self.unpack, methods=["POST"]),
            Route("/api/qr", self.qr_code, methods=["POST"]),
            Route("/api/summaries", self.summaries, methods=["POST"]),
            Route("/api/tables", self.make, methods=["POST"]),
            Route("/api/tables/{id}/cards", self.cards),
            WebSocketRoute("/api/tables/{id}/socket", Sockets(self._lobby).serve),
        ]

    async def art(self, request: Request) -> Response:
        deck = self._catalogue.deck(request.query_params.get("deck", ""))
        card = request.query_params.get("card") or None  # for the back
        picture = card_art(deck, card) if card is None or card in deck.cards else None
        if picture is None:
            return Response(status_code=404)
        return Response(picture[0], 200, {"content-security-policy": _ART_POLICY}, picture[1])

    async def decks(self, request: Request) -> Response:
        fields = await _fields_of(request)
        code, catalogue = fields.get("language", str, "en"), self._catalogue
        decks = [{"key": key} | listing_of(it, code) for key, it in catalogue.decks.items()]
        is_designer = self._lobby.is_designer(fields.get("designKey", str, ""))
        bots = [[kind, label_of(kind)] for kind in self._lobby.services.bot_pool.own.pickles]
        return JSONResponse({"decks": decks, "ownBots": bots, "isDesigner": is_designer})

    async def offer(self, request: Request) -> Response:
        """Replies with what the card maker offers for a deck."""
        fields = await self._limited_fields(request)
        deck, code = self._catalogue.deck(fields.get("deck", str)), fields.get("language", str)
        return await self._reply_with(request, partial(checking.materials, deck, code))

    async def check(self, request: Request) -> Response:
        """Replies with the mistakes of a visitor's cards, or else their faces."""
        fields = await self._limited_fields(request)
        key, code = fields.get("deck", str), fields.get("language", str, "en")
        cards = _cards_in(fields)
        return await self._reply_with(
            request, partial(checking.check, self._catalogue, key, code, cards)
        )

    async def complete(self, request: Request) -> Response:
        """Replies with the words that can stand at a place in a visitor's script."""
        fields = await self._limited_fields(request)
        deck, cards = self._catalogue.deck(fields.get("deck", str)), _cards_in(fields)
        place = (fields.number(name, 1, limits.TYPED_LETTERS) for name in ("line", "column"))
        return await self._reply_with(request, partial(checking.completions, deck, cards, *place))

    async def pack(self, request: Request) -> Response:
        """Replies with a visitor's cards as a zipped pack."""
        fields = await self._limited_fields(request)
        deck, cards = self._catalogue.deck(fields.get("deck", str)), _cards_in(fields)

        def reply() -> Json:
            data = pack_files.zipped(deck, [checking.script_of(card) for card in cards])
            return {"file": b64encode(data).decode()}

        return await self._reply_with(request, reply)

    async def unpack(self, request: Request) -> Response:
        """Replies with the script of each card in a visitor's file."""
        fields = await self._limited_fields(request)
        try:
            data = b64decode(fields.get("file", str), validate=True)
        except ValueError:
            raise ApiError("malformed", field="file") from None
        return await self._reply_with(request, lambda: {"scripts": pack_files.scripts_in(data)})

    async def qr_code(self, request: Request) -> Response:
        """Replies with the rows of a link's QR code. It is a POST, as a link may hold a secret."""
        link = (await self._limited_fields(request)).get("link", str)
        if len(link.encode()) > limits.QR_BYTES:
            raise ApiError("too_long", 413, most=limits.QR_BYTES)
        code = await asyncio.to_thread(segno.make_qr, link)
        return JSONResponse({"rows": [list(row) for row in code.matrix_iter()]})

    async def summaries(self, request: Request) -> Response:
        """Replies with how some tables stand. Whoever knows an id could open that table anyway."""
        found = await self._lobby.summaries((await _fields_of(request)).texts("ids"))
        fields = ("id", "status", "used", "players", "turn", "winners")
        tables = [{name: getattr(each, name) for name in fields} for each in found]
        return JSONResponse({"tables": tables})

    async def make(self, request: Request) -> Response:
        """Makes a table, and replies with its id."""
        if not self._new_tables.take(address_of(request.scope)):
            raise ApiError("too_fast", 429)
        try:
            id = await self._lobby.make(await _fields_of(request), address_of(request.scope))
            return JSONResponse({"id": id}, 201)
        except PackError:
            raise ApiError("faulty_cards") from None

    async def cards(self, request: Request) -> Response:
        """Replies with the HTML of all cards of a table's deck, and what its maker has added."""
        async with self._lobby.room(request.path_params["id"]) as room:
            deck, settings = room.table.game.deck, room.table.settings
            code = language_of(deck, request.query_params.get("language", ""))
            faces = await asyncio.to_thread(room.faces_in(code).all)
            made = await asyncio.to_thread(checking.added_cards, deck, settings)
            return JSONResponse(faces | {"made": made})

    async def _limited_fields(self, request: Request) -> JsonFields:
        if not self._checks.take(address_of(request.scope)):
            raise ApiError("too_fast", 429)
        return await _fields_of(request)

    async def _reply_with(self, request: Request, job: Callable[[], Json]) -> Response:
        return JSONResponse(await self._lobby.compile(job, address_of(request.scope)))


def _cards_in(fields: JsonFields) -> list[str | Json]:
    cards = fields.items("cards", str, dict)
    if len(cards) > limits.LOADED_CARDS:
        raise ApiError("too_many_cards", 413, most=limits.LOADED_CARDS)
    return cards


async def error_response(_: Request, error: Exception) -> Response:
    assert isinstance(error, ApiError)
    return JSONResponse(error.to_dict(), error.status)


async def _page(_: Request) -> Response:
    return FileResponse(_FOLDER / "index.html", media_type="text/html")


async def _file(request: Request) -> Response:
    name = request.path_params["name"]
    if name == "card.css":
        return Response(style_sheet(), media_type="text/css")
    if name not in _FILES:
        return Response(status_code=404)
    return Response(_FILES[name].read_bytes(), media_type=_MEDIA[_FILES[name].suffix])


async def _fields_of(request: Request) -> JsonFields:
    body, too_long = b"", ApiError("too_long", 413, most=limits.REQUEST_BYTES)
    if int(request.headers.get("content-length", 0)) > limits.REQUEST_BYTES:
        raise too_long
    try:
        async with asyncio.timeout(limits.HANDSHAKE_SECONDS):
            async for chunk in request.stream():
                body += chunk
                if len(body) > limits.REQUEST_BYTES:
                    raise too_long
    except (TimeoutError, ClientDisconnect):
        raise ApiError("malformed", 408, field="") from None
    return JsonFields(body)
