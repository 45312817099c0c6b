"""The route by which the owner's Room page leads a room, and follows its count."""

from collections.abc import Mapping
from typing import Any, Literal

import segno
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from sentorder.errors import NotAllowed, SentorderError, StorageError
from sentorder.jobs import Progress
from sentorder.questions import PAPERS_QUESTION
from sentorder.report.room.programme import Programme, programme_of
from sentorder.report.room.step import Kind
from sentorder.report.selection import Selection
from sentorder.server.calls import body_within, is_from_own_page, json_reply
from sentorder.server.hosting import FOR_FIGURES, hosted_study, token_in
from sentorder.server.log import report_outage
from sentorder.server.phones import MOST_BYTES, phones_in
from sentorder.study import Fate, Role, RoomAnswer, Study

_programmes: dict[str, Programme] = {}


class _Command(BaseModel):
    """It names the room and the step that the page shows, so that a repeat does nothing more."""

    do: Literal["look", "open", "prepare", "next", "hand", "reveal", "result", "close"]
    room: int = Field(0, ge=0, lt=2**31)
    step: int = Field(0, ge=0, lt=2**31)
    kind: Kind = "grading"
    topic: str = ""
    address: str = Field("", max_length=500)
    hand: RoomAnswer | None = None


async def projector(request: Request) -> Response:
    if not is_from_own_page(request):
        return json_reply(403, {"error": "Only the study's own pages can lead a room."})
    try:
        command = _Command.model_validate_json(await body_within(request, MOST_BYTES) or b"")
    except (ValueError, ClientDisconnect):
        return json_reply(400, {"error": "The message arrived damaged. Please reload this page."})
    try:
        reply = await run_in_threadpool(_carry_out, command, request.cookies)
    except StorageError as error:
        report_outage(error)
        return json_reply(503, {})
    except SentorderError as error:
        return json_reply(403 if isinstance(error, NotAllowed) else 409, {"error": str(error)})
    if room := reply.get("room"):
        room["phones"] = phones_in(room["code"])
    return json_reply(200, reply)


def _carry_out(command: _Command, cookies: Mapping[str, str]) -> dict[str, Any]:
    study = hosted_study()
    study.participant(token_in(cookies)).require(Role.OWNER)
    rooms = study.rooms
    match command.do:
        case "open":
            rooms.open()
            return _standing(study, command.address)
        case "prepare":
            _programmes.clear()
            return _choices(_programme(study))
        case "result":
            return {"result": rooms.result(command.room, command.step, _programme(study))}
        case "next":
            rooms.go_on(_programme(study), command.kind, command.topic, command.step)
        case "hand" if command.hand and (room := rooms.current()):
            if rooms.answer(room.code, command.hand, by_hand=True).result() is not Fate.STORED:
                raise SentorderError("That hand was not counted.")
        case "reveal":
            rooms.reveal(command.step)
        case "close":
            rooms.close(command.room)
    return _standing(study)


def _standing(study: Study, address: str = "") -> dict[str, Any]:
    if not (room := study.rooms.current()):
        return {"room": None}
    step = room.step and room.step.blind | {"answers": study.rooms.count(room.step.id)}
    found = {"id": room.id, "code": room.code, "last": room.last, "step": step}
    if not address:
        return {"room": found}
    link = f"{address}/r/{room.code}"
    qr = segno.make_qr(link).svg_data_uri(border=3, light="#fff", omitsize=True)
    earlier = [s.id for s in study.rooms.steps(room.id) if s.revealed and not s.withdrawn]
    return {"room": found, "link": link, "qr": qr, "revealed": earlier}


def _choices(programme: Programme) -> dict[str, Any]:
    titles = [[name, topic.title] for name, topic in programme.topics.items()]
    return {"topics": titles, "can_grade": bool(programme.texts), "notice": programme.notice}


def _programme(study: Study) -> Programme:
    """As the study was when the page was opened, so that no key waits for a job."""
    if not (found := _programmes.get(study.uid)):
        found = _programmes[study.uid] = study.job(FOR_FIGURES, _made).outcome.result()
    return found


def _made(study: Study, _progress: Progress) -> Programme:
    results_of = study.results()
    usual = results_of(Selection())
    if usual.question.ranks and PAPERS_QUESTION.id in usual.study.questions:
        return programme_of(results_of(Selection(question=PAPERS_QUESTION.id)))
    return programme_of(usual)
