"""What a round asks its judges. Answers to different questions are never pooled."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.grades import GRADES
from sentorder.topic import name_fault, repeated
from sentorder.wording import listed

LEVEL_COUNTS, RANKED_COUNTS = range(2, 10), range(2, 6)
LONGEST_WORDING, _LONGEST_LABEL, _LONGEST_MEANING = 300, 40, 200
_NUMBER = re.compile(r"[+-]?[0-9]{1,3}")


class Use(StrEnum):
    RESULTS = "results"
    PILOT = "pilot"


class Level(NamedTuple):
    label: str
    score: float
    meaning: str = ""


@dataclass(frozen=True)
class Question:
    """A scale has `levels`, as the judges see them; a ranking has the `systems` that it compares.

    A pilot's question is another one than the study's, though it reads the same.
    """

    wording: str
    levels: tuple[Level, ...] = ()
    systems: tuple[str, ...] = ()
    use: Use = Use.RESULTS
    id: int = field(default=0, compare=False)

    @property
    def ranks(self) -> bool:
        return not self.levels

    @property
    def noun(self) -> str:
        return "rank" if self.ranks else "grade"

    @cached_property
    def scores(self) -> dict[str, float]:
        """By label, best first. Tied texts share the mean of their places."""
        if self.ranks:
            return {f"{half / 2:g}": half / 2 for half in range(2, 2 * len(self.systems) + 1)}
        return {level.label: level.score for level in sorted(self.levels, key=lambda v: -v.score)}

    def known(self, label: str) -> str:
        if label not in self.scores:
            raise InputError(f"{label!r} is not a grade; the grades are {', '.join(self.scores)}")
        return label

    @property
    def title(self) -> str:
        """Short, and different for each of a study's."""
        if self == PAPERS_QUESTION:
            return "The paper’s grades"
        return f"{'Pilot question' if self.use is Use.PILOT else 'Question'} {self.id}"

    def __str__(self) -> str:
        if self.ranks:
            return f"“{self.wording}”, by ranking {len(self.systems)} orderings of a topic"
        best, *_, worst = self.scores
        return f"“{self.wording}”, on {len(self.levels)} levels from “{worst}” up to “{best}”"


PAPERS_QUESTION = Question(
    "How well is this text ordered?", tuple(Level(word, *grade) for word, grade in GRADES.items())
)
_USUAL_RANKING = "Which of these texts is ordered best?"


def question_of(
    wording: str = "", levels: str | Sequence[str] = (), *, rank: bool = False, pilot: bool = False
) -> Question:
    """`levels` go from worst to best, each a label or `label: meaning`. Text has one a line."""
    lines = levels.splitlines() if isinstance(levels, str) else levels
    given, use = [line for line in lines if line.strip()], Use.PILOT if pilot else Use.RESULTS
    if len(wording := " ".join(wording.split())) > LONGEST_WORDING:
        raise InputError(f"a question has at most {LONGEST_WORDING} characters")
    if fault := name_fault(wording, *(" ".join(line.split()) for line in given)):
        raise InputError(fault)
    if rank and given:
        raise InputError("a ranking has no levels; give either a scale or a ranking")
    if rank:
        return Question(wording or _USUAL_RANKING, use=use)
    scale = _scale(given) if given else PAPERS_QUESTION.levels
    return Question(wording or PAPERS_QUESTION.wording, scale, use=use)


def _scale(lines: Sequence[str]) -> tuple[Level, ...]:
    """Scores count from 1, unless every label is a number."""
    if len(lines) not in LEVEL_COUNTS:
        raise InputError(f"a scale has two to nine levels, and this one has {len(lines)}")
    parts = [re.split("[:：]", " ".join(line.split()), maxsplit=1) for line in lines]
    labels, meanings = [part[0].strip() for part in parts], ["".join(p[1:]).strip() for p in parts]
    for label, meaning in zip(labels, meanings, strict=True):
        if not 0 < len(label) <= _LONGEST_LABEL or len(meaning) > _LONGEST_MEANING:
            raise InputError(
                f"the level {label[:60]!r} needs a label of up to {_LONGEST_LABEL} characters; "
                f"after a colon it can have a meaning of up to {_LONGEST_MEANING}"
            )
    if twice := repeated(label.casefold() for label in labels):
        raise InputError(f"two levels are called {listed(twice)}")
    if [label.casefold() for label in labels] == list(GRADES):
        raise InputError("give the levels from worst to best, or none for the paper's four grades")
    numbers = [int(label) for label in labels if _NUMBER.fullmatch(label)]
    scores = numbers if len(numbers) == len(labels) else list(range(1, len(labels) + 1))
    if scores != sorted(set(scores)):
        raise InputError("levels that are numbers must rise, from the worst to the best")
    return tuple(map(Level, labels, map(float, scores), meanings))
