"""Who made each ordering of a study, and which grades count for it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import cached_property
from statistics import fmean

from sentorder.errors import InputError
from sentorder.experiment.given import HUMAN, MODEL, SUPERSEDED, YOURS
from sentorder.experiment.signature import references_part
from sentorder.grades import GRADES
from sentorder.report.selection import Selection, narrowed
from sentorder.study.permissions import Origin
from sentorder.study.snapshot import Answer, Item, Snapshot
from sentorder.topic import digest
from sentorder.version import __version__
from sentorder.wording import counted, listed

REFERENCES = (HUMAN, MODEL, YOURS)


def mean_grade(grades: Sequence[Answer]) -> float:
    return fmean(GRADES[answer.grade].score for answer in grades)


def reference_system(answer: Answer) -> str:
    return {Origin.MODEL: MODEL, Origin.VISITOR: YOURS}.get(answer.person.origin, HUMAN)


def _exclusion_remarks(study: Snapshot) -> list[str]:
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


class Attribution:
    """`study`, `items` and `grades` hold only what `selection` keeps; `makers` has every system."""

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

        self.outcomes = [outcome for outcome in outcomes if self.shows(outcome.method)]
        systems = [*(o.method for o in outcomes), *REFERENCES, SUPERSEDED]
        items: dict[str, list[Item]] = {system: [] for system in systems if self.shows(system)}
        for item, makers in self.makers.items():
            for system in filter(self.shows, makers):
                items[system].append(item)
        self.items = {system: found for system, found in items.items() if found}
        self.grades = {
            i: found for i, found in given.items() if any(map(self.shows, self.makers[i]))
        }
        known = {*REFERENCES, SUPERSEDED, *(output.outcome.method for output in study.outputs)}
        if unknown := [system for system in self.selection.systems if system not in known]:
            raise InputError(f"the study has no orderings by {listed(unknown)}")

    def shows(self, system: str) -> bool:
        return not self.selection.systems or system in self.selection.systems

    @cached_property
    def methods(self) -> list[str]:
        return [system for system in self.items if system not in (*REFERENCES, SUPERSEDED)]

    @property
    def all_grades(self) -> list[Answer]:
        return [answer for given in self.grades.values() for answer in given]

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

    @cached_property
    def caveats(self) -> list[str]:
        """What holds for every figure."""
        part = self.selection.described(self.whole_study)
        caveats = [*filter(None, [part]), *_exclusion_remarks(self.study)]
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
    def signature(self) -> str:
        """How the orderings were scored, then how each run made them."""
        graded = sorted((*a.item, a.person.id, a.grade) for a in self.all_grades)
        scoring = (
            f"sentorder:{__version__}|{self.selection.signature}|"
            f"{references_part(self.study.corpus)}|grades:{len(graded)}@{digest(graded)[:6]}"
        )
        if excluded := sum(bool(person.exclusion) for person in self.study.people):
            scoring += f"|excluded:{excluded}"
        runs = dict.fromkeys(output.run for output in self.study.outputs if output.current)
        return " ".join([scoring, *(f"[run {run.id}: {run.signature}]" for run in runs)])
