"""How the collecting is going: each person, each topic, and who deserves a second look."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from statistics import fmean, median
from typing import TypeVar

import numpy as np

from sentorder.grades import SCORES
from sentorder.measures.scoring import mutual_agreement
from sentorder.metrics import kendall_tau
from sentorder.origins import Mix, beside_visitors
from sentorder.stats.agreement import Alpha, Ratings, judge_standings, krippendorff_alpha
from sentorder.stats.undefined import Undefined
from sentorder.store.people.roles import Origin, Person, Role
from sentorder.store.snapshot import Answer, Snapshot
from sentorder.store.work.exercises import Kind
from sentorder.topic import Topic
from sentorder.wording import counted

# Fewer answers than these are no pattern yet.
_FEWEST_TO_TIME = {Role.ANNOTATOR: 2, Role.JUDGE: 5}
_FEWEST_ALIKE = 8
_SHORTEST_UNLIKELY_SHUFFLE = 4

Key = TypeVar("Key", bound=Hashable)


@dataclass(frozen=True)
class Conduct:
    """One person in one role. `agreement` is mean τ with other annotators, or r with judges."""

    answers: int
    seconds: float | None
    agreement: float | None
    checks_passed: int
    checks: int
    skips: int
    flags: tuple[str, ...]


@dataclass(frozen=True)
class Coverage:
    """One topic in one role: the answers towards its target, and how many that takes."""

    answers: int
    needed: int
    seconds: float | None
    agreement: float | None


def grouped(answers: Iterable[Answer], key: Callable[[Answer], Key]) -> dict[Key, list[Answer]]:
    groups = defaultdict(list)
    for answer in answers:
        groups[key(answer)].append(answer)
    return dict(groups)


def median_seconds(answers: Iterable[Answer]) -> float | None:
    """Of first answers only, as a correction takes a moment."""
    first: dict[Hashable, Answer] = {}
    for answer in answers:
        first.setdefault((answer.person.id, answer.item if answer.grade else answer.topic), answer)
    times = [answer.seconds for answer in first.values() if answer.seconds is not None]
    return median(times) if times else None


def _matrix(grades: Sequence[Answer]) -> tuple[list[Person], Ratings]:
    """The judges, and a column for each."""
    rows: dict[Hashable, int] = {}
    columns: dict[Person, int] = {}
    cells = [
        (rows.setdefault(a.item, len(rows)), columns.setdefault(a.person, len(columns)))
        for a in grades
    ]
    ratings = np.full((len(rows), len(columns)), np.nan)
    for place, answer in zip(cells, grades, strict=True):
        ratings[place] = SCORES[answer.grade]
    return list(columns), ratings


def _value(found: float | Undefined) -> float | None:
    return None if isinstance(found, Undefined) else found


class Fieldwork:
    def __init__(self, study: Snapshot) -> None:
        self.study = study
        self._answers = {Role.ANNOTATOR: study.references, Role.JUDGE: study.grades}
        asked = beside_visitors("human", (person.origin for person in study.people))
        self._mixes = {
            role: Mix.of((a.person.origin is Origin.MODEL for a in self.counting(role)), asked)
            for role in self._answers
        }
        references = self._unpooled(Role.ANNOTATOR, self.counting(Role.ANNOTATOR))
        self._references = grouped(references, lambda answer: answer.topic)

    def _is_pooled(self, role: Role, person: Person) -> bool:
        return self._mixes[role].keeps(person.origin is Origin.MODEL)

    def _unpooled(self, role: Role, answers: Iterable[Answer]) -> list[Answer]:
        """Agreement is among people, or where there are none, among models."""
        return [answer for answer in answers if self._is_pooled(role, answer.person)]

    def counting(self, role: Role) -> list[Answer]:
        return [answer for answer in self._answers[role] if answer.counts]

    def seconds(self, role: Role) -> float | None:
        return median_seconds(a for a in self._answers[role] if not a.person.exclusion)

    @cached_property
    def alpha(self) -> Alpha | Undefined:
        """As in the results, without the orderings that only excluded people made."""
        study = self.study
        disowned = {a.item for a in study.references if a.person.exclusion}
        disowned -= {a.item for a in study.references if not a.person.exclusion}
        disowned -= {(output.outcome.topic, output.outcome.order) for output in study.outputs}
        return self._alpha(a for a in self.counting(Role.JUDGE) if a.item not in disowned)

    def _alpha(self, grades: Iterable[Answer]) -> Alpha | Undefined:
        return krippendorff_alpha(_matrix(self._unpooled(Role.JUDGE, grades))[1])

    @cached_property
    def tau(self) -> float | Undefined:
        """The mean over topics of the mean over pairs of annotators."""
        found = [tau for topic in self._references if (tau := self._topic_tau(topic)) is not None]
        return fmean(found) if found else Undefined("no topic has two references yet")

    def people(self, role: Role) -> dict[Person, Conduct]:
        """The excluded too, each set against those who count."""
        theirs = grouped(self._answers[role], lambda answer: answer.person)
        agreement = self._judges_agreement() if role is Role.JUDGE else self._annotators_agreement()
        skips = Counter(skip.person for skip in self.study.skips if skip.role is role)
        checks = defaultdict(list)
        for attempt in self.study.attempts:
            exercise = attempt.exercise
            if exercise.kind is Kind.CHECK and exercise.role is role and not exercise.retired:
                checks[attempt.person].append(attempt.passed)
        return {
            person: Conduct(
                sum(answer.current for answer in theirs.get(person, ())),
                median_seconds(theirs.get(person, ())),
                agreement.get(person),
                sum(checks[person]),
                len(checks[person]),
                skips[person],
                self._flags(role, theirs.get(person, ()), checks[person].count(False)),
            )
            for person in self.study.people
            if role in person.roles or person in theirs
        }

    def topics(self, role: Role) -> dict[Topic, Coverage]:
        """Judges are needed for the orderings of open rounds, and for any that have a grade."""
        target = self.study.protocol.work(role).target
        included = [answer for answer in self._answers[role] if not answer.person.exclusion]
        by_topic = grouped(included, lambda answer: answer.topic)
        offered = defaultdict(set)
        for item in self.study.offered:
            offered[item.topic].add(item)

        def coverage(topic: Topic) -> Coverage:
            answers = by_topic.get(topic.id, [])
            counting, seconds = [a for a in answers if a.current], median_seconds(answers)
            if role is Role.ANNOTATOR:
                needed = target if len(topic.sentences) > 1 else 0
                return Coverage(len(counting), needed, seconds, self._topic_tau(topic.id))
            given = Counter(answer.item for answer in counting)
            alpha = self._alpha(counting)
            return Coverage(
                sum(min(count, target) for count in given.values()),
                target * len(offered[topic.id] | set(given)),
                seconds,
                alpha.value if isinstance(alpha, Alpha) else None,
            )

        return {topic: coverage(topic) for topic in self.study.corpus.topics}

    def _topic_tau(self, topic: str) -> float | None:
        orders = [a.order for a in self._references.get(topic, ()) if len(a.order) > 1]
        return mutual_agreement(orders)["kendall"] if len(orders) > 1 else None

    def _annotators_agreement(self) -> dict[Person, float | None]:
        taus = defaultdict(list)
        for answer in self.study.references:
            others = [a for a in self._references.get(answer.topic, ()) if a is not answer]
            if answer.current and others and len(answer.order) > 1:
                orders = [other.order for other in others]
                taus[answer.person].append(kendall_tau(answer.order, *orders, combine="mean"))
        return {person: fmean(values) for person, values in taus.items()}

    def _judges_agreement(self) -> dict[Person, float | None]:
        judges, ratings = _matrix([a for a in self.study.grades if a.current])
        trusted = [not j.exclusion and self._is_pooled(Role.JUDGE, j) for j in judges]
        standings = judge_standings(ratings, trusted)
        return {j: _value(found.agreement) for j, found in zip(judges, standings, strict=True)}

    def _flags(self, role: Role, answers: Sequence[Answer], failed: int) -> tuple[str, ...]:
        current = [answer for answer in answers if answer.current]
        flags = [f"failed {counted(failed, 'check')}"] if failed else []
        seconds, limit = median_seconds(answers), self.study.protocol.work(role).fastest_seconds
        if len(current) >= _FEWEST_TO_TIME[role] and seconds is not None and seconds < limit:
            flags.append("too fast")
        grades = {answer.grade for answer in current}
        if role is Role.JUDGE and len(current) >= _FEWEST_ALIKE and len(grades) == 1:
            flags.append(f"always {grades.pop()}")
        long = [answer for answer in current if len(answer.order) >= _SHORTEST_UNLIKELY_SHUFFLE]
        untouched = sum(answer.order == answer.shown for answer in long)
        if untouched > 1 and 2 * untouched >= len(long):
            flags.append("keeps the shuffle")
        return tuple(flags)
