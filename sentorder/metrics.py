"""How near an order is to one or more references.

Formula numbers are those of Bollegala, Okazaki and Ishizuka, "A Bottom-up Approach to Sentence
Ordering for Multi-document Summarization".
"""

import itertools
import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache, lru_cache
from operator import itemgetter
from typing import Literal, TypeAlias, get_args

import numpy as np
from numpy.typing import NDArray

from sentorder.errors import InputError, UndefinedError
from sentorder.topic import permutation_faults, repeated
from sentorder.wording import listed

Order: TypeAlias = Sequence[Hashable]
# "any" is the paper's rule (section 4.5); the others score each reference alone.
Combine: TypeAlias = Literal["any", "mean", "best"]
# Ranks[..., k, i] is the rank in reference k of the item that the order puts at rank i.
Ranks: TypeAlias = NDArray[np.int32 | np.int64]
Formula: TypeAlias = Callable[[Ranks], NDArray[np.float64]]

LONGEST_RUN = 4  # k in formula 16
ALPHA = 0.001
CHANCE_SAMPLES = 5040  # 7!, so that the chance level is exact up to seven sentences
_CELLS_AT_ONCE = 4_000_000  # bounds the memory


def _kendall(ranks: Ranks) -> NDArray[np.float64]:
    """Formulas 12 and 17: a pair is concordant if any reference orders it so."""
    first, second = np.triu_indices(ranks.shape[-1], 1)
    concordant = (ranks[..., first] < ranks[..., second]).any(axis=-2)
    return np.asarray((2 * concordant.sum(axis=-1) - len(first)) / len(first))


def _spearman(ranks: Ranks) -> NDArray[np.float64]:
    """Formulas 13 and 18: each item is as far from its place as in the nearest reference."""
    n = ranks.shape[-1]
    distance = ((ranks - np.arange(n)) ** 2).min(axis=-2).sum(axis=-1)
    return np.asarray(1 - 6 * distance / (n * (n + 1) * (n - 1)))


def _precision(ranks: Ranks, n: int) -> NDArray[np.float64]:
    """Formula 14: the share of the order's runs of n items that some reference has too."""
    follows = np.diff(ranks, axis=-1) == 1
    runs = np.lib.stride_tricks.sliding_window_view(follows, n - 1, axis=-1).all(axis=-1)
    return np.asarray(np.asarray(runs).any(axis=-2).mean(axis=-1))


def _continuity(ranks: Ranks) -> NDArray[np.float64]:
    """Formula 16, capped at 1."""
    lengths = range(2, min(LONGEST_RUN, ranks.shape[-1]) + 1)
    logs = [np.log(_precision(ranks, n) + ALPHA) for n in lengths]
    return np.asarray(np.minimum(np.exp(np.mean(logs, axis=0)), 1.0))


_FORMULAS: dict[str, Formula] = {
    "kendall": _kendall,
    "spearman": _spearman,
    "continuity": _continuity,
}
MEASURES = {"kendall": "Kendall’s τ", "spearman": "Spearman’s ρ", "continuity": "Avg. continuity"}


def why_unmeasurable(order: Order, references: Sequence[Order]) -> str:
    """Empty if the order has a score."""
    if not references:
        return "there is no reference to compare with"
    return "the measures need at least two sentences" if len(order) < 2 else ""


def _ranks(order: Order, references: Sequence[Order]) -> Ranks:
    if twice := repeated(order):
        raise InputError(f"the order repeats {listed(twice)}")
    for number, reference in enumerate(references, 1):
        if faults := permutation_faults(reference, order):
            raise InputError(f"reference {number}, set against the order, {faults}")
    if reason := why_unmeasurable(order, references):
        raise UndefinedError(reason)
    places = [{item: rank for rank, item in enumerate(reference)} for reference in references]
    return np.array([[place[item] for item in order] for place in places])


def _combined(formula: Formula, ranks: Ranks, combine: Combine) -> NDArray[np.float64]:
    if combine not in get_args(Combine):
        raise InputError(f"combine is {combine!r}; it must be one of {listed(get_args(Combine))}")
    if combine == "any":
        return formula(ranks)
    each = formula(ranks[..., np.newaxis, :])
    return np.asarray(each.mean(axis=-1) if combine == "mean" else each.max(axis=-1))


