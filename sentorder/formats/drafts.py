"""What a reader makes of its files: topics whose dates, language and splitting are still open."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from sentorder.errors import InputError
from sentorder.formats.io.encoding import refuse_binary
from sentorder.formats.io.files import decode
from sentorder.topic import Reference, Sentence

DateOrder = Literal["", "dmy", "mdy", "ymd"]


class File(NamedTuple):
    """`path` has forward slashes, and is what messages call the file."""

    path: str
    data: bytes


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


@dataclass
class DraftDocument:
    """`date` is as it was written. `text` is split unless `sentences` is given."""

    id: str
    place: str
    date: str = ""
    text: str = ""
    sentences: tuple[str, ...] | None = None


@dataclass
class Draft:
    """`place` names the file and row. The extract is `sentences`, or `summary` once split.

    A blank line in `summary` or in a document's text always ends a sentence. With `summary_by`,
    the summary's own order is a reference by that name.
    """

    id: str
    place: str
    documents: list[DraftDocument] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    numbered: bool = False  # `sentences` had no ids of their own, and go by their rows
    ticked: tuple[Sentence, ...] = ()  # in the sources, as they were split at the time
    summary: str = ""
    summary_split: tuple[str, ...] | None = None  # given, or mended
    summary_by: str = ""
    references: list[Reference] = field(default_factory=list)
    language: str = ""
    group: str = ""
    title: str = ""
    notice: str = ""


@dataclass
class Log:
    """A problem stops the import, and a note says what was assumed. Each starts with its place."""

    choices: Choices = field(default_factory=Choices)
    problems: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def text(self, file: File) -> str | None:
        """None, and a problem, if the file is no text."""
        try:
            return decode(file.data, file.path, self.choices.encoding, self.notes)
        except InputError as error:
            self.problems.append(str(error))
            return None

    def sound_text(self, file: File) -> str | None:
        """Like `text`, but a zero byte is a problem too."""
        text = self.text(file)
        try:
            refuse_binary(text or "", file.path)
        except InputError as error:
            self.problems.append(str(error))
            return None
        return text
