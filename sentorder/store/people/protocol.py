"""How a study is run: what people are told, how much each does, and who has consented."""

from functools import cache, lru_cache
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints
from sqlalchemy import Connection, bindparam, select

from sentorder.store.db.schema import consents
from sentorder.store.db.settings import setting
from sentorder.store.kinds import TASK_KINDS, TaskKind
from sentorder.store.people.roles import Person

LONGEST_TEXT = 20_000
Prose = Annotated[str, StringConstraints(strip_whitespace=True, max_length=LONGEST_TEXT)]
_AGREED = select(consents.c.id).filter_by(person_id=bindparam("person"), text=bindparam("text"))


class _Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Work(_Settings):
    """For one kind of task. A panel gives everyone every item; a pool stops one at `target`."""

    target: int = Field(ge=1, le=1000)
    pool: bool = False
    most_each: int | None = Field(default=None, ge=1, le=1_000_000)
    sources: bool = True
    guidelines: Prose = ""
    fastest_seconds: float = Field(ge=0, le=3600)  # a lower median is flagged


class Protocol(_Settings):
    """With a `Work` for each `TaskKind.part` that has been set."""

    model_config = ConfigDict(extra="allow")
    __pydantic_extra__: dict[str, Work]

    consent: Prose = ""
    background: Prose = ""  # a question a line
    recruitment: Prose = ""
    pay: Prose = ""
    ethics: Prose = ""
    hold_minutes: int = Field(default=30, ge=5, le=7 * 24 * 60)  # then an idle slot goes back

    def work(self, kind: TaskKind) -> Work:
        return self.__pydantic_extra__.get(kind.part) or _usual_work(kind)

    def flat(self) -> dict[str, Any]:
        """Each setting under a name such as `grading.target`."""
        nested = {
            f"{kind.part}.{name}": value
            for kind in TASK_KINDS.values()
            for name, value in self.work(kind)
        }
        return nested | self.model_dump(exclude=set(TASK_KINDS))


@cache
def _usual_work(kind: TaskKind) -> Work:
    return Work(target=kind.usual_target, fastest_seconds=kind.usual_fastest_seconds)


def stored_protocol(connection: Connection) -> Protocol:
    return _parsed(setting(connection, "protocol") or "{}")


_parsed = lru_cache(maxsize=8)(Protocol.model_validate_json)


def consent_owed(connection: Connection, person: Person, protocol: Protocol) -> bool:
    """A changed text is asked anew."""
    asked = {"person": person.id, "text": protocol.consent}
    return bool(protocol.consent) and connection.scalar(_AGREED, asked) is None


def give_consent(connection: Connection, person: Person, protocol: Protocol, text: str) -> None:
    """`text` is what the person read. If it has changed since, they have agreed to nothing."""
    if text == protocol.consent and consent_owed(connection, person, protocol):
        connection.execute(consents.insert().values(person_id=person.id, text=text))
