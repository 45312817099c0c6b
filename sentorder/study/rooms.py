"""A study's live rooms, for the projector, the phones and the export."""

import json
from concurrent.futures import Future
from random import SystemRandom
from typing import Any

import pandas as pd

from sentorder.errors import InputError
from sentorder.report.room.programme import Programme
from sentorder.report.room.reveal import revealed
from sentorder.report.room.step import Kind, Step
from sentorder.store.db.database import Database
from sentorder.store.rooms import steps
from sentorder.store.rooms.answers import Fate, Given, RoomAnswer, RoomWriter, count_at, given_at
from sentorder.store.rooms.steps import OpenRoom, RoomSummary

_COLUMNS = (
    "room step kind topic shown methods question revealed sender by grade score order time counts"
)


class Rooms:
    def __init__(self, db: Database) -> None:
        self._db, self._writer = db, RoomWriter(db)

    def open(self) -> None:
        steps.open_room(self._db)

    def close(self, number: int) -> None:
        steps.close_room(self._db, number)

    def current(self) -> OpenRoom | None:
        return self._db.read(steps.current_room, self._db)

    def used(self) -> list[RoomSummary]:
        return self._db.read(steps.used_rooms)

    def steps(self, room: int) -> list[Step]:
        return self._db.read(steps.room_steps_of, self._db, room)

    def go_on(self, programme: Programme, kind: Kind, topic: str, after: int) -> None:
        if room := self.current():
            offer = programme.offer(kind, topic, self.steps(room.id), SystemRandom())
            steps.add_step(self._db, offer, after)

    def answer(self, code: str, answer: RoomAnswer, *, by_hand: bool = False) -> Future[Fate]:
        return self._writer.answer(code, answer, by_hand=by_hand)

    def count(self, step: int) -> int:
        return self._db.read(count_at, step)

    def reveal(self, step: int) -> None:
        self._writer.reveal(step)

    def result(self, room: int, number: int, programme: Programme) -> dict[str, Any]:
        """The one way to a step's makers and answers, which is shut until it is revealed."""
        step = next((step for step in self.steps(room) if step.id == number), None)
        if not step or not step.revealed or step.withdrawn:
            raise InputError("This text has not been revealed, or its topic is withdrawn.")
        counting = [given for given in self._db.read(given_at, number) if given.counts]
        responses = [given.response for given in counting if given.response]
        hands = sum(given.by_hand for given in counting)
        return revealed(step, responses, programme) | {"hands": hands}

    def table(self) -> pd.DataFrame:
        """Every answer. A room's senders are numbered as they first answered."""
        rows = []
        for room in self.used():
            senders: dict[str, int] = {}
            for place, step in enumerate(self.steps(room.id), 1):
                for given in self._db.read(given_at, step.id):
                    sender = senders.setdefault(given.sender, len(senders) + 1)
                    rows.append(
                        {"room": room.id, "step": place, "sender": sender} | _row(step, given)
                    )
        return pd.DataFrame(rows, columns=_COLUMNS.split(), dtype=object)


def _row(step: Step, given: Given) -> dict[str, Any]:
    row = {
        "kind": step.kind,
        "topic": step.topic.id,
        "shown": json.dumps(step.order, ensure_ascii=False),
        "methods": ", ".join(step.makers),
        "revealed": bool(step.revealed),
        "by": "hand" if given.by_hand else "phone",
        "time": given.time,
        "counts": given.counts and not step.withdrawn,
    }
    if isinstance(response := given.response, list):
        return row | {"order": json.dumps([step.order[n] for n in response], ensure_ascii=False)}
    score = step.question.scores.get(response or "")
    return row | {"question": step.question.id, "grade": response, "score": score}
