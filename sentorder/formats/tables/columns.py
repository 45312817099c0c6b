"""The columns that a reader wants, and which of a table's headings stand for them."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property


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
    free = [column for column in columns if column.name not in mapping.values()]
    places: dict[str, list[int]] = {}
    for at, heading in enumerate(headings):
        if heading in mapping:
            name = mapping[heading]
        else:
            name = column.name if heading and (column := column_of(heading, free)) else ""
        if name:
            places.setdefault(name, []).append(at)
    return places
