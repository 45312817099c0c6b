"""Every registered measure's value for an order, and for a random one."""

import itertools
import math
from collections import defaultdict
from collections.abc import Container, Iterable, Sequence
from functools import cache, lru_cache
from operator import itemgetter

import numpy as np

from sentorder.errors import UndefinedError
from sentorder.grouping import grouped
from sentorder.measures import MEASURES
from sentorder.measures.base import Ids, Measure, OnRanks
from sentorder.metrics import (
    NO_REFERENCE,
    TOO_SHORT,
    Combine,
    Order,
    Ranks,
    Values,
    combined,
    ranks_of,
)
from sentorder.topic import Topic
from sentorder.wording import joined

# 7! and 5!, so that a chance level is exact up to so many sentences. A function is slower.
_ORDERS_FOR_A_FORMULA, _ORDERS_FOR_A_FUNCTION = 5040, 120
_CELLS_AT_ONCE = 4_000_000  # bounds the memory


def _by_formulas(measures: Iterable[Measure], ranks: Ranks, combine: Combine) -> dict[str, Values]:
    return {
        measure.name: combined(measure.function.formula, ranks, combine, measure.sign)
        for measure in measures
        if isinstance(measure.function, OnRanks)
    }


def _by_function(
    measure: Measure, topic: Topic, order: Ids, references: Sequence[Ids], combine: Combine
) -> float:
    given = references if measure.needs_references else ()
    if not callable(measure.function) or len(order) < 2 or (measure.needs_references and not given):
        return math.nan
    sets = [[one] for one in given] if given and combine != "any" else [given]
    try:
        found = np.array([measure.function(topic, order, each) for each in sets], float)
    except UndefinedError:
        return math.nan
    if not np.isfinite(found).all():
        return math.nan
    return float(found.mean() if combine == "mean" else measure.sign * max(measure.sign * found))


def measure_all(cases: Sequence[tuple[Topic, Ids, Sequence[Ids]]], combine: Combine) -> Values:
    """A row for each case, which is taken to be sound, and a column for each measure; or NaN."""
    values = {name: np.full(len(cases), np.nan) for name in MEASURES}
    places = cache(lambda reference: {item: rank for rank, item in enumerate(reference)})
    sizes = enumerate((len(references), len(order)) for _, order, references in cases)
    alike = grouped((size, number) for number, size in sizes if size[0] and size[1] > 1)
    for (count, length), numbers in alike.items():
        step = max(1, _CELLS_AT_ONCE // (count * length**2))
        for batch in (numbers[start : start + step] for start in range(0, len(numbers), step)):
            rows = [itemgetter(*cases[n][1])(places(each)) for n in batch for each in cases[n][2]]
            ranks = np.array(rows).reshape(len(batch), count, length)
            for name, found in _by_formulas(MEASURES.values(), ranks, combine).items():
                values[name][batch] = found
    for measure in (each for each in MEASURES.values() if callable(each.function)):
        values[measure.name][:] = [_by_function(measure, *case, combine) for case in cases]
    return np.column_stack(list(values.values()))


def by_name(row: Iterable[float]) -> dict[str, float]:
    """A row of `measure_all`, without the measures that gave no number."""
    return {name: v for name, v in zip(MEASURES, row, strict=True) if not math.isnan(v)}


def measure_one(
    topic: Topic, order: Ids, references: Sequence[Ids], combine: Combine = "any"
) -> dict[str, float]:
    return by_name(measure_all([(topic, order, references)], combine)[0].tolist())


def why_no_value(
    order: Ids, references: Sequence[Ids], found: Container[str], no_reference: str = NO_REFERENCE
) -> str:
    """Why measures are not among those `found`. It names them unless all lack for one reason."""
    lacking = defaultdict(list)
    for measure in (each for name, each in MEASURES.items() if name not in found):
        why = TOO_SHORT if len(order) < 2 else "the measure gave no number"
        why = no_reference if measure.needs_references and not references else why
        lacking[why].append(measure.label)
    return " and ".join(
        why if len(labels) == len(MEASURES) else f"{why} (for {joined(labels)})"
        for why, labels in lacking.items()
    )


def mutual_agreement(orders: Sequence[Order]) -> dict[str, float]:
    """Each formula's mean over all pairs of the orders, of which there must be two."""
    ranks = [ranks_of(order, [*orders[:n], *orders[n + 1 :]]) for n, order in enumerate(orders)]
    found = _by_formulas(MEASURES.values(), np.array(ranks), "mean")
    return {name: float(values.mean()) for name, values in found.items()}


def chance_level(
    topic: Topic, references: Sequence[Ids], combine: Combine = "any"
) -> dict[str, float]:
    """What a random order scores on average. Under "any" it rises with each reference."""
    measures, given, levels = tuple(MEASURES.values()), tuple(sorted(references)), {}
    if given and len(given[0]) > 1:
        levels = _chance_by_formulas(measures, _pattern(given), combine)
    return levels | {
        each.name: level
        for each in measures
        if callable(each.function)
        and not math.isnan(level := _chance_by_function(each, topic, given, combine))
    }


@lru_cache(maxsize=20_000)  # every system asks for the same
def _pattern(references: tuple[Ids, ...]) -> tuple[tuple[int, ...], ...]:
    """Relative to each reference in turn, so that the sample does not depend on their order."""
    each = (ranks_of(base, references).tolist() for base in references)
    return min(tuple(sorted(map(tuple, ranks))) for ranks in each)


@lru_cache(maxsize=65_536)
def _chance_by_formulas(
    measures: tuple[Measure, ...], pattern: tuple[tuple[int, ...], ...], combine: Combine
) -> dict[str, float]:
    orders = _random_orders(len(pattern[0]), _ORDERS_FOR_A_FORMULA)
    # With the orders side by side in memory, NumPy works on all of them at once.
    ranks = np.array(pattern, dtype=np.int32).take(orders, axis=1).transpose(2, 0, 1)
    batches = np.array_split(ranks, max(1, ranks.size * len(orders) // _CELLS_AT_ONCE))
    found = [_by_formulas(measures, batch, combine) for batch in batches]
    means = {name: np.concatenate([each[name] for each in found]).mean() for name in found[0]}
    return {name: round(float(mean), 12) + 0.0 for name, mean in means.items()}


@lru_cache(maxsize=20_000)
def _chance_by_function(
    measure: Measure, topic: Topic, references: tuple[Ids, ...], combine: Combine
) -> float:
    ids = np.array(sorted(topic.sentence_ids), object)
    orders = map(tuple, ids[_random_orders(len(ids), _ORDERS_FOR_A_FUNCTION).T])
    found = (_by_function(measure, topic, order, references, combine) for order in orders)
    return float(np.mean([value for value in found if not math.isnan(value)] or math.nan))


@lru_cache(maxsize=32)
def _random_orders(n: int, most: int) -> Ranks:
    """An order in each column; every order, if there are no more than `most`."""
    if math.factorial(n) <= most:
        return np.array(list(itertools.permutations(range(n)))).T
    half = np.random.default_rng(0).permuted(np.tile(np.arange(n), (most // 2, 1)), axis=1)
    # With each order's reverse, tau comes out exact, as does rho for one reference.
    return np.vstack([half, half[:, ::-1]]).T
