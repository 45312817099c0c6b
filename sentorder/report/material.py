"""A study as plain frames, from which every figure is made."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import pandas as pd

from sentorder.measures.base import Measures
from sentorder.table import Table
from sentorder.topic import Corpus


class Item(NamedTuple):
    """An ordering: what a grade belongs to."""

    topic: str
    order: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Material:
    """A `text` is a key of `orderings`, and a `person` or `judge` an id in `people`.

    - `people`, by id: name, pseudonym, origin (human, model or visitor), exclusion ("" if none).
    - `references`, by id: person, topic, text, and current, which is False after a correction.
    - `grades`, by id: judge, text, grade, comment, gaps, seconds, and in_app, which is False if it
      was imported. Only each judge's last word, with the time of their first.
    - `round_grades`: round, the grade's id, and given_there: False if it is older than the round.
    - `outputs`, by id: system, topic, text (0 for a failure), run, current, outcome.
    - `entries`: round, text, and the output or the reference that it was; the other is 0.

    `runs` holds each run's signature, and `findings` the latest table of each trial.
    """

    corpus: Corpus
    orderings: Mapping[int, Item]
    people: pd.DataFrame
    references: pd.DataFrame
    grades: pd.DataFrame
    round_grades: pd.DataFrame
    outputs: pd.DataFrame
    entries: pd.DataFrame
    runs: Mapping[int, str]
    findings: Mapping[str, Table]
    withdrawn: tuple[str, ...] = ()  # topics, of which nothing is in the frames
    built_in: Mapping[str, str] = field(default_factory=dict)  # the method that each system is
    measures: Measures = field(default_factory=dict)  # those whose scores were imported

    @property
    def rounds(self) -> list[int]:
        return sorted(self.entries["round"].unique().tolist())

    def under_pseudonyms(self) -> "Material":
        return replace(self, people=self.people.assign(name=self.people["pseudonym"]))
