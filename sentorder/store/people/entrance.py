"""What a person is asked after consent and before any task: their languages and background."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from pydantic import Field
from sqlalchemy import Connection

from sentorder.store.db.schema import background_answers
from sentorder.store.kinds.base import Comment, Sent
from sentorder.store.people.background import (
    BackgroundQuestion,
    background_of,
    background_questions,
)
from sentorder.store.people.languages import is_asked, record_languages, study_languages
from sentorder.store.people.protocol import Protocol, consent_owed
from sentorder.store.people.roles import Person


@dataclass(frozen=True)
class Entrance:
    """`languages` says whether they read each, if that is known. `questions` are unanswered."""

    languages: Mapping[str, bool | None]
    questions: Sequence[BackgroundQuestion]

    @property
    def is_owed(self) -> bool:
        """Someone who can read nothing here is asked nothing more."""
        said = set(self.languages.values())
        return None in said or (bool(self.questions) and said != {False})


class Told(Sent):
    """`answers` go by the questions' keys, and are None for "prefer not to say"."""

    languages: dict[str, bool] = Field({})
    answers: dict[str, Comment | None] = Field({})


def entrance_of(
    connection: Connection, person: Person, protocol: Protocol, languages: Sequence[str]
) -> Entrance | None:
    """None if there is nothing to ask or to correct."""
    known = _on_record(person)
    asked = {x: known.get(x) for x in languages} if is_asked(person, languages) else {}
    questions = _unanswered(connection, person, protocol)
    return Entrance(asked, questions) if asked or questions else None


def take_down(connection: Connection, person: Person, protocol: Protocol, told: Told) -> Person:
    """Returns the person as they now are. What answers no question of today's is asked again."""
    if consent_owed(connection, person, protocol):
        return person
    for question in _unanswered(connection, person, protocol):
        answer = told.answers.get(question.key, "")
        if answer is None or answer in question.choices or (answer and not question.choices):
            row = {"person_id": person.id, "answer": answer, **question._asdict()}
            connection.execute(background_answers.insert(), row)
    said = {x: told.languages[x] for x in study_languages(connection) if x in told.languages}
    if not said:
        return person
    record_languages(connection, person, known := _on_record(person) | said)
    reads = frozenset(language for language in known if known[language])
    return replace(person, reads=reads, cannot_read=frozenset(known) - reads)


def _on_record(person: Person) -> dict[str, bool]:
    return {x: x in person.reads for x in sorted(person.reads | person.cannot_read)}


def _unanswered(
    connection: Connection, person: Person, protocol: Protocol
) -> list[BackgroundQuestion]:
    if not (protocol.background and person.origin.signs_in):
        return []
    answered = {answer.question for answer in background_of(connection, person.id)}
    return [each for each in background_questions(protocol.background) if each not in answered]
