"""How closely does each measure follow the grades, and is one better than another?"""

from collections import defaultdict
from collections.abc import Mapping
from itertools import combinations

import numpy as np

from sentorder.metrics import MEASURES
from sentorder.report.blocks import INTERVALS, Block, Cell, Figure, Sheet, cell, figure, p_cell
from sentorder.report.panels import dot_panels
from sentorder.report.results import Point, Results
from sentorder.stats.bootstrap import RELIABLE_GROUPS
from sentorder.stats.correlation import Fit, pearson
from sentorder.stats.levels import (
    COEFFICIENTS,
    Correlations,
    between_systems,
    over_all,
    within_topics,
)
from sentorder.stats.significance import LEVEL, holm, swap_test, williams_test
from sentorder.stats.undefined import Undefined
from sentorder.wording import counted

_ALL, _WITHIN, _BETWEEN = "Over all orderings", "Within topics", "Between methods"
_WITHOUT = "Without the references"
_FEWEST_GROUPS_TO_REJECT = 7  # with 6, the smallest p after Holm is 3 * 2 / 2**6


def _by_topic(results: Results) -> dict[str, list[Point]]:
    topics = defaultdict(list)
    for point in results.points:
        topics[point.item.topic].append(point)
    return topics


def _no_reference(results: Results) -> list[Point]:
    """References lie in the far corner of every plot, where a few can decide Pearson's r."""
    return [p for p in results.points if p.item.order not in results.orders[p.item.topic]]


def _fragility(results: Results) -> str:
    """A warning if another measure leads once the references are left out."""
    others = _no_reference(results)
    grades = [point.mean_grade for point in others]
    without = {name: pearson([p.values[name] for p in others], grades) for name in MEASURES}
    best = [
        max(values, key=values.__getitem__)
        for fits in (results.fits, without)
        if (values := {name: fit.r for name, fit in fits.items() if isinstance(fit, Fit)})
    ]
    if len(set(best)) < 2:
        return ""
    return (
        f" That lead rests on the {counted(len(results.points) - len(others), 'ordering')} equal "
        f"to a reference: without them, {MEASURES[best[1]]} is highest."
    )


def correlations(results: Results) -> dict[str, dict[str, Correlations]]:
    """By level and measure."""
    points, topics = results.points, _by_topic(results)
    groups = [results.groups[topic] for topic in topics]
    made = {(p.item.topic, system): p for p in points for system in p.systems}
    methods = [method for method in results.methods if any((t, method) in made for t in topics)]

    def values(found: list[Point], name: str) -> list[float]:
        return [p.values[name] if name else p.mean_grade for p in found]

    def matrix(name: str) -> np.ndarray:
        cells = (made.get((topic, method)) for topic in topics for method in methods)
        flat = [values([point], name)[0] if point else np.nan for point in cells]
        return np.reshape(flat, (len(topics), len(methods)))

    sets = {_ALL: points}
    if len(others := _no_reference(results)) < len(points):
        sets[_WITHOUT] = others

    def pooled(found: list[Point], name: str) -> Correlations:
        each_group = [results.groups[point.item.topic] for point in found]
        return over_all(values(found, name), values(found, ""), each_group)

    return {
        **{
            level: {name: pooled(found, name) for name in MEASURES} for level, found in sets.items()
        },
        _WITHIN: {
            n: within_topics([(values(own, n), values(own, "")) for own in topics.values()], groups)
            for n in MEASURES
        },
        _BETWEEN: {name: between_systems(matrix(name), matrix(""), groups) for name in MEASURES},
    }


def _leader(found: Mapping[str, Correlations]) -> str:
    values = {n: c[0].mean or 0 for n, c in found.items() if not isinstance(c, Undefined)}
    if not values:
        return ""
    best = max(values, key=values.__getitem__)
    caveat = ", so none follows the judges" * (values[best] <= 0)
    return f"{MEASURES[best]} (r = {figure(values[best], 2)}{caveat})"


