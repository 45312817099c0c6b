"""How the collecting is going: each person, each topic, and who deserves a second look."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median

from sentorder.grouping import grouped
from sentorder.origins import Mix, beside_visitors
from sentorder.questions import PAPERS_QUESTION, Question
from sentorder.stats.undefined import Undefined
from sentorder.store.kinds import TaskKind, kind_of
from sentorder.store.kinds.base import Answer
from sentorder.store.kinds.judging import JudgingTask
from sentorder.store.people.roles import Origin, Person
from sentorder.store.snapshot import Snapshot
from sentorder.store.work.exercises import Purpose
from sentorder.wording import counted


@dataclass(frozen=True)
class Conduct:
    """One person at one kind of task. `agreement` is with the others."""

    answers: int
    seconds: float | None
    agreement: float | None
    checks_passed: int
    checks: int
    skips: int
    flags: tuple[str, ...]


@dataclass(frozen=True)
class Reception:
    """One topic at one kind of task."""

    seconds: float | None
    agreement: float | None


def median_seconds(kind: TaskKind, answers: Iterable[Answer]) -> float | None:
    """Of first answers only, as a correction takes a moment."""
    by_task = grouped(((answer.person.id, kind.item_of(answer)), answer) for answer in answers)
    times = [first.seconds for first, *_ in by_task.values() if first.seconds is not None]
    return median(times) if times else None


def _value(found: float | Undefined | None) -> float | None:
    return None if isinstance(found, Undefined) else found


class Fieldwork:
    """Of one kind of task and one question.

    Agreement is among people or, where there are none, among models.
    """

    def __init__(
        self, study: Snapshot, kind: TaskKind, question: Question = PAPERS_QUESTION
    ) -> None:
        self.study, self.kind, self.work = study, kind, study.protocol.work(kind)
        self.question = question
        self.title = kind.name.capitalize() if question == PAPERS_QUESTION else question.title
        self.answers = [answer for answer in study.answers[kind] if answer.question == question]
        self.skips = [s for s in study.skips if (s.kind, s.question_id) == (kind, question.id)]
        self.counting = [answer for answer in self.answers if answer.counts]
        self._included = [answer for answer in self.answers if not answer.excluded]
        asked = beside_visitors("human", (person.origin for person in study.people))
        mix = Mix.of((answer.person.origin is Origin.MODEL for answer in self.counting), asked)
        self._trusted = {
            p for p in study.people if not p.exclusion and mix.keeps(p.origin is Origin.MODEL)
        }

    @property
    def seconds(self) -> float | None:
        return median_seconds(self.kind, self._included)

    @property
    def agreement(self) -> float | Undefined:
        """As in the results, without the orderings that only excluded people made."""
        study = self.study
        disowned = {a.item for a in study.references if a.person.exclusion}
        disowned -= {a.item for a in study.references if not a.person.exclusion}
        disowned -= {(output.outcome.topic, output.outcome.order) for output in study.outputs}
        return self._agreement(a for a in self.counting if self.kind.item_of(a) not in disowned)

    def _agreement(self, answers: Iterable[Answer]) -> float | Undefined:
        return self.kind.agreement([a for a in answers if a.person in self._trusted])

    def people(self) -> dict[Person, Conduct]:
        """The excluded too, each set against those who count."""
        kind, theirs = self.kind, grouped((answer.person, answer) for answer in self.answers)
        standings = kind.standings(
            [a for a in self.answers if a.current and not a.withdrawn], self._trusted
        )
        skips = Counter(skip.person for skip in self.skips)
        live = {e for e in self.study.exercises if e.purpose is Purpose.CHECK and not e.retired}
        tried = (attempt for attempt in self.study.attempts if attempt.exercise in live)
        checks = grouped((a.person, a.passed) for a in tried if a.exercise.kind is kind)

        def conduct(person: Person, answers: Sequence[Answer]) -> Conduct:
            current, seconds = [a for a in answers if a.current], median_seconds(kind, answers)
            failed, browsers = checks[person].count(False), self.study.browsers.get(person.id, 0)
            fast = seconds is not None and seconds < self.work.fastest_seconds
            flags = (
                f"failed {counted(failed, 'check')}" * bool(failed),
                "too fast" * (fast and len(current) >= kind.fewest_to_time),
                kind.habit(current),
                "skipped most" * (skips[person] > len(current)),
                f"used {browsers} browsers" * (browsers > 1),
            )
            return Conduct(
                len(current),
                seconds,
                _value(standings.get(person)),
                sum(checks[person]),
                len(checks[person]),
                skips[person],
                tuple(filter(None, flags)),
            )

        members = (p for p in self.study.people if kind.role in p.roles or p in theirs)
        return {person: conduct(person, theirs.get(person, ())) for person in members}

    def topics(self) -> dict[str, Reception]:
        several = {topic.id for topic in self.study.corpus.topics if len(topic.sentences) > 1}
        return {
            topic: Reception(
                median_seconds(self.kind, answers),
                _value(self._agreement(answer for answer in answers if answer.current)),
            )
            for topic, answers in grouped((a.topic, a) for a in self._included).items()
            if topic in several
        }


def all_fieldwork(study: Snapshot) -> list[Fieldwork]:
    unasked = (kind for kind in study.answers if not isinstance(kind, JudgingTask))
    asked = (Fieldwork(study, kind_of(question), question) for question in study.questions)
    return [*(Fieldwork(study, kind) for kind in unasked), *asked]
