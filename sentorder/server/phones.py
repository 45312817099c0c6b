"""A room's phones: a plain page with no session, what it is to show, and its answers."""

import asyncio
import time
from collections import OrderedDict

from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import HTMLResponse, Response

from sentorder.errors import StudyError
from sentorder.server.address import path_prefix
from sentorder.server.calls import PRIVATE, body_within, is_from_own_page, json_reply
from sentorder.server.hosting import hosted_study
from sentorder.server.log import report_outage
from sentorder.server.static import ASSETS_ADDRESS
from sentorder.study import MOST_SENDERS, OpenRoom, RoomAnswer

MOST_BYTES = 8_000
_FRESH_SECONDS, _PRESENT_SECONDS = 0.2, 60
_PAGE = """<!doctype html><html lang="en"><meta charset="utf-8"><title>sentorder</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
<link rel="stylesheet" href="{assets}/sortable/sortable.css">
<link rel="stylesheet" href="{assets}/phone/phone.css">
<script type="module" src="{assets}/phone/phone.js"></script>
<noscript>This page needs JavaScript.</noscript>"""
_reading: asyncio.Task[OpenRoom | None] | None = None
_read_at = 0.0
_heard = OrderedDict[tuple[str, str], float]()


def phones_in(code: str) -> int:
    since = time.monotonic() - _PRESENT_SECONDS
    return sum(room == code and heard > since for (room, _), heard in _heard.items())


async def _room_of(request: Request) -> OpenRoom | None:
    """All phones share a reading, so no number of them crowds the answers out."""
    global _reading, _read_at
    if _reading is None or (_reading.done() and time.monotonic() > _read_at + _FRESH_SECONDS):
        _reading = asyncio.create_task(run_in_threadpool(hosted_study().rooms.current))
        _read_at = time.monotonic()
    room = await asyncio.shield(_reading)
    return room if room and room.code == _code(request) else None


def _code(request: Request) -> str:
    """Phones like to start with a capital."""
    return "".join(filter(str.isalnum, request.path_params["code"].lower()))


async def phone_page(_request: Request) -> Response:
    page = _PAGE.format(assets=f"{path_prefix()}/{ASSETS_ADDRESS}")
    return HTMLResponse(page, 200, PRIVATE | {"Referrer-Policy": "same-origin"})


async def phone_step(request: Request) -> Response:
    """The step is left out if the phone says that it `has` it."""
    try:
        room = await _room_of(request)
    except StudyError as error:
        report_outage(error)
        return json_reply(503, {})
    if not room:
        return json_reply(200, {"state": "closed"})
    _heard[phone := (room.code, request.headers.get("x-phone", "")[:32])] = time.monotonic()
    _heard.move_to_end(phone)
    if len(_heard) > MOST_SENDERS:
        _heard.popitem(last=False)
    if not (step := room.step):
        return json_reply(200, {"state": "waiting"})
    news = {} if request.query_params.get("has") == str(step.id) else {"step": step.blind}
    return json_reply(200, {"state": "revealed" if step.revealed else "asking", **news})


async def phone_answer(request: Request) -> Response:
    if not is_from_own_page(request):
        return json_reply(403, {"fate": "unfit"})
    try:
        answer = RoomAnswer.model_validate_json(await body_within(request, MOST_BYTES) or b"")
    except (ValueError, ClientDisconnect):
        return json_reply(400, {"fate": "unfit"})
    try:
        fate = await asyncio.wrap_future(hosted_study().rooms.answer(_code(request), answer))
    except StudyError as error:
        report_outage(error)
        return json_reply(503, {})
    return json_reply(200, {"fate": fate})
