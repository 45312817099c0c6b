"""The orderings on which the judges, or a measure and the judges, differ most."""

from collections import Counter
from collections.abc import Sequence
from heapq import nlargest

import numpy as np

from sentorder.grades import GRADES
from sentorder.metrics import MEASURES
from sentorder.report.blocks import Block, Cell, Sheet, cell
from sentorder.report.results import Point, Results
from sentorder.stats.correlation import Fit
from sentorder.study.snapshot import Answer, Item
from sentorder.wording import counted

_MOST_DISPUTES, _MOST_FOR_A_MEASURE = 8, 4


def described(results: Results, item: Item) -> list[str]:
    """The topic, and who made the ordering."""
    return [results.topics[item.topic].title or item.topic, ", ".join(results.makers[item])]


def _tally(grades: Sequence[Answer]) -> str:
    counts = Counter(answer.grade for answer in grades)
    return ", ".join(f"{counts[grade]} {grade}" for grade in GRADES if counts[grade])


def between_judges(results: Results) -> Sheet:
    spreads = {
        item: float(np.std([GRADES[answer.grade].score for answer in given], ddof=1))
        for item, given in results.grades.items()
        if len({answer.grade for answer in given}) > 1
    }
    worst = nlargest(_MOST_DISPUTES, spreads, key=lambda item: round(spreads[item], 9))
    rows: list[list[Cell]] = [
        [*described(results, item), _tally(results.grades[item]), cell(spreads[item], 2)]
        for item in worst
    ]
    shared = sum(len(given) > 1 for given in results.grades.values())
    finding = (
        f"The judges differ on {len(spreads):,} of the {counted(shared, 'ordering')} that have two "
        "grades or more."
        if shared
        else "No ordering has two grades yet."
    )
    title, columns = "Where do the judges differ most?", ["Topic", "Made by", "Grades", "Deviation"]
    return Sheet("disputed_orderings", title, finding, columns, rows, items=worst)


def against_measures(results: Results) -> Sheet:
    rows: list[list[Cell]] = []
    items = []
    for name, fit in results.fits.items():
        if isinstance(fit, Fit):
            for point, expected in _furthest(results.points, name, fit):
                figures = (cell(v, 2) for v in (point.values[name], expected, point.mean_grade))
                rows.append([MEASURES[name], *described(results, point.item), *figures])
                items.append(point.item)
    finding = (
        "The orderings furthest from each measure's fitted line."
        if rows
        else "This takes a fitted line: three graded orderings that differ in measure and grade."
    )
    title = "Where do a measure and the judges differ most?"
    columns = ["Measure", "Topic", "Made by", "Value", "Expected grade", "Mean grade"]
    return Sheet("misjudged_orderings", title, finding, columns, rows, items=items)


def _furthest(points: Sequence[Point], name: str, fit: Fit) -> list[tuple[Point, float]]:
    expected = ((point, fit.intercept + fit.slope * point.values[name]) for point in points)
    return nlargest(
        _MOST_FOR_A_MEASURE, expected, key=lambda pair: abs(pair[0].mean_grade - pair[1])
    )


def blocks(results: Results) -> list[Block]:
    return [between_judges(results), against_measures(results)]
