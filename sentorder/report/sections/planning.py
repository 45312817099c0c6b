"""From the study so far: how many topics and judges would show a given difference?"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np

from sentorder.grades import GRADES
from sentorder.metrics import MEASURES
from sentorder.report.blocks import Block, Cell, Sheet, cell
from sentorder.report.results import Results
from sentorder.stats.power import FEWEST_TOPICS, Grades, grade_noise, topics_needed
from sentorder.stats.significance import LEVEL
from sentorder.stats.undefined import Undefined
from sentorder.wording import counted

_PANELS = (1, 2, 3, 5, 10)


@dataclass(frozen=True)
class Aim:
    """The noise is that between `methods`, by default all. `comparisons` share the 5% level."""

    difference: float = 0.1
    power: float = 0.8
    comparisons: int = 1
    methods: Sequence[str] = ()

    def topics(self, spread: float) -> int | Undefined:
        return topics_needed(self.difference, spread, self.power, LEVEL / self.comparisons)

    def __str__(self) -> str:
        family = f", shared by {self.comparisons} comparisons" * (self.comparisons > 1)
        power = f"{self.power:.0%} power at the 5% level"
        return f"a difference of {self.difference:g} with {power}{family}"


def _notes(results: Results, aim: Aim) -> list[str]:
    pairs = ", ".join(aim.methods) or "the methods"
    return [
        "For a paired t-test over independent topics, with the mean noise between any two of "
        f"{pairs}. That is estimated from at most {counted(len(results.topics), 'topic')}, so take "
        "it as a guide."
    ]


def grades_plan(results: Results, aim: Aim) -> Sheet:
    graded: list[dict[str, Grades]] = [
        {
            item.topic: {a.person.id: GRADES[a.grade].score for a in results.grades[item]}
            for item in results.items[method]
            if item in results.grades
        }
        for method in aim.methods or results.methods
    ]
    noise = grade_noise(
        [[(a[topic], b[topic]) for topic in a if topic in b] for a, b in combinations(graded, 2)]
    )
    name, title = "plan_for_grades", "How many topics and judges would show a difference in grade?"
    columns = ["Judges per ordering", "Topics", "Grades for two methods"]
    if isinstance(noise, Undefined):
        return Sheet(name, title, f"Undefined, as {noise.reason}.", columns, [])
    rows: list[list[Cell]] = []
    for judges in _PANELS:
        topics = aim.topics(noise.with_judges(judges))
        rows.append(
            [judges, topics, topics if isinstance(topics, Undefined) else 2 * judges * topics]
        )
    finding = f"To show {aim}. One step between two grades is 0.25."
    return Sheet(name, title, finding, columns, rows, _notes(results, aim))


def measures_plan(results: Results, aim: Aim) -> Sheet:
    rows: list[list[Cell]] = []
    for name, label in MEASURES.items():
        scores = [
            v for m, v in results.scores(name).items() if m in (aim.methods or results.methods)
        ]
        pairs = [[a[t] - b[t] for t in a if t in b] for a, b in combinations(scores, 2)]
        if spreads := [np.var(found, ddof=1) for found in pairs if len(found) >= FEWEST_TOPICS]:
            spread = float(np.mean(spreads))
            rows.append([label, cell(spread**0.5, 2), aim.topics(spread)])
    finding = f"To show {aim}."
    if not rows:
        finding = f"Undefined, as it takes two methods scored on {FEWEST_TOPICS} topics."
    title = "How many topics would show a difference in a measure?"
    columns = ["Measure", "Deviation of a topic's difference", "Topics"]
    return Sheet(
        "plan_for_measures", title, finding, columns, rows, _notes(results, aim) * bool(rows)
    )


def blocks(results: Results, aim: Aim | None = None) -> list[Block]:
    return [plan(results, aim or Aim()) for plan in (grades_plan, measures_plan)]
