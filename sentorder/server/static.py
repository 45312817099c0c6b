"""Files that never change under their address: compressed once, and kept by the browser."""

import gzip
from functools import cache
from pathlib import Path

from starlette.concurrency import run_in_threadpool
from starlette.datastructures import Headers
from starlette.responses import JSONResponse, Response
from starlette.types import ASGIApp, Receive, Scope, Send
from streamlit.file_util import get_static_dir

from sentorder.server.address import path_prefix
from sentorder.topic import digest

_TYPES = {".js": "text/javascript", ".css": "text/css"}
_ASSETS = Path(__file__).parents[1] / "ui" / "assets"
_OWN = sorted(file for file in _ASSETS.rglob("*") if file.suffix in _TYPES)
# Other code has another address, so browsers can keep it for good.
ASSETS_ADDRESS = f"assets/{digest([file.read_bytes() for file in _OWN])[:12]}"
_KEPT = {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
# Streamlit's "Connection error" box would take the focus from someone who is typing.
_HOST_CONFIG = {"allowedOrigins": [], "useExternalAuthToken": False, "blockErrorDialogs": True}
# Streamlit fetches its 375 kB of icons on every page, by asking for a space in that font.
_ICON_FONT, _NO_SPACE = (
    b"@font-face{font-family:Material Symbols Rounded;",
    b"unicode-range:U+21-7E;",
)


@cache
def _body(file: Path, packed: bool) -> bytes:
    body = file.read_bytes().replace(_ICON_FONT, _ICON_FONT + _NO_SPACE)
    return gzip.compress(body, mtime=0) if packed else body


class StaticFiles:
    """Middleware for the scripts and styles of Streamlit, and our own."""

    def __init__(self, app: ASGIApp) -> None:
        self._app, prefix = app, path_prefix()
        self._host_config = f"{prefix}/_stcore/host-config"
        folders = {"static": Path(get_static_dir(), "static"), ASSETS_ADDRESS: _ASSETS}
        self._files = {
            f"{prefix}/{address}/{file.relative_to(folder).as_posix()}": file
            for address, folder in folders.items()
            for file in folder.rglob("*")
            if file.suffix in _TYPES
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app, path = self._app, scope["path"] if scope.get("method") == "GET" else ""
        if path == self._host_config:
            app = JSONResponse(_HOST_CONFIG, headers={"Cache-Control": "no-cache"})
        elif file := self._files.get(path):
            packed = "gzip" in Headers(scope=scope).get("accept-encoding", "")
            body = await run_in_threadpool(_body, file, packed)
            headers = _KEPT | {"Content-Encoding": "gzip"} if packed else _KEPT
            app = Response(body, 200, headers, _TYPES[file.suffix])
        await app(scope, receive, send)
