"""What a kind of task is: what is shown, what an answer is, and how it is checked and stored."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Annotated, Any, NamedTuple, TypeAlias

import regex
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from sqlalchemy import ColumnElement, Connection, Table

from sentorder.questions import PAPERS_QUESTION, Question
from sentorder.report.material import Item
from sentorder.stats.undefined import Undefined
from sentorder.store.people.roles import Person, Role

LONGEST_COMMENT = 2000
Response: TypeAlias = dict[str, Any]  # an answer, in the form in which a browser sends it


def _storable(text: object) -> object:
    """A broken character must not cost the answer that it came with."""
    if not isinstance(text, str):
        return text
    return regex.sub(r"[\0\p{Surrogate}]", "\ufffd", text).strip()


Comment = Annotated[str, Field(max_length=LONGEST_COMMENT), BeforeValidator(_storable)]


class Sent(BaseModel):
    """The base of whatever a browser sends."""

    model_config = ConfigDict(strict=True, allow_inf_nan=False)


@dataclass(frozen=True)
class Answer:
    """A stored answer. One that is not `current` was corrected later.

    `shown` is the shuffle that the person started from. A gap is the number of sentences before
    a place where a judge lost the thread. `rounds` are those that a grade belongs to. `scores` has
    each order that a judge was shown, with its score or its rank; `order` is the first.
    """

    id: int
    person: Person
    topic: str
    order: tuple[str, ...]
    current: bool
    seconds: float | None
    at: datetime
    shown: tuple[str, ...] | None = None
    grade: str = ""
    comment: str = ""
    gaps: tuple[int, ...] = ()
    rounds: tuple[int, ...] = ()
    withdrawn: bool = False  # with its topic
    question: Question = PAPERS_QUESTION
    scores: tuple[tuple[tuple[str, ...], float], ...] = ()

    @property
    def excluded(self) -> bool:
        return bool(self.person.exclusion) or self.withdrawn

    @property
    def item(self) -> Item:
        return Item(self.topic, self.order)

    @property
    def counts(self) -> bool:
        return self.current and not self.excluded


class Stored(NamedTuple):
    """What the ids in a row of answers stand for."""

    connection: Connection
    orderings: Mapping[int, Item]
    questions: Mapping[int, Question]


class TaskKind(ABC):
    name: str  # as stored
    role: Role  # who may do it
    page: str  # the page's title; in lower case, its address and its component

    answers: Table  # with key, person_id, ordering_id, task_id, seconds and created_at
    subject: tuple[
        str, ...
    ]  # the columns by which an answer, an item and a task are about one thing
    # The person moves the sentences. They start from a shuffle, keep a draft, see where the
    # sentences stand, and go back by a list of topics.
    rearranges = False
    compares = False  # they are shown several orderings of a topic at once
    has_levels = False  # an answer is a level of the round's scale

    held_at_once = 1
    recalled: int  # how far back a person can go to correct an answer
    usual_target: int
    usual_fastest_seconds: float
    fewest_to_time: int  # fewer answers than these are no pattern yet

    item_noun: str
    answer_noun: str
    done_label: str
    invitation: tuple[str, str]  # a title and a sentence, for Home
    awaited: str  # there is work once the owner has done this
    statistic: tuple[str, str]  # of `agreement`: its symbol, and what it is
    standing_symbol: str

    def __repr__(self) -> str:
        return self.name

    @property
    def part(self) -> str:
        """Of the protocol, which holds for it."""
        return self.name

    def item_of(self, answer: Answer) -> Item:
        return Item(answer.topic, answer.order if "ordering_id" in self.subject else ())

    def barred(self, person: Any) -> ColumnElement[bool] | None:
        """How `items` join what must keep them from this person, if anything can."""
        return None

    @abstractmethod
    def response(self, sent: object, size: int, question: Question) -> Response:
        """To `size` sentences or orderings; or pydantic's `ValidationError`, or an `InputError`."""

    @abstractmethod
    def passes(self, response: Response, solution: Sequence[int], grades: Sequence[str]) -> bool:
        """Whether it is right for an exercise that has this solution and these right levels."""

    @abstractmethod
    def to_row(self, connection: Connection, task: Any, response: Response) -> dict[str, Any]:
        """Its columns in `answers`."""

    @abstractmethod
    def from_row(self, connection: Connection, task: Any, row: Any) -> Response: ...

    def after_storing(self, connection: Connection, answer_id: int) -> None:  # noqa: B027
        """In the same transaction."""

    def details(self, stored: Stored, rows: Sequence[Any]) -> list[dict[str, Any]]:
        """For each row, the fields of `Answer` that only this kind has."""
        return [{} for _ in rows]

    @abstractmethod
    def agreement(self, answers: Sequence[Answer]) -> float | Undefined: ...

    @abstractmethod
    def standings(
        self, answers: Sequence[Answer], trusted: Collection[Person]
    ) -> dict[Person, float | Undefined]:
        """Each person's agreement with those others who are trusted."""

    def habit(self, answers: Sequence[Answer]) -> str:
        """What in one person's answers deserves a second look, if anything."""
        return ""
