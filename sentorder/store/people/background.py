"""The owner's few questions about the people, and their answers."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from sentorder.errors import InputError
from sentorder.store.db.schema import background_answers
from sentorder.topic import digest, repeated
from sentorder.wording import listed

DECLINED = "Prefer not to say"
_MOST_QUESTIONS, _CHOICE_COUNTS, _LONGEST_TEXT = 6, range(2, 13), 200
_EVERYONES = select(background_answers).order_by(background_answers.c.id)
_THEIRS = _EVERYONES.filter_by(person_id=bindparam("person"))


class BackgroundQuestion(NamedTuple):
    """Without choices it takes free text. With other choices it is another question."""

    wording: str
    choices: tuple[str, ...]

    @property
    def key(self) -> str:
        return digest([self.wording, self.choices])[:16]


@dataclass(frozen=True)
class BackgroundAnswer:
    """`text` is None if they prefer not to say, and empty if an anonymous bundle withholds it."""

    person: int
    question: BackgroundQuestion
    text: str | None


@lru_cache(maxsize=8)
def background_questions(text: str) -> tuple[BackgroundQuestion, ...]:
    """One a line, with any choices after bars."""
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > _MOST_QUESTIONS:
        raise InputError(
            f"background: has {len(lines)} questions, and the most is {_MOST_QUESTIONS}"
        )
    questions = tuple(_question(line, number) for number, line in enumerate(lines, 1))
    if twice := repeated(question.wording for question in questions):
        raise InputError(f"background: asks {listed(twice)} twice")
    return questions


def _question(line: str, number: int) -> BackgroundQuestion:
    wording, *parts = (" ".join(part.split()) for part in re.split("[|｜]", line))
    choices = tuple(part for part in parts if part and part.casefold() != DECLINED.casefold())
    place = f"background, question {number}"
    if not wording or max(map(len, (wording, *choices))) > _LONGEST_TEXT:
        raise InputError(
            f"{place}: its wording and each choice take 1 to {_LONGEST_TEXT} characters"
        )
    if choices and len(choices) not in _CHOICE_COUNTS:
        raise InputError(f"{place}: give 2 to {max(_CHOICE_COUNTS)} choices, or none for free text")
    if twice := repeated(choices):
        raise InputError(f"{place}: has the choice {listed(twice)} twice")
    return BackgroundQuestion(wording, choices)


def background_of(connection: Connection, person_id: int | None = None) -> list[BackgroundAnswer]:
    """One person's, or everyone's."""
    rows = connection.execute(_THEIRS if person_id else _EVERYONES, {"person": person_id})
    return [
        BackgroundAnswer(r.person_id, BackgroundQuestion(r.wording, tuple(r.choices)), r.answer)
        for r in rows
    ]


def question_titles(asked: Iterable[BackgroundQuestion]) -> dict[BackgroundQuestion, str]:
    """The wording; and the choices too, where they were changed under it."""
    questions = list(dict.fromkeys(asked))
    versions = Counter(question.wording for question in questions)
    return {
        q: " | ".join([q.wording, *q.choices]) if versions[q.wording] > 1 else q.wording
        for q in questions
    }
