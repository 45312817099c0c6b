"""The columns that a reader wants, and finding the row of headings that stand for them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import mode
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.tables.grid import Record
from sentorder.wording import listed

MOST_ROWS_ABOVE = 50  # empty ones do not count
Tops = Mapping[str, Sequence[Record]]  # the first rows under each delimiter, or on each sheet


@dataclass(frozen=True)
class Column:
    """A name that ends in `*` takes any heading that starts so; `many` allows several of them."""

    name: str
    synonyms: tuple[str, ...] = ()
    required: bool = False
    many: bool = False

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        names = (self.name, *self.synonyms)
        return re.compile("|".join(plain(name) + ".*" * name.endswith("*") for name in names))


def plain(heading: str) -> str:
    """Letters and digits only, so that `Topic ID`, `topic_id` and `topicId:` are one heading."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", heading).casefold())


def column_of(heading: str, columns: Sequence[Column]) -> Column | None:
    key = plain(heading)
    return next((column for column in columns if column.pattern.fullmatch(key)), None)


def match_columns(
    headings: Sequence[str], columns: Sequence[Column], mapping: Mapping[str, str]
) -> dict[str, list[int]]:
    """Where each column is. What `mapping` gives a column replaces what its names would find."""
    # One mapping may serve several tables, so what is for another is passed over.
    names = {"", *(column.name for column in columns)}
    given = {h: name for h in headings if mapping and (name := mapped(h, mapping)) in names}
    free = [column for column in columns if column.name not in given.values()]
    places: dict[str, list[int]] = {}
    for at, heading in enumerate(headings):
        column = column_of(heading, free) if heading else None
        if name := given.get(heading, column.name if column else ""):
            places.setdefault(name, []).append(at)
    return places


def mapped(heading: str, mapping: Mapping[str, str]) -> str | None:
    """A key that ends in `*` stands for every heading that starts so."""
    starts = (key for key in mapping if key.endswith("*") and heading.startswith(key[:-1]))
    return mapping.get(heading if heading in mapping else next(starts, heading))


class NoHeader(InputError):
    """No row has the columns that are needed."""


class Header(NamedTuple):
    reading: str  # a delimiter, or a sheet's title
    record: Record
    places: dict[str, list[int]]

    @property
    def headings(self) -> tuple[str, ...]:
        return tuple(filter(None, self.record.cells))

    @property
    def read_as(self) -> dict[str, str]:
        cells = self.record.cells
        used = {cells[at]: column for column, found in self.places.items() for at in found}
        return dict.fromkeys(self.headings, "") | used


@dataclass(frozen=True)
class Wanted:
    columns: Sequence[Column]
    any_of: Sequence[str]
    mapping: Mapping[str, str]

    def lacking(self, present: Mapping[str, object]) -> list[str]:
        absent = [c.name for c in self.columns if c.required and c.name not in present]
        if self.any_of and not any(name in present for name in self.any_of):
            absent.append(" or ".join(self.any_of))
        return absent

    def candidates(self, tops: Tops) -> list[Header]:
        return [
            Header(reading, record, match_columns(record.cells, self.columns, self.mapping))
            for reading, top in tops.items()
            for record in top
        ]

    def header(self, tops: Tops) -> Header | None:
        """The first row that has the columns, under the reading that finds the most."""
        found = [h for h in self.candidates(tops) if h.places and not self.lacking(h.places)]
        if not found:
            return None
        first = min(found, key=lambda h: (h.record.number, -len(h.places), -len(h.headings)))
        if len(first.headings) > 1:
            return first
        # One word may be a title, if a fuller header follows at once.
        near = [h for h in found if h.record.number <= first.record.number + 2]
        return max([first, *near], key=lambda h: len(h.places))

    def refusal(self, tops: Tops, name: str, log: Log) -> InputError:
        needed = ", ".join(self.lacking({}))
        if not (candidates := self.candidates(tops)):
            return NoHeader.at(name, f"is empty, with no header; it needs the columns {needed}")
        widths = {reading: _usual_width(top) for reading, top in tops.items() if top}
        likeliest = max(
            candidates,
            key=lambda h: (
                len(h.places),
                min(len(h.headings), widths[h.reading]),
                -h.record.number,
            ),
        )
        log.headings |= likeliest.read_as  # for a person to match to the columns
        return NoHeader.at(
            f"{name}, row {likeliest.record.number or 1}",
            f"no header with the columns {needed} was found; "
            f"this row has {listed((heading[:40] for heading in likeliest.headings), 10)} "
            f"and lacks {', '.join(self.lacking(likeliest.places)) or 'them'}; "
            "give each such column its heading",
            "--column",
        )


def _usual_width(top: Sequence[Record]) -> int:
    """1 where rows disagree, as they do when the commas are those of sentences."""
    widths = [len(record.cells) for record in top]
    usual = mode(widths)
    return usual if widths.count(usual) > len(widths) / 2 else 1
