"""A study's orderings with their scores and grades, from which every figure is made."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from sentorder.errors import UndefinedError
from sentorder.experiment.folds import groups_by_topic
from sentorder.experiment.given import SUPERSEDED, YOURS
from sentorder.experiment.outcome import outcome_remarks
from sentorder.experiment.scores import (
    Case,
    Score,
    Summary,
    summarise,
    summarise_methods,
    summary_remarks,
)
from sentorder.metrics import MEASURES, chance_level, measure
from sentorder.report.attribution import REFERENCES, Attribution, mean_grade, reference_system
from sentorder.stats.correlation import Fit, pearson
from sentorder.stats.undefined import Undefined
from sentorder.study.permissions import Origin
from sentorder.study.snapshot import Answer, Item
from sentorder.wording import counted

Orders = list[tuple[str, ...]]


@dataclass(frozen=True)
class Point:
    """A graded ordering, once, however many systems arrived at it."""

    item: Item
    systems: tuple[str, ...]
    references: int
    values: Mapping[str, float]
    chance: Mapping[str, float]
    grades: tuple[Answer, ...]
    mean_grade: float


def _means(found: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {name: fmean(values[name] for values in found) for name in MEASURES}


def each_held_out(references: Orders) -> list[Orders]:
    return [references[:n] + references[n + 1 :] for n in range(len(references))]


class Results(Attribution):
    """Adds the measures."""

    @cached_property
    def groups(self) -> dict[str, int]:
        return groups_by_topic(self.whole_study.corpus)

    @cached_property
    def method_summaries(self) -> list[Summary]:
        return summarise_methods(self.study.corpus, self.outcomes, self.combine, self.groups)

    @cached_property
    def held_out_summaries(self) -> list[Summary]:
        """The methods on an annotator's terms: against all references but one, each in turn."""
        cases: dict[str, list[Case]] = {outcome.method: [] for outcome in self.outcomes}
        for o in self.outcomes:
            if len(self.orders[o.topic]) > 1:
                kept = each_held_out(self.orders[o.topic])
                cases[o.method] += [Case(o.topic, self.groups[o.topic], o.order, k) for k in kept]
        return [summarise(method, found, self.combine) for method, found in cases.items()]

    @cached_property
    def ceiling(self) -> Summary:
        """Each reference against the others."""
        cases = (
            Case(a.topic, self.groups[a.topic], a.order, self.other_references(a.item))
            for a in self.references
        )
        by_models = any(answer.person.origin is Origin.MODEL for answer in self.references)
        name = "ceiling (model references)" if by_models else "human ceiling"
        return summarise(name, cases, self.combine)

    @property
    def visitors_orders(self) -> list[Score]:
        own = {a.topic: a.order for a in self.references if reference_system(a) == YOURS}
        scores = (
            {s.topic: s for s in self.ceiling.scores if own.get(s.topic) == s.order} if own else {}
        )
        return list(scores.values())

    def scores(self, name: str) -> dict[str, dict[str, float]]:
        """One measure, by method and topic."""
        held_out = self.selection.hold_out
        table = {}
        for summary in self.held_out_summaries if held_out else self.method_summaries:
            found = defaultdict(list)
            for score in summary.scores:
                found[score.topic].append(score.values[name])
            table[summary.system] = {topic: fmean(values) for topic, values in found.items()}
        return table

    def other_references(self, item: Item) -> Orders:
        """The topic's references less the one that this ordering is."""
        others = list(self.orders[item.topic])
        others.remove(item.order)
        return others

    @property
    def points(self) -> list[Point]:
        """The graded orderings that have a score."""
        return self._plotted[0]

    @property
    def unplotted(self) -> list[str]:
        left_out = self._plotted[1].items()
        return [f"{counted(count, 'ordering')} not plotted, as {why}." for why, count in left_out]

    @cached_property
    def fits(self) -> dict[str, Fit | Undefined]:
        """Each measure against mean grade (Figures 15 to 17 of Bollegala et al.)."""
        grades = [point.mean_grade for point in self.points]
        return {
            name: pearson([p.values[name] for p in self.points], grades, (label, "the mean grade"))
            for name, label in MEASURES.items()
        }

    @cached_property
    def _plotted(self) -> tuple[list[Point], Counter[str]]:
        points = []
        left_out: Counter[str] = Counter()
        for item, makers in self.makers.items():
            if shown := tuple(filter(self.shows, makers)):
                try:
                    points.append(self._point(item, shown))
                except UndefinedError as error:
                    left_out[str(error)] += 1
        return points, left_out

    def _point(self, item: Item, shown: tuple[str, ...]) -> Point:
        if item not in self.grades:
            raise UndefinedError("there is no grade yet")
        sets, grades = self._references_for(item), self.grades[item]
        values = [measure(item.order, references, self.combine) for references in sets]
        chance = [chance_level(references, self.combine) for references in sets]
        return Point(
            item,
            shown,
            len(sets[0]),
            _means(values),
            _means(chance),
            (*grades,),
            mean_grade(grades),
        )

    def _references_for(self, item: Item) -> list[Orders]:
        """A reference is never scored against itself; a method that matches one has earned it."""
        if set(self.makers[item]) <= set(REFERENCES):
            return [self.other_references(item)]
        everyone = self.orders[item.topic]
        # It may be a reference that was corrected; its author's new one is no fair judge.
        if self.makers[item] == [SUPERSEDED] and (authors := self._authors.get(item)):
            given = self.study.corpus.references[item.topic]
            if len(others := [r.order for r in given if r.by not in authors]) < len(everyone):
                return [others]
        if not self.selection.hold_out or not everyone:
            return [everyone]
        if len(everyone) == 1:
            raise UndefinedError("the one reference cannot be held out")
        return each_held_out(everyone)

    @cached_property
    def _authors(self) -> dict[Item, set[str]]:
        authors = defaultdict(set)
        for answer in self.study.references:
            authors[answer.item].add(answer.person.name)
        return authors

    @cached_property
    def remarks(self) -> list[str]:
        """What the methods' scores leave out or assume."""
        return [*summary_remarks(self.method_summaries), *outcome_remarks(self.outcomes)]