def _correlation_blocks(results: Results) -> list[Block]:
    found, topics = correlations(results), _by_topic(results)
    rows: list[list[Cell]] = [
        [level, MEASURES[name], 0, *[each] * len(COEFFICIENTS)]
        if isinstance(each, Undefined)
        else [level, MEASURES[name], each[0].count, *(cell(value, 2) for value in each)]
        for level, by_measure in found.items()
        for name, each in by_measure.items()
    ]
    leaders = [f"{lead} {level.lower()}" for level in found if (lead := _leader(found[level]))]
    finding = (
        f"Highest by Pearson’s r: {'; '.join(leaders)}." if leaders else "None is defined yet."
    )
    dropped = {
        MEASURES[name]: len(topics) - (0 if isinstance(each, Undefined) else each[0].count)
        for name, each in found[_WITHIN].items()
    }
    notes = [
        INTERVALS,
        "n counts orderings, or topics, or methods. Without the references leaves out every "
        "ordering that equals one. Within topics is the mean of each topic's "
        "own correlation. Between methods sets each method's mean measure against its mean grade, "
        "over the topics where it has both; its interval holds for these methods only. "
        "Kendall is τ-b.",
        *results.unplotted,
    ]
    if any(dropped.values()):
        counts = ", ".join(f"{count} for {label}" for label, count in dropped.items())
        notes.append(f"Topics without a correlation of their own, and so dropped: {counts}.")
    if 0 < len({results.groups[topic] for topic in topics}) < RELIABLE_GROUPS:
        notes.append(f"With fewer than {RELIABLE_GROUPS} groups, intervals tend to be too narrow.")
    columns = ["Level", "Measure", "n", *COEFFICIENTS]
    title = "Correlation of each measure with the mean grade"
    sheet = Sheet("correlations", title, "" if leaders else finding, columns, rows, notes)
    panels = {
        level: {MEASURES[n]: c[0] for n, c in by_measure.items() if not isinstance(c, Undefined)}
        for level, by_measure in found.items()
        if _leader(by_measure)
    }
    if not panels:
        return [sheet]
    chart = dot_panels(panels, list(MEASURES.values()), {}, same_scale=True)
    shows = f"Correlations with the mean grade, and their 95% intervals. {finding}"
    return [Figure("correlations", "Which measure is closest to the judges?", shows, chart), sheet]


def measure_tests(results: Results) -> Sheet:
    points, pairs = results.points, list(combinations(MEASURES, 2))
    grades = [point.mean_grade for point in points]
    groups = [results.groups[point.item.topic] for point in points]
    leads: list[float | Undefined] = []
    statistics: list[float | Undefined] = []
    by_williams: list[float | Undefined] = []
    by_swaps: list[float | Undefined] = []
    for pair in pairs:
        first, second = (results.fits[name] for name in pair)
        if isinstance(first, Undefined) or isinstance(second, Undefined):
            why = next(fit for fit in (first, second) if isinstance(fit, Undefined))
            for column in (leads, statistics, by_williams, by_swaps):
                column.append(why)
            continue
        a, b = ([point.values[name] for point in points] for name in pair)
        test = williams_test(first.r, second.r, np.corrcoef(a, b)[0, 1], len(points))
        leads.append(first.r - second.r)
        statistics.append(test if isinstance(test, Undefined) else test.statistic)
        by_williams.append(test if isinstance(test, Undefined) else test.p)
        by_swaps.append(swap_test(a, b, grades, groups))
    rows: list[list[Cell]] = []
    verdicts = []
    for pair, lead, t, williams, swaps in zip(
        pairs, leads, statistics, holm(by_williams), holm(by_swaps), strict=True
    ):
        labels = [MEASURES[name] for name in pair]
        rows.append([*labels, cell(lead), cell(t, 2), p_cell(williams), p_cell(swaps)])
        if isinstance(swaps, float) and isinstance(lead, float) and swaps < LEVEL:
            verdicts.append(" is ahead of ".join(labels if lead > 0 else labels[::-1]))
    finding = "; ".join(verdicts) or "no measure is shown to be ahead of another"
    finding = f"By the permutation test on Pearson’s r, {finding}."
    finding += _fragility(results) if verdicts else ""
    if not any(isinstance(p, float) for p in by_swaps):
        finding = "This cannot be tested yet."
    elif len(set(groups)) < _FEWEST_GROUPS_TO_REJECT:
        finding = (
            f"With {counted(len(set(groups)), 'group')} of topics, the permutation test cannot "
            f"reach the 5% level; that takes {_FEWEST_GROUPS_TO_REJECT}."
        )
    notes = [
        f"Both tests compare Pearson’s r over {counted(len(points), 'ordering')}, two-sided and "
        "with Holm’s correction for the three pairs. Williams’ test takes the orderings as "
        "independent, which those of one topic are not. The permutation test swaps the two "
        "measures by whole groups of topics, and is the one to rely on."
    ]
    return Sheet(
        "measure_tests",
        "Is one measure better than another?",
        finding,
        ["Measure", "Against", "Difference in r", "Williams’ t", "Williams’ p", "Permutation p"],
        rows,
        notes,
    )


def blocks(results: Results) -> list[Block]:
    return [*_correlation_blocks(results), measure_tests(results)]
