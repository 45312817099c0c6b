"""What a reader makes of its files: topics whose dates, language and splitting are still open."""

from dataclasses import dataclass, field

from sentorder.topic import LONGEST_NAME, Reference, Sentence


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
    summary_split: tuple[str, ...] | None = None  # given, or corrected
    summary_by: str = ""
    references: list[Reference] = field(default_factory=list)
    language: str = ""
    group: str = ""
    title: str = ""
    notice: str = ""

    @property
    def label(self) -> str:
        return f"{self.place} (topic {self.id[:LONGEST_NAME]!r})"
