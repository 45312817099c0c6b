"""How many topics and judges would show a given difference, at the least cost?"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import combinations
from math import comb
from typing import NamedTuple

import numpy as np

from sentorder.measures.base import Measure
from sentorder.questions import Use
from sentorder.report.render.blocks import Block
from sentorder.report.results import Results
from sentorder.report.selection import Selection
from sentorder.stats import power
from sentorder.stats.jackknife import LEVEL, TINY
from sentorder.stats.power import FEWEST_TOPICS, MOST_TOPICS, PUBLISHED_NOISE, Noise, Staffing
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, Table, cell, figure
from sentorder.wording import counted

_PANELS = (3, 5, 7, 10)
_POOLS = (4, 5, 6, 7, 8, 10, 12, 15, 20, 25, 30, 40, 50, 70, 100, 150, 200)
_BRIEFING_MINUTES, _USUAL_SECONDS, _PAPERS_RANGE = 5, 60, 0.75
_PUBLISHED = "the model that Steen and Markert (2021) fitted to 1,500 ratings"
_TOO_MANY = Undefined(f"it would take over {MOST_TOPICS:,} topics")


@dataclass(frozen=True)
class Aim:
    """For a study of so many `systems`. The noise is that between `methods`, by default all."""

    difference: float = 0  # usually 0.4 of a step on the scale, and 0.1 in a measure
    power: float = 0.8
    systems: int = 3
    methods: Sequence[str] = ()
    published: bool = False  # take the published model's noise, whatever the study shows

    @property
    def level(self) -> float:
        """That of Holm's first step."""
        return LEVEL / comb(self.systems, 2)

    def __str__(self) -> str:
        return (
            f"a difference of {self.difference:g} between two of {self.systems} methods, with "
            f"{self.power:.0%} power at the 5% level after Holm’s correction"
        )


class Design(NamedTuple):
    minutes: float
    topics: int
    staffing: Staffing

    def __str__(self) -> str:
        judges, each = self.staffing
        who = f"a panel of {judges}" if judges == each else f"a pool of {judges}, {each} to a text"
        return f"{counted(self.topics, 'topic')} and {who}"


def _pilots(results: Results) -> list[Results]:
    """Those on the scale that is shown, or on any while that has no answers; the latest first."""
    shown = results.question
    return [
        Results(results.study, Selection(question=number))
        for number, each in reversed(results.study.questions.items())
        if each.use is Use.PILOT and each != shown
        if results.grades.empty or each.scores == shown.scores
    ]


def _noise(results: Results, aim: Aim) -> tuple[Noise | Undefined, Results, str]:
    """With the answers that it is from, and in words."""
    why = ""
    for part in [] if aim.published else [results, *_pilots(results)]:
        among = set(aim.methods or part.methods)
        pairs = [pair for ab, pair in part.verdicts.pairs.items() if among >= set(ab)]
        if isinstance(found := power.observed_noise(pairs), Undefined):
            why = why or f"; to use this study’s own, {found.reason}"
            continue
        whose = "the pilot’s" if part.question.use is Use.PILOT else "this study’s"
        judges = counted(part.verdicts.judges, "judge")
        return (
            found,
            part,
            f"{whose} {judges}, and the fewer they are, the less they tell of how tastes vary",
        )
    if results.question.ranks:
        return Undefined(f"the published model is of grades{why}"), results, ""
    scale = results.verdicts.scale
    wider = ((scale.high - scale.low) / _PAPERS_RANGE) ** 2
    variances = {
        part: getattr(PUBLISHED_NOISE, part) * wider for part in ("topics", "tastes", "rest")
    }
    stretched = ", stretched to this scale" * (wider != 1)
    return replace(PUBLISHED_NOISE, **variances), results, _PUBLISHED + stretched + why


def cheapest(
    aim: Aim, noise: Noise, seconds: float, staffings: Iterable[Staffing]
) -> Design | None:
    def design(staffing: Staffing) -> Design | None:
        topics = power.topics_needed(
            lambda n: power.grades_power(
                aim.difference, noise, n, staffing, aim.systems, aim.level
            ),
            aim.power,
        )
        if topics is None or staffing.judges > topics * staffing.each:
            return None
        grading = topics * aim.systems * staffing.each * seconds / 60
        return Design(grading + _BRIEFING_MINUTES * staffing.judges, topics, staffing)

    return min(filter(None, map(design, staffings)), default=None)