def kendall_tau(order: Order, *references: Order, combine: Combine = "any") -> float:
    """Kendall's tau of an order against its references, from -1 to 1."""
    return float(_combined(_kendall, _ranks(order, references), combine))


def spearman_rho(order: Order, *references: Order, combine: Combine = "any") -> float:
    """Spearman's rho of an order against its references, from -1 to 1."""
    return float(_combined(_spearman, _ranks(order, references), combine))


def average_continuity(order: Order, *references: Order, combine: Combine = "any") -> float:
    """The geometric mean of P_2 to P_4, from 0.001 to 1."""
    return float(_combined(_continuity, _ranks(order, references), combine))


def run_precision(order: Order, *references: Order, n: int, combine: Combine = "any") -> float:
    """P_n: the share of the order's runs of `n` sentences that a reference has too."""
    ranks = _ranks(order, references)
    if not 2 <= n <= len(order):
        raise UndefinedError(f"P_n needs n from 2 to the {len(order)} sentences, not {n}")
    return float(_combined(lambda ranks: _precision(ranks, n), ranks, combine))


def measure(
    order: Order, references: Sequence[Order], combine: Combine = "any"
) -> dict[str, float]:
    """All three measures, under the names in `MEASURES`."""
    ranks = _ranks(order, references)
    return {name: float(_combined(formula, ranks, combine)) for name, formula in _FORMULAS.items()}


def measure_all(
    cases: Sequence[tuple[Order, Sequence[Order]]], combine: Combine = "any"
) -> NDArray[np.float64]:
    """A row of the measures for each order and its references, which are taken to be sound."""
    places = cache(lambda reference: {item: rank for rank, item in enumerate(reference)})
    alike = defaultdict(list)
    for number, (order, references) in enumerate(cases):
        alike[len(references), len(order)].append(number)
    values = np.empty((len(cases), len(_FORMULAS)))
    for (count, length), numbers in alike.items():
        step = max(1, _CELLS_AT_ONCE // (count * length**2))
        for batch in (numbers[start : start + step] for start in range(0, len(numbers), step)):
            rows = [itemgetter(*cases[n][0])(places(each)) for n in batch for each in cases[n][1]]
            ranks = np.array(rows).reshape(len(batch), count, length)
            values[batch] = np.transpose([_combined(f, ranks, combine) for f in _FORMULAS.values()])
    return values


def mutual_agreement(orders: Sequence[Order]) -> dict[str, float]:
    """Each measure's mean over all pairs of the orders, of which there must be two."""
    each = [
        measure(order, [*orders[:n], *orders[n + 1 :]], "mean") for n, order in enumerate(orders)
    ]
    return {name: float(np.mean([values[name] for values in each])) for name in MEASURES}


def chance_level(references: Sequence[Order], combine: Combine = "any") -> dict[str, float]:
    """What a random order scores on average. Under "any" it rises with each reference."""
    first = references[0] if references else ()
    # Relative to each reference in turn, so that the sample does not depend on their order.
    bases = references or [first]
    pattern = min(tuple(sorted(map(tuple, _ranks(base, references).tolist()))) for base in bases)
    return dict(_chance_level(pattern, combine))


@lru_cache(maxsize=65_536)
def _chance_level(pattern: tuple[tuple[int, ...], ...], combine: Combine) -> dict[str, float]:
    n = len(pattern[0])
    # With the orders side by side in memory, NumPy works on all of them at once.
    ranks = np.array(pattern, dtype=np.int32).take(_chance_orders(n), axis=1).transpose(2, 0, 1)
    batches = np.array_split(ranks, max(1, ranks.size * n // _CELLS_AT_ONCE))
    means = {
        name: np.concatenate([_combined(formula, batch, combine) for batch in batches]).mean()
        for name, formula in _FORMULAS.items()
    }
    return {name: round(float(mean), 12) + 0.0 for name, mean in means.items()}


@lru_cache(maxsize=16)
def _chance_orders(n: int) -> Ranks:
    """An order in each column."""
    if math.factorial(n) <= CHANCE_SAMPLES:
        return np.array(list(itertools.permutations(range(n)))).T
    half = np.tile(np.arange(n), (CHANCE_SAMPLES // 2, 1))
    half = np.random.default_rng(0).permuted(half, axis=1)
    # With each order's reverse, tau comes out exact, as does rho for one reference.
    return np.vstack([half, half[:, ::-1]]).T
