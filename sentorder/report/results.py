"""A study's orderings with their scores and grades, from which every figure is made."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean

from sentorder.errors import InputError, UndefinedError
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
from sentorder.metrics import MEASURES, chance_level, measure
from sentorder.report.selection import Selection, narrowed
from sentorder.stats.correlation import Fit, pearson
from sentorder.stats.undefined import Undefined
from sentorder.study.grading import GRADES
from sentorder.study.permissions import Origin
from sentorder.study.snapshot import Answer, Item, Snapshot
from sentorder.topic import digest
from sentorder.version import __version__
from sentorder.wording import counted, listed

Orders = list[tuple[str, ...]]
REFERENCES = (HUMAN, MODEL, YOURS)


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


def mean_grade(grades: Sequence[Answer]) -> float:
    return fmean(GRADES[answer.grade].score for answer in grades)


def _means(found: Sequence[Mapping[str, float]]) -> dict[str, float]:
    return {name: fmean(values[name] for values in found) for name in MEASURES}


def reference_system(answer: Answer) -> str:
    return {Origin.MODEL: MODEL, Origin.VISITOR: YOURS}.get(answer.person.origin, HUMAN)


def each_held_out(references: Orders) -> list[Orders]:
    return [references[:n] + references[n + 1 :] for n in range(len(references))]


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


def _by_the_excluded_alone(study: Snapshot) -> set[Item]:
    theirs = {answer.item for answer in study.references if answer.person.exclusion}
    others = {answer.item for answer in study.references if not answer.person.exclusion}
    return theirs - others - {(o.outcome.topic, o.outcome.order) for o in study.outputs}


class Results:
    """`study`, `items`, `grades` and all that follows hold only what `selection` keeps."""

    def __init__(self, study: Snapshot, selection: Selection | None = None) -> None:
        self.selection = selection or Selection()
        self.whole_study, self.study = study, narrowed(study, self.selection)
        self.combine = self.selection.combine
        self.references = [answer for answer in self.study.references if answer.counts]
        self.topics = {topic.id: topic for topic in self.study.corpus.topics}
        self.orders = {
            name: self.study.corpus.reference_orders(t) for name, t in self.topics.items()
        }
        given: dict[Item, list[Answer]] = defaultdict(list)
        for answer in self.study.grades:
            if answer.counts:
                given[answer.item].append(answer)
        outcomes = [output.outcome for output in self.study.outputs if output.current]
        self.makers: dict[Item, list[str]] = defaultdict(list)
        made = [(o.method, Item(o.topic, o.order)) for o in outcomes if o.order]
        covered = self.selection.covered(study)
        made += [(reference_system(a), a.item) for a in self.references if a.item in covered]
        for system, item in dict.fromkeys(made):
            self.makers[item].append(system)
        self._disowned = (given.keys() - self.makers.keys()) & _by_the_excluded_alone(study)
        given = {item: found for item, found in given.items() if item not in self._disowned}
        self.makers |= {item: [SUPERSEDED] for item in given if item not in self.makers}

        self.outcomes = [outcome for outcome in outcomes if self._shows(outcome.method)]
        systems = [*(o.method for o in outcomes), *REFERENCES, SUPERSEDED]
        items: dict[str, list[Item]] = {system: [] for system in systems if self._shows(system)}
        for item, makers in self.makers.items():
            for system in filter(self._shows, makers):
                items[system].append(item)
        self.items = {system: found for system, found in items.items() if found}
        self.grades = {
            i: found for i, found in given.items() if any(map(self._shows, self.makers[i]))
        }
        known = {*REFERENCES, SUPERSEDED, *(output.outcome.method for output in study.outputs)}
        if unknown := [system for system in self.selection.systems if system not in known]:
            raise InputError(f"the study has no orderings by {listed(unknown)}")

    def _shows(self, system: str) -> bool:
        return not self.selection.systems or system in self.selection.systems

    @cached_property
    def groups(self) -> dict[str, int]:
        return groups_by_topic(self.whole_study.corpus)

    @cached_property
    def methods(self) -> list[str]:
        return [system for system in self.items if system not in (*REFERENCES, SUPERSEDED)]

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

    @cached_property
    def grade_counts(self) -> dict[str, Counter[str]]:
        """Figure 10. A shared ordering's grades are credited to each system that has it."""
        return {
            system: Counter(answer.grade for item in items for answer in self.grades.get(item, ()))
            for system, items in self.items.items()
        }

    def mean_grades(self, system: str) -> dict[str, float]:
        """By topic."""
        found = defaultdict(list)
        for item in filter(self.grades.__contains__, self.items[system]):
            found[item.topic].append(mean_grade(self.grades[item]))
        return {topic: fmean(means) for topic, means in found.items()}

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
            if shown := tuple(filter(self._shows, makers)):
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
    def caveats(self) -> list[str]:
        """What holds for every figure."""
        part = self.selection.described(self.whole_study)
        caveats = [*filter(None, [part]), *exclusion_remarks(self.study)]
        if self._disowned:
            theirs = counted(len(self._disowned), "ordering")
            caveats.append(f"Grades of an excluded person's references are left out too: {theirs}.")
        if SUPERSEDED in self.items:
            caveats.append(
                f"“{SUPERSEDED}” stands for {counted(len(self.items[SUPERSEDED]), 'ordering')} "
                "that a later run or a corrected reference replaced after grading."
            )
        return caveats

    @cached_property
    def remarks(self) -> list[str]:
        """What the methods' scores leave out or assume."""
        return [*summary_remarks(self.method_summaries), *outcome_remarks(self.outcomes)]

    @cached_property
    def signature(self) -> str:
        """How the orderings were scored, then how each run made them."""
        graded = sorted((*a.item, a.person.id, a.grade) for i in self.grades.values() for a in i)
        scoring = (
            f"sentorder:{__version__}|{self.selection.signature}|"
            f"{references_part(self.study.corpus)}|grades:{len(graded)}@{digest(graded)[:6]}"
        )
        if excluded := sum(bool(person.exclusion) for person in self.study.people):
            scoring += f"|excluded:{excluded}"
        runs = dict.fromkeys(output.run for output in self.study.outputs if output.current)
        return " ".join([scoring, *(f"[run {run.id}: {run.signature}]" for run in runs)])
