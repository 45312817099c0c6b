"""The measures that need only ranks, on many orders at once, and on random ones."""

import itertools
import math
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from operator import itemgetter

import numpy as np

from sentorder.grouping import grouped
from sentorder.measures.base import Ids, Measure, OnRanks
from sentorder.metrics import Combine, Ranks, Values, combined, ranks_of

_RANDOM_ORDERS = 5040  # 7!, so that a chance level is exact up to seven sentences
_CELLS_AT_ONCE = 4_000_000  # bounds the memory


def by_formulas(measures: Iterable[Measure], ranks: Ranks, combine: Combine) -> dict[str, Values]:
    return {
        measure.name: combined(measure.function.formula, ranks, combine, measure.sign)
        for measure in measures
        if isinstance(measure.function, OnRanks)
    }


def in_batches(cases: Sequence[tuple[Ids, Sequence[Ids]]]) -> Iterator[tuple[list[int], Ranks]]:
    """The numbers and the ranks of orders that are alike in length and in count of references."""
    places = cache(lambda reference: {item: rank for rank, item in enumerate(reference)})
    sizes = enumerate((len(references), len(order)) for order, references in cases)
    alike = grouped((size, number) for number, size in sizes if size[0] and size[1] > 1)
    for (count, length), numbers in alike.items():
        step = max(1, _CELLS_AT_ONCE // (count * length**2))
        for batch in (numbers[start : start + step] for start in range(0, len(numbers), step)):
            rows = [itemgetter(*cases[n][0])(places(each)) for n in batch for each in cases[n][1]]
            yield batch, np.array(rows).reshape(len(batch), count, length)


def chance_by_formulas(
    measures: Iterable[Measure], references: Sequence[Ids], combine: Combine
) -> dict[str, float]:
    formulas = tuple(each for each in measures if isinstance(each.function, OnRanks))
    if not (formulas and references and len(references[0]) > 1):
        return {}
    return _chance(formulas, _pattern(tuple(sorted(references))), combine)


@lru_cache(maxsize=20_000)  # every system asks for the same
def _pattern(references: tuple[Ids, ...]) -> tuple[tuple[int, ...], ...]:
    """Relative to each reference in turn, so that the sample does not depend on their order."""
    places = ranks_of(references[0], references)
    each = (places[:, base.argsort()] for base in places)
    return tuple(map(tuple, min(ranks[np.lexsort(ranks.T[::-1])].tolist() for ranks in each)))


@lru_cache(maxsize=65_536)
def _chance(
    measures: tuple[Measure, ...], pattern: tuple[tuple[int, ...], ...], combine: Combine
) -> dict[str, float]:
    orders = _usual_orders(len(pattern[0]))
    # With the orders side by side in memory, NumPy works on all of them at once.
    places = np.array(pattern, dtype=np.int32)
    parts = np.array_split(orders, max(1, places.size * orders.size // _CELLS_AT_ONCE), axis=1)
    batches = (places.take(part, axis=1).transpose(2, 0, 1) for part in parts if part.size)
    found = [by_formulas(measures, batch, combine) for batch in batches]
    means = {name: np.concatenate([each[name] for each in found]).mean() for name in found[0]}
    return {name: round(float(mean), 12) + 0.0 for name, mean in means.items()}


@lru_cache(maxsize=32)
def _usual_orders(n: int) -> Ranks:
    return np.ascontiguousarray(random_orders(n, _RANDOM_ORDERS, np.random.default_rng(0)).T)


def random_orders(n: int, most: int, rng: np.random.Generator) -> Ranks:
    """Every order, if there are no more than `most`.

    Otherwise each comes with its reverse and, where there is room, in Latin squares. Then every
    pair is as often one way round as the other, and every sentence as often in each place.
    """
    if math.factorial(n) <= most:
        return np.array(list(itertools.permutations(range(n))))
    places, shifts, items = rng.permuted(np.tile(np.arange(n), (3, most // 2 // n or 1, 1)), axis=2)
    squares = (shifts[:, :, np.newaxis] + places[:, np.newaxis]) % n
    half = np.take_along_axis(items[:, np.newaxis], squares, axis=2).reshape(-1, n)[: most // 2]
    return np.vstack([half, half[:, ::-1]])
