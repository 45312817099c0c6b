"""Files that a job has made for the owner, and the route that hands them over."""

import secrets
from contextlib import suppress
from pathlib import Path

from starlette.requests import Request
from starlette.responses import FileResponse, PlainTextResponse, Response

from sentorder.errors import SentorderError
from sentorder.server.hosting import hosted_study, scratch, token_in
from sentorder.study import Role

_MOST_KEPT = 8
_names: dict[str, str] = {}


def new_download(name: str) -> tuple[Path, str]:
    """Where to write it, and its address beside the pages."""
    for old in list(_names)[: -_MOST_KEPT + 1]:
        del _names[old]
        with suppress(OSError):
            (scratch() / old).unlink()
    _names[key := secrets.token_hex(16)] = name
    return scratch() / key, f"download/{key}"


def download(request: Request) -> Response:
    private, key = {"Cache-Control": "no-store"}, request.path_params["key"]
    try:
        hosted_study().participant(token_in(request.cookies)).require(Role.OWNER)
    except SentorderError:
        return PlainTextResponse("This is for the study's owner.", 403, private)
    if not (name := _names.get(key)) or not (scratch() / key).exists():
        return PlainTextResponse("This file is no longer kept. Make it again.", 404, private)
    return FileResponse(scratch() / key, 200, private, "application/octet-stream", filename=name)
