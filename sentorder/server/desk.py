"""The route that a desk calls with its answers, and is given its next tasks by."""

import asyncio
import json
import time
from collections import Counter

from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from sentorder.demo import Demo
from sentorder.errors import Busy, NotAllowed, StudyError
from sentorder.server.calls import JSON, PRIVATE, body_within, is_from_own_page, json_reply
from sentorder.server.desk_replies import reply_body
from sentorder.server.hosting import REVOKED, hosted, hosted_study, token_in
from sentorder.server.log import report_outage
from sentorder.study import TASK_KINDS, Message, OtherPerson

MOST_BYTES = 512_000  # a message at its other limits, with every character escaped
MOST_CALLS, PER_SECONDS = 100, 10
_calls = Counter[object]()
_counted_until = 0.0


def _refusal(status: int, title: str, detail: str = "") -> Response:
    """The desk stops, and shows this."""
    return json_reply(status, {"title": title, "detail": detail})


def _calls_too_often(caller: object) -> bool:
    global _counted_until
    if time.monotonic() > _counted_until:
        _calls.clear()
        _counted_until = time.monotonic() + PER_SECONDS
    _calls[caller] += 1
    return _calls[caller] > MOST_CALLS


async def desk(request: Request) -> Response:
    study, token, is_demo = hosted_study(), token_in(request.cookies), isinstance(hosted(), Demo)
    if not (kind := TASK_KINDS.get(request.path_params["kind"])):
        return _refusal(404, "There is no such kind of task")
    if not is_from_own_page(request):
        return _refusal(403, "Only the study's own pages can send answers")
    # The demo's visitors are all one person.
    if _calls_too_often((token, is_demo and request.client and request.client.host)):
        return json_reply(429, {"fault": "busy"})
    try:
        if (body := await body_within(request, MOST_BYTES)) is None:
            return _refusal(413, "The message is too large", f"The limit is {MOST_BYTES:,} bytes.")
        message = Message.model_validate(json.loads(body))
    except (ValueError, RecursionError, ClientDisconnect):
        return _refusal(400, "The message arrived damaged", "Please reload this page.")
    if message.study != study.uid:
        elsewhere = "This address now has another study"
        return json_reply(409, {"reload": True}) if is_demo else _refusal(409, elsewhere)
    try:
        reply = await asyncio.wrap_future(study.participant(token).exchange(kind, message))
    except OtherPerson as other:
        advice = "To go on as before, open your own link again; an unsaved answer is sent then."
        return _refusal(409, f"This browser is now signed in as {other}", advice)
    except NotAllowed:
        return _refusal(403, f"This page is for the study's {kind.role.audience}", REVOKED)
    except StudyError as error:
        report_outage(error)
        return json_reply(503, {"fault": "busy" if isinstance(error, Busy) else "trouble"})
    if isinstance(reply.work, StudyError):
        report_outage(reply.work)
    gzipped = "gzip" in request.headers.get("accept-encoding", "")
    headers = PRIVATE | {"Content-Encoding": "gzip"} if gzipped else PRIVATE
    return Response(reply_body(reply, kind, message.have, gzipped=gzipped), 200, headers, JSON)
