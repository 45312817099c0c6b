"""Which references and grades count, and which systems are credited with them."""

from dataclasses import replace
from functools import cached_property

import pandas as pd

from sentorder.errors import InputError
from sentorder.experiment.outcome import Outcome
from sentorder.grouping import grouped
from sentorder.orderers import HUMAN, MODEL, SPREAD, YOURS
from sentorder.origins import Mix, beside_visitors
from sentorder.report.material import Material
from sentorder.report.selection import Selection
from sentorder.wording import listed

REFERENCES = {"human": HUMAN, "model": MODEL, "visitor": YOURS}


class SelectedAnswers:
    """`corpus`, `grades`, `credits` and `outputs` hold only what `selection` keeps.

    Grades narrow step by step: `chosen_grades`, `valid_grades`, `_unpooled_grades`, `grades`.
    """

    def __init__(self, study: Material, selection: Selection | None = None) -> None:
        self.study, self.selection = study, selection or Selection()
        self.combine = self.selection.combine
        self.origins = beside_visitors(self.selection.origins, study.people["origin"])
        self.has_visitors = "visitor" in set(study.people["origin"])
        self.reference_systems = {origin: study.called(s) for origin, s in REFERENCES.items()}
        self._systems = list(map(study.called, self.selection.systems))
        self._refuse_the_unknown()
        self.question = self.selection.question_in(study)
        self.rounds = [number for number, asked in study.asked.items() if asked == self.question]
        self.reference_mix = study.corpus.mix(self.origins)
        whole = study.corpus.unpooled(self.origins)
        wanted = set(self.selection.topics)
        self.topics = {t.id: t for t in whole.topics if not wanted or t.id in wanted}
        references = {name: whole.references[name] for name in self.topics}
        self.corpus = replace(whole, topics=tuple(self.topics.values()), references=references)
        self.orders = {name: whole.reference_orders(t) for name, t in self.topics.items()}

    def _refuse_the_unknown(self) -> None:
        study, chosen = self.study, self.selection
        systems = {*self.reference_systems.values(), *study.outputs["system"].unique()}
        for what, asked, known in (
            ("orderings by", self._systems, systems),
            ("topic", chosen.topics, study.corpus.references),
        ):
            if unknown := [each for each in asked if each not in known]:
                raise InputError(f"the study has no {what} {listed(unknown)}")

    def _on_these_topics(self, rows: pd.DataFrame) -> pd.DataFrame:
        if not self.selection.topics:
            return rows
        texts = [text for text, item in self.study.orderings.items() if item.topic in self.topics]
        return rows[rows["text"].isin(texts)]

    def _in_these_rounds(self, rows: pd.DataFrame) -> pd.DataFrame:
        return rows[rows["round"].isin(self.selection.rounds or self.rounds)]

    def _of_these_systems(self, rows: pd.DataFrame) -> pd.DataFrame:
        return rows[rows["system"].isin(self._systems)] if self._systems else rows

    @cached_property
    def references(self) -> pd.DataFrame:
        """Every one that was given, with its person. Those that `count` are scored against."""
        rows = self.study.references.join(self.study.people, on="person")
        kept = (rows["origin"] == "model").map(self.reference_mix.keeps).astype(bool)
        return rows.assign(counts=rows["current"] & (rows["exclusion"] == "") & kept)

    @cached_property
    def _answers(self) -> pd.DataFrame:
        return self.study.grades[self.study.grades["question"] == self.question.id]

    @cached_property
    def chosen_grades(self) -> pd.DataFrame:
        """The grades of the chosen judges and rounds, with their judges, on all topics."""
        rows = self._answers.join(self.study.people, on="judge")
        if self.selection.judges:
            rows = rows[rows["judge"].isin(self.selection.judges)]
        if self.selection.rounds:
            rows = rows[rows.index.isin(self._in_these_rounds(self.study.round_grades)["id"])]
        return rows

    @cached_property
    def excluded_orderings(self) -> set[int]:
        """Graded orderings that only excluded people made."""
        excluded = self.references["exclusion"] != ""
        theirs, others = (set(self.references["text"][rows]) for rows in (excluded, ~excluded))
        theirs -= others
        if theirs:  # seldom, and the sets are large
            theirs &= set(self.chosen_grades["text"]) - set(self.study.outputs["text"])
        return theirs

    @cached_property
    def valid_grades(self) -> pd.DataFrame:
        """People's and models', less what an exclusion takes out."""
        rows = self.chosen_grades
        return rows[(rows["exclusion"] == "") & ~rows["text"].isin(self.excluded_orderings)]

    @cached_property
    def grade_mix(self) -> Mix:
        return Mix.of(self.valid_grades["origin"] == "model", self.origins)

    @cached_property
    def _unpooled_grades(self) -> pd.DataFrame:
        rows, counting = self.valid_grades, self.grade_mix.counting
        return rows[((rows["origin"] == "model") == (counting == "model")) | (counting == "all")]

    @cached_property
    def grades(self) -> pd.DataFrame:
        """Those that count, by id."""
        rows = self._on_these_topics(self._unpooled_grades)
        return rows[rows.index.isin(self.credits["id"])] if self.selection.systems else rows

    @property
    def why_no_grade(self) -> str:
        noun = self.question.noun
        if self.selection.narrows and len(self._answers):
            return f"no {noun} matches the filter"
        return f"every {noun} is excluded" if len(self._answers) else f"there is no {noun} yet"

    @cached_property
    def spread(self) -> set[int]:
        """The orderings that were made for the measures' sake, and are no system's."""
        entries = self._in_these_rounds(self.study.entries)
        return set(entries["text"][(entries["output"] == 0) & (entries["reference"] == 0)])

    @cached_property
    def _entries(self) -> pd.DataFrame:
        """What the chosen rounds put before the judges, the later ones last."""
        entries, theirs = self._in_these_rounds(self.study.entries), self.references
        theirs = theirs[theirs["exclusion"] == ""]
        theirs = theirs[["topic"]].assign(
            system=theirs["origin"].map(self.reference_systems), author=theirs["person"]
        )
        made = self.study.outputs[["topic", "system"]].assign(author=0)
        return pd.concat(
            entries.join(makers, on=kind, how="inner").sort_values(kind, kind="stable")
            for kind, makers in (("output", made), ("reference", theirs))
        )

    @cached_property
    def all_credits(self) -> pd.DataFrame:
        """A row for each grade and each system that it counts for, whichever are shown."""
        grades = self._unpooled_grades[["text", "judge", "grade", "score"]]
        in_round = ["round", "text"]
        placed = self.study.round_grades.join(grades["text"], on="id", how="inner")
        anew = placed.groupby(in_round)["given_there"].any()
        rows = self._entries.join(anew, on=in_round).reset_index(drop=True)
        is_graded, alike = rows["given_there"].notna(), [rows["round"], rows["system"]]
        # A round starts with its orderings' earlier grades. Those alone must not bring in a system
        # that happens to have another's order on a topic or two.
        begun = rows["given_there"].eq(True).groupby(alike).transform("any")
        rows = rows[is_graded & (begun | is_graded.groupby(alike).transform("all"))]
        latest = rows.groupby(["system", "author", "topic"])["text"].transform("last")
        credits = rows[rows["text"] == latest].merge(placed, on=in_round)[["system", "id"]]
        return self._on_these_topics(credits.drop_duplicates().join(grades, on="id"))

    @cached_property
    def credits(self) -> pd.DataFrame:
        return self._of_these_systems(self.all_credits)

    @cached_property
    def makers(self) -> dict[int, list[str]]:
        """Of each graded ordering, unless it was replaced since."""
        pairs = self.all_credits[["text", "system"]].drop_duplicates()
        return {text: [SPREAD] for text in self.spread} | grouped(pairs.to_numpy().tolist())

    @cached_property
    def ungraded(self) -> pd.DataFrame:
        """The systems' orderings that went to the judges and have no grade."""
        rows = self._entries.drop_duplicates(["system", "author", "topic"], keep="last")
        rows = rows[~rows["text"].isin(self._unpooled_grades["text"])]
        return self._of_these_systems(self._on_these_topics(rows))

    @cached_property
    def outputs(self) -> pd.DataFrame:
        """What the measures score: each method's latest, or what the chosen rounds froze."""
        rows = self.study.outputs
        if self.selection.rounds:
            frozen = self._entries[self._entries["output"] > 0]
            rows = rows.loc[frozen.drop_duplicates(["system", "topic"], keep="last")["output"]]
        else:
            rows = rows[rows["current"]]
        return self._of_these_systems(rows[rows["topic"].isin(self.topics)])

    @property
    def outcomes(self) -> list[Outcome]:
        return list(self.outputs["outcome"])

    @cached_property
    def methods(self) -> list[str]:
        return list(self.outputs.loc[self.outputs["text"] > 0, "system"].unique())
