"""A study as plain frames, from which every figure is made."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

import pandas as pd

from sentorder.measures.base import Measures
from sentorder.questions import PAPERS_QUESTION, Question, Use
from sentorder.report.naming import Naming
from sentorder.table import Table
from sentorder.topic import Corpus


class Item(NamedTuple):
    """An ordering: what a grade belongs to."""

    topic: str
    order: tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Material:
    """A `text` is a key of `orderings`, and a `person` or `judge` an id in `people`.

    - `people`, by id: name, pseudonym, origin (human, model or visitor), exclusion ("" if none),
      and in_crowd, for those who came by an open link.
    - `references`, by id: person, topic, text, and current, which is False after a correction.
    - `grades`, by id: judge, text, question, grade, score, comment, gaps, seconds, and in_app,
      which is False if it was imported. Only each judge's last word, with the time of their first.
      A ranking has a row for each of its texts.
    - `round_grades`: round, the grade's id, and given_there: False if it is older than the round.
    - `outputs`, by id: system, topic, text (0 for a failure), run, current, outcome.
    - `entries`: round, text, and the output or the reference that it was; the other is 0,
      and for a spread ordering both are.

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
    asked: Mapping[int, Question] = field(default_factory=dict)  # by round
    naming: Naming = field(default_factory=Naming)
    renamed: Mapping[str, str] = field(default_factory=dict)  # by real name, if the frames lack it

    @cached_property
    def questions(self) -> dict[int, Question]:
        """By number. First the one that is shown unless another is chosen: the most answered."""
        by_model = self.grades["judge"].map(self.people["origin"]) == "model"
        answers = (~by_model).groupby(self.grades["question"]).agg(["sum", "size"])
        most = {number: (people, count) for number, people, count in answers.itertuples()}
        found = {*self.asked.values(), *[PAPERS_QUESTION] * (PAPERS_QUESTION.id in most)}
        counting = [each for each in found if each.use is Use.RESULTS] or [PAPERS_QUESTION]
        usual = max(counting, key=lambda each: (most.get(each.id, (0, 0)), -each.id))
        return {each.id: each for each in (usual, *sorted(found, key=lambda each: each.id))}

    def under_pseudonyms(self) -> "Material":
        return replace(self, people=self.people.assign(name=self.people["pseudonym"]))

    def called(self, system: str) -> str:
        """What the frames call the system with this real name."""
        return self.renamed.get(system, system)

    def under_display_names(self) -> "Material":
        """A selection, and so a signature, still has the real names."""
        if not self.naming.names:
            return self
        systems = self.outputs["system"].unique()
        named = replace(self, renamed=self.naming.among(systems))
        called = named.called
        return replace(
            named,
            outputs=self.outputs.assign(
                system=self.outputs["system"].map(called),
                outcome=[replace(o, method=called(o.method)) for o in self.outputs["outcome"]],
            ),
            built_in={called(system): self.built_in.get(system, system) for system in systems},
            findings={
                trial: replace(table, rows=[[called(str(name)), *row] for name, *row in table.rows])
                for trial, table in self.findings.items()
            },
            naming=Naming(order=list(map(called, self.naming.order))),
        )
