"""A model's grades of a study's blind texts: a table of key and grade."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import pandas as pd

from sentorder.errors import InputError
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.judgements.answer_rows import open_table
from sentorder.formats.sources import Given
from sentorder.formats.tables.columns import Column

_COLUMNS = (
    Column("key", required=True),
    Column("grade", ("label", "level", "score", "rating"), required=True),
    Column("comment"),
)


class KeyedGrade(NamedTuple):
    """`grade` is as it was written, since only the study knows the key's scale."""

    place: str
    key: str
    grade: str
    comment: str


def read_keyed_grades(
    given: "Given | Mapping[str, object]", choices: Choices
) -> tuple[list[KeyedGrade], Sequence[str]]:
    """With its notes."""
    if isinstance(given, Mapping):
        given = pd.DataFrame(list(given.items()), columns=["key", "grade"])
    table = open_table(given, _COLUMNS, log := Log(choices))
    rows = [
        KeyedGrade(r.place, r["key"].lower(), r["grade"], r["comment"]) for r in table.rows(log)
    ]
    log.raise_problems()
    if not rows:
        raise InputError.at(table.name, "holds no grades")
    return rows, list(map(str, log.notes))
