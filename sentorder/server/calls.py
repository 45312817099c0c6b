"""What the routes share that a page's script calls with JSON."""

import json
from collections.abc import Mapping
from typing import Any

from starlette.requests import Request
from starlette.responses import Response

from sentorder.server.address import public_address

JSON, PRIVATE = "application/json", {"Cache-Control": "no-store"}


def json_reply(status: int, data: Mapping[str, Any]) -> Response:
    return Response(json.dumps(data), status, PRIVATE, JSON)


def is_from_own_page(request: Request) -> bool:
    """A page on another port of this host gets the cookie too, so SameSite is not enough."""
    if not request.headers.get("content-type", "").startswith(JSON):
        return False
    if (origin := request.headers.get("origin")) is None:  # a browser always sends one
        return True
    public = public_address()
    own = origin.partition("://")[2] == request.headers.get("host")
    return own or bool(public and f"{origin}{public.prefix}" == public.url)


async def body_within(request: Request, most_bytes: int) -> bytes | None:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > most_bytes:
            return None
    return body