def grades_plan(results: Results, aim: Aim) -> Table:
    noise, answers, source = _noise(results, aim)
    question = answers.question
    title = f"How many topics and judges would show a difference in {question.noun}?"
    columns = [
        f"Who {question.noun}s",
        "Judges",
        "Topics",
        f"{question.noun.capitalize()}s",
        "Judge-minutes",
    ]
    if isinstance(noise, Undefined):
        return Table("plan_for_grades", title, f"Undefined, as {noise.reason}.", columns, [])
    timed = answers.grades["seconds"].dropna() / (len(question.systems) or 1)
    seconds = float(timed.median()) if len(timed) else _USUAL_SECONDS
    best_two = list(question.scores.values())[:2]
    step = 1 if question.ranks else best_two[0] - best_two[1]
    aim = replace(aim, difference=aim.difference or round(0.4 * step, 9))
    kinds = {f"A panel of {n}": [Staffing(n, n)] for n in _PANELS} | {
        f"A pool, {each} to a text": [Staffing(n, each) for n in _POOLS] for each in (2, 3)
    }
    designs = {kind: cheapest(aim, noise, seconds, staffings) for kind, staffings in kinds.items()}
    too_few = Undefined("with so few judges, no number of topics would do")

    def cells(design: Design) -> list[Cell]:
        minutes, topics, (judges, each) = design
        return [judges, topics, topics * aim.systems * each, round(minutes)]

    rows = [[kind, *(cells(one) if one else [too_few] * 4)] for kind, one in designs.items()]
    finding = f"To show {aim}, "
    if best := min(filter(None, designs.values()), default=None):
        finding += f"the cheapest is {best}: {counted(round(best.minutes), 'judge-minute')}."
    else:
        finding += f"even a pool of {_POOLS[-1]} would not do."
    deviations = (figure(part**0.5, 2) for part in (noise.topics, noise.tastes, noise.rest))
    grouping = "independent" if noise.groups > 0.999 else "in groups like this study’s"
    notes = [
        f"The variances are from {source}.",
        "A difference in {0} has a deviation of {2} between topics, {3} between judges, and {4} "
        "besides. One step between two {0}s is {1:g}.".format(question.noun, step, *deviations),
        f"A text takes {seconds:.0f} s ({'this study’s median' if len(timed) else 'assumed'}), "
        f"and each judge {_BRIEFING_MINUTES} minutes to begin (assumed). Topics are "
        f"{grouping}, and making them and their references is not counted.",
    ]
    return Table("plan_for_grades", title, finding, columns, rows, notes)


def _unit(measure: Measure, values: Sequence[float]) -> float:
    """The aim is meant for a range like τ's or accuracy's, so any other counts as 1."""
    width = float(np.ptp(measure.range or values))
    return 1 if width in (0, 2) else width


def measures_plan(results: Results, aim: Aim) -> Table:
    aim = replace(aim, difference=aim.difference or 0.1)

    def needed(variance: float) -> int | Undefined:
        if variance < TINY:
            return Undefined("the differences so far do not vary; it takes more topics")
        power_of = partial(power.measure_power, aim.difference, variance, level=aim.level)
        return power.topics_needed(power_of, aim.power) or _TOO_MANY

    rows: list[list[Cell]] = []
    among = [method for method in results.methods if method in (aim.methods or results.methods)]
    for name, measure in results.measures.items():
        found = results.scores(name)
        scores = [found[method] for method in among if method in found]
        pairs = [[a[t] - b[t] for t in a if t in b] for a, b in combinations(scores, 2)]
        if spreads := [np.var(found, ddof=1) for found in pairs if len(found) >= FEWEST_TOPICS]:
            spread = float(np.mean(spreads))
            unit = _unit(measure, [value for own in scores for value in own.values()])
            label = measure.label + f", in units of {unit:.3g}" * (unit != 1)
            rows.append([label, cell(spread**0.5 / unit, 2), needed(spread / unit**2)])
    finding = f"To show {aim}."
    if not rows:
        finding = f"Undefined, as it takes two methods scored on {FEWEST_TOPICS} topics."
    title = "How many topics would show a difference in a measure?"
    columns = ["Measure", "Deviation of a topic's difference", "Topics"]
    note = (
        "For a paired t-test over independent topics, with the mean noise between any two of "
        f"{', '.join(aim.methods) or 'the methods'} in this study."
    )
    return Table("plan_for_measures", title, finding, columns, rows, [note] * bool(rows))


def blocks(results: Results, aim: Aim) -> list[Block]:
    return [grades_plan(results, aim), measures_plan(results, aim)]
