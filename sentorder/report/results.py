"""A study's figures: scores by method, grades by method, and measures against grades."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from sentorder.errors import UndefinedError
from sentorder.experiment.folds import groups_by_topic
from sentorder.experiment.given import HUMAN, MODEL, SUPERSEDED, YOURS
from sentorder.experiment.outcome import outcome_remarks
from sentorder.experiment.scores import (
    Case,
    Score,
    Summary,
    summarise,
    summarise_methods,
    summary_remarks,
)
from sentorder.experiment.signature import references_part
from sentorder.metrics import MEASURES, Combine, measure
from sentorder.stats.correlation import Fit, pearson
from sentorder.stats.undefined import Undefined
from sentorder.study.grading import GRADES
from sentorder.study.permissions import Origin
from sentorder.study.snapshot import Answer, Item, Snapshot
from sentorder.version import __version__
from sentorder.wording import counted


@dataclass(frozen=True)
class Point:
    """A graded ordering, once, however many systems arrived at it."""

    item: Item
    systems: tuple[str, ...]
    references: int
    values: Mapping[str, float]
    grades: tuple[Answer, ...]

    @property
    def mean_grade(self) -> float:
        return mean_grade(self.grades)


def mean_grade(grades: Sequence[Answer]) -> float:
    return fmean(GRADES[answer.grade].score for answer in grades)


def reference_system(answer: Answer) -> str:
    return {Origin.MODEL: MODEL, Origin.VISITOR: YOURS}.get(answer.person.origin, HUMAN)


def correlations(points: Sequence[Point]) -> dict[str, Fit | Undefined]:
    """Each measure against mean grade (Figures 15 to 17 of Bollegala et al.)."""
    grades = [point.mean_grade for point in points]
    return {
        name: pearson([point.values[name] for point in points], grades, (label, "the mean grade"))
        for name, label in MEASURES.items()
    }


def exclusion_remarks(study: Snapshot) -> list[str]:
    excluded = [person for person in study.people if person.exclusion]
    if not excluded:
        return []
    references, grades = (
        sum(answer.current and not answer.counts for answer in answers)
        for answers in (study.references, study.grades)
    )
    reasons = Counter(person.exclusion for person in excluded)
    why = "; ".join(f"{reason} ({count})" for reason, count in reasons.items())
    return [
        f"Excluded: {counted(len(excluded), 'person', 'people')}, with "
        f"{counted(references, 'reference')} and {counted(grades, 'grade')}. Reasons: {why}."
    ]


class Results:
    def __init__(self, study: Snapshot, combine: Combine = "any") -> None:
        self.study, self.combine = study, combine
        self.references = [answer for answer in study.references if answer.counts]
        self.outcomes = [output.outcome for output in study.outputs if output.current]
        self._orders = {t.id: study.corpus.reference_orders(t) for t in study.corpus.topics}
        self.grades: dict[Item, list[Answer]] = defaultdict(list)
        for answer in study.grades:
            if answer.counts:
                self.grades[answer.item].append(answer)

    @cached_property
    def method_summaries(self) -> list[Summary]:
        return summarise_methods(self.study.corpus, self.outcomes, self.combine)

    @cached_property
    def summaries(self) -> list[Summary]:
        """The methods, then the references, each against the other references only."""
        cases, groups = defaultdict(list), groups_by_topic(self.study.corpus)
        for answer in self.references:
            others = self.other_references(answer.item)
            cases[reference_system(answer)].append(
                Case(answer.topic, groups[answer.topic], answer.order, others)
            )
        people = [summarise(system, given, self.combine) for system, given in cases.items()]
        return self.method_summaries + people

    @property
    def visitors_orders(self) -> list[Score]:
        return [score for s in self.summaries if s.system == YOURS for score in s.scores]

    @cached_property
    def items(self) -> dict[str, list[Item]]:
        """Each system's distinct orderings."""
        found: dict[str, dict[Item, None]] = defaultdict(dict)
        for outcome in self.outcomes:
            if outcome.order:
                found[outcome.method][Item(outcome.topic, outcome.order)] = None
        for answer in self.references:
            found[reference_system(answer)][answer.item] = None
        claimed = {item for items in found.values() for item in items}
        if orphans := [item for item in self.grades if item not in claimed]:
            found[SUPERSEDED] = dict.fromkeys(orphans)
        return {system: list(items) for system, items in found.items()}

    @cached_property
    def grade_counts(self) -> dict[str, Counter[str]]:
        """Figure 10. A shared ordering's grades are credited to each system that has it."""
        return {
            system: Counter(answer.grade for item in items for answer in self.grades.get(item, ()))
            for system, items in self.items.items()
        }

    def other_references(self, item: Item) -> list[tuple[str, ...]]:
        """The topic's references less the one that this ordering is."""
        others = list(self._orders[item.topic])
        others.remove(item.order)
        return others

    def points(self, systems: Collection[str] | None = None) -> tuple[list[Point], list[str]]:
        """The graded orderings of these systems that have a score, and a word on the rest."""
        makers: dict[Item, list[str]] = defaultdict(list)
        for system, items in self.items.items():
            for item in items:
                makers[item].append(system)
        points = []
        left_out: Counter[str] = Counter()
        for item, made_by in makers.items():
            shown = tuple(system for system in made_by if systems is None or system in systems)
            if not shown:
                continue
            references = self._references_for(item, made_by)
            try:
                values = measure(item.order, references, self.combine)
            except UndefinedError as error:
                left_out[str(error)] += 1
                continue
            if grades := self.grades.get(item):
                points.append(Point(item, shown, len(references), values, tuple(grades)))
            else:
                left_out["there is no grade yet"] += 1
        return points, [
            f"{counted(count, 'ordering')} not plotted, as {why}."
            for why, count in left_out.items()
        ]

    def _references_for(self, item: Item, made_by: Sequence[str]) -> list[tuple[str, ...]]:
        """A reference is never scored against itself; a method that matches one has earned it."""
        if set(made_by) <= {HUMAN, MODEL, YOURS}:
            return self.other_references(item)
        if SUPERSEDED in made_by:
            # It may be a reference that was corrected; its author's new one is no fair judge.
            authors = {a.person for a in self.study.references if (a.topic, a.order) == item}
            on_topic = [answer for answer in self.references if answer.topic == item.topic]
            return [answer.order for answer in on_topic if answer.person not in authors]
        return self._orders[item.topic]

    @cached_property
    def remarks(self) -> list[str]:
        return [
            *exclusion_remarks(self.study),
            *summary_remarks(self.summaries),
            *outcome_remarks(self.outcomes),
        ]

    @cached_property
    def signature(self) -> str:
        """How the orderings were scored, then how each run made them."""
        graded = sum(map(len, self.grades.values()))
        scoring = (
            f"sentorder:{__version__}|combine:{self.combine}|"
            f"{references_part(self.study.corpus)}|grades:{graded}"
        )
        if excluded := sum(bool(person.exclusion) for person in self.study.people):
            scoring += f"|excluded:{excluded}"
        runs = dict.fromkeys(output.run for output in self.study.outputs if output.current)
        return " ".join([scoring, *(f"[run {run.id}: {run.signature}]" for run in runs)])
