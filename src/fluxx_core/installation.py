"""The command that adds an extra to this installation, for the tool that made it."""

import json
import os
import re
import shutil
import sys
import tomllib
from importlib.metadata import distributions
from pathlib import Path

_NAME = "fluxx_core"


def command_to_add(extra: str) -> str:
    """Returns a shell command. Where it can, it leaves the library itself as it is built."""
    home, requirement = Path(sys.prefix), f'"{_NAME}[{extra}]"'
    if (home / "pipx_metadata.json").is_file():
        return f"pipx runpip {home.name} install {requirement}"
    if (receipt := home / "uv-receipt.toml").is_file():
        # uv makes a tool's environment anew, and drops the extras that are not named again.
        wanted = tomllib.loads(receipt.read_text("utf-8"))["tool"]["requirements"]
        return f"uv tool install {_from_its_source({*wanted[0].get('extras', ()), extra})}"
    if _metadata("INSTALLER").strip() == "uv":
        if home.parent.name.startswith("archive-v"):  # an environment in uv's cache
            return f"uvx --from {_from_its_source({extra})} fluxx"
        if (home.parent / "uv.lock").is_file():
            return f"uv add {requirement}"
        return f"uv pip install --python {_quoted(sys.executable)} {requirement}"
    pip = shutil.which("pip")
    if pip and Path(pip).parent == Path(sys.executable).parent:
        return f"pip install {requirement}"
    return f"{_quoted(sys.executable)} -m pip install {requirement}"


def _from_its_source(extras: set[str]) -> str:
    """Returns the library as a requirement, with the folder or address that it came from."""
    origin = json.loads(_metadata("direct_url.json") or "{}")
    url, vcs = origin.get("url"), origin.get("vcs_info")
    if vcs:
        revision = vcs.get("requested_revision")
        url = f"{vcs['vcs']}+{url}" + (f"@{revision}" if revision else "")
    flag = "--editable " if origin.get("dir_info", {}).get("editable") else ""
    return f'{flag}"{_NAME}[{",".join(sorted(extras))}]' + (f' @ {url}"' if url else '"')


def _metadata(name: str) -> str:
    found = next(iter(distributions(name=_NAME)), None)
    return (found and found.read_text(name)) or ""


def _quoted(path: str) -> str:
    return path if re.fullmatch(rf"[\w.:+{re.escape(os.sep)}-]+", path) else f'"{path}"'
