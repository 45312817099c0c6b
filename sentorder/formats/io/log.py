"""What goes with a reading from start to end: the user's choices, and what there is to tell."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from sentorder.errors import InputError, Remark

DateOrder = Literal["", "dmy", "mdy", "ymd"]


@dataclass(frozen=True)
class Choices:
    """What the user has settled. What is left empty is detected, or asked."""

    encoding: str = ""
    dates: DateOrder = ""
    language: str = ""
    extract: int | None = None  # how many sentences to choose for a topic that has no extract
    summary_is_reference: bool = False
    mapped: bool = False  # replace each sentence of a summary by the nearest source sentence
    columns: Mapping[str, str] = field(default_factory=dict)  # heading to column; "" ignores it
    sheet: str = ""
    articles: bool = False  # a table's rows are whole articles
    lines: bool = False  # each line is a text in its right order
    wide: bool = False  # ratings have a column for each judge, topic or system


@dataclass
class Log:
    """A problem stops the import, and a note says what was assumed."""

    choices: Choices = field(default_factory=Choices)
    problems: list[Remark] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    headings: dict[str, str] = field(default_factory=dict)  # each with its column, or ""

    def problem(self, place: str, text: str, option: str = "") -> None:
        self.problems.append(Remark(place, text, option))

    def note(self, place: str, text: str, option: str = "") -> None:
        self.notes.append(Remark(place, text, option))

    @contextmanager
    def going_on(self, place: str = "") -> Iterator[None]:
        """An InputError ends the block and becomes a problem, so that all can be listed."""
        try:
            yield
        except InputError as error:
            self.problems += error.problems or [Remark(place, str(error))]

    def raise_problems(self) -> None:
        if self.problems:
            raise InputError.listing(self.problems)
