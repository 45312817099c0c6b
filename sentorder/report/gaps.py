"""The joins between sentences at which judges marked that they lost the thread."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import pandas as pd

from sentorder.report.analysis import table_verdicts
from sentorder.report.results import Results
from sentorder.report.verdicts import Scale, Verdicts
from sentorder.stats.jackknife import Judged
from sentorder.stats.undefined import Undefined

IN_NONE, IN_SOME = "No reference has the pair", "A reference has the pair"
_JOIN = {"text": int, "join": int, "topic": object, "first": object, "second": object}


@dataclass(frozen=True)
class Contrast:
    """The shares marked, over the orderings that have joins of both kinds.

    `joins` is how many of each kind those have, and `lead` is `IN_NONE` less `IN_SOME`.
    """

    shares: dict[str, Judged]
    lead: Judged
    orderings: int
    joins: dict[str, int]


@dataclass(frozen=True, eq=False)
class Gaps:
    """A join has the number of the sentences before it, as a grade's `gaps` have."""

    results: Results

    @cached_property
    def marking(self) -> set[tuple[int, bool]]:
        """The judges who marked a gap, in the whole study; each with whether that was in the app.

        Under a filter they would be dropped from the very methods in which they found none.
        """
        whole = self.results.study.grades
        marked = whole[whole["gaps"].map(len) > 0]
        return set(zip(marked["judge"], marked["in_app"], strict=True))

    @cached_property
    def grades(self) -> pd.DataFrame:
        """Those in which the lack of a mark says something, with their `joins` and `marks`."""
        rows = self.results.grades
        could_mark = pd.MultiIndex.from_frame(rows[["judge", "in_app"]]).isin(self.marking)
        rows = rows[could_mark & (not self.results.question.ranks)]
        joins = [len(self.results.study.orderings[text].order) - 1 for text in rows["text"]]
        rows = rows[["text", "judge", "gaps"]].assign(joins=joins, marks=rows["gaps"].map(len))
        return rows[rows["joins"] > 0]

    @cached_property
    def _marks(self) -> pd.DataFrame:
        marks = self.grades[["text", "judge", "gaps"]].explode("gaps").dropna()
        return marks.rename(columns={"gaps": "join"}).astype(int)

    @cached_property
    def joins(self) -> pd.DataFrame:
        """Of every graded ordering, with its `judges` who count here and their `marks`.

        `in_reference` is missing where there is no reference to set the ordering against.
        """
        rows, items = [], self.results.study.orderings
        for text, references in self.results.references_of.items():
            topic, order = items[text]
            known = {pair for reference in references for pair in pairwise(reference)}
            rows += [
                (text, join, topic, *pair, pair in known if known else None)
                for join, pair in enumerate(pairwise(order), 1)
            ]
        types = _JOIN | {"in_reference": "boolean"}
        joins = pd.DataFrame(rows, columns=list(types)).astype(types)
        joins = joins.join(self.grades.groupby("text").size().rename("judges"), on="text")
        marks = self._marks.groupby(["text", "join"]).size().rename("marks")
        counts = dict.fromkeys(["judges", "marks"], int)
        return (
            joins.join(marks, on=["text", "join"]).fillna(dict.fromkeys(counts, 0)).astype(counts)
        )

    def _verdicts(self, rows: pd.DataFrame) -> Verdicts:
        """Of the share of `joins` that have `marks`. A row's `part` tells texts' halves apart."""
        scored = rows.join(self.results.texts[["topic", "group"]], on="text").assign(
            text=rows.groupby(["text", "part"]).ngroup(),
            score=rows["marks"] / rows["joins"],
        )
        return replace(table_verdicts(scored), scale=Scale("share", 0, 1, upward=-1))

    @cached_property
    def credits(self) -> pd.DataFrame:
        """`grades`, once for each `system` that they count for."""
        return self.results.credits[["system", "id"]].join(self.grades, on="id", how="inner")

    @cached_property
    def by_method(self) -> dict[str, Judged]:
        """The share of joins marked, lowest first. Each topic weighs the same."""
        rows = self.credits.reset_index(drop=True).assign(part=0)
        return self._verdicts(rows).means if len(rows) else {}

    @cached_property
    def contrast(self) -> Contrast | Undefined:
        """Within orderings, so that one which is bad all over speaks for neither kind of join."""
        joins = self.joins[self.joins["judges"] > 0].dropna(subset="in_reference")
        if joins.empty:
            return Undefined("none of these orderings has a reference to be set against")
        joins = joins.assign(system=joins["in_reference"].map({False: IN_NONE, True: IN_SOME}))
        joins = joins[joins.groupby("text")["system"].transform("nunique") == 2]
        if joins.empty:
            return Undefined(
                "no ordering has both a pair that a reference has and one that none has"
            )
        halves = joins.groupby(["text", "system"]).size().rename("joins").reset_index()
        marks = self._marks.merge(joins).groupby(key := ["text", "judge", "system"]).size()
        rows = self.grades[["text", "judge"]].merge(halves).join(marks.rename("marks"), on=key)
        verdicts = self._verdicts(rows.fillna({"marks": 0}).assign(part=rows["system"]))
        (found,) = verdicts.differences
        assert isinstance(found.lead, Judged)  # the two kinds have the same topics
        return Contrast(
            {kind: verdicts.means[kind] for kind in (IN_NONE, IN_SOME)},
            found.lead.times(1 if found.first == IN_NONE else -1),
            joins["text"].nunique(),
            joins["system"].value_counts().to_dict(),
        )

    def most_marked(self, count: int) -> pd.DataFrame:
        """Pairs of neighbours, each with the sums over the `texts` that have it."""
        pairs = self.joins[self.joins["judges"] > 0].groupby(["topic", "first", "second"])
        sums = pairs.agg({"marks": "sum", "judges": "sum", "in_reference": "max"})
        worst = sums[sums["marks"] > 0].sort_values(["marks", "judges"], ascending=[False, True])
        worst = worst.head(count)
        texts = [pairs.get_group(pair)["text"].tolist() for pair in worst.index]
        return worst.assign(texts=texts).reset_index()
