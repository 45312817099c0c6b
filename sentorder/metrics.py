"""How near an order is to one or more references.

Formula numbers are those of Bollegala, Okazaki and Ishizuka, "A Bottom-up Approach to Sentence
Ordering for Multi-document Summarization".
"""

from collections.abc import Callable, Hashable, Sequence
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
Values: TypeAlias = NDArray[np.float64]
Formula: TypeAlias = Callable[[Ranks], Values]

LONGEST_RUN = 4  # k in formula 16
ALPHA = 0.001
NO_REFERENCE = "there is no reference to compare with"
TOO_SHORT = "the measures need at least two sentences"


def kendall(ranks: Ranks) -> Values:
    """Formulas 12 and 17: a pair is concordant if any reference orders it so."""
    first, second = np.triu_indices(ranks.shape[-1], 1)
    concordant = (ranks[..., first] < ranks[..., second]).any(axis=-2)
    return np.asarray((2 * concordant.sum(axis=-1) - len(first)) / len(first))


def spearman(ranks: Ranks) -> Values:
    """Formulas 13 and 18: each item is as far from its place as in the nearest reference."""
    n = ranks.shape[-1]
    distance = ((ranks - np.arange(n)) ** 2).min(axis=-2).sum(axis=-1)
    return np.asarray(1 - 6 * distance / (n * (n + 1) * (n - 1)))


def _precision(ranks: Ranks, n: int) -> Values:
    """Formula 14: the share of the order's runs of n items that some reference has too."""
    follows = np.diff(ranks, axis=-1) == 1
    runs = np.lib.stride_tricks.sliding_window_view(follows, n - 1, axis=-1).all(axis=-1)
    return np.asarray(np.asarray(runs).any(axis=-2).mean(axis=-1))


def continuity(ranks: Ranks) -> Values:
    """Formula 16, capped at 1."""
    lengths = range(2, min(LONGEST_RUN, ranks.shape[-1]) + 1)
    logs = [np.log(_precision(ranks, n) + ALPHA) for n in lengths]
    return np.asarray(np.minimum(np.exp(np.mean(logs, axis=0)), 1.0))


def ranks_of(order: Order, references: Sequence[Order]) -> Ranks:
    if twice := repeated(order):
        raise InputError(f"the order repeats {listed(twice)}")
    for number, reference in enumerate(references, 1):
        if faults := permutation_faults(reference, order):
            raise InputError(f"reference {number}, set against the order, {faults}")
    if not references or len(order) < 2:
        raise UndefinedError(TOO_SHORT if references else NO_REFERENCE)
    places = [{item: rank for rank, item in enumerate(reference)} for reference in references]
    return np.array([[place[item] for item in order] for place in places])


def combined(formula: Formula, ranks: Ranks, combine: Combine, sign: int = 1) -> Values:
    """`sign` is -1 where the best value is the lowest."""
    if combine not in get_args(Combine):
        raise InputError(f"combine is {combine!r}; it must be one of {listed(get_args(Combine))}")
    if combine == "any":
        return formula(ranks)
    each = formula(ranks[..., np.newaxis, :])
    return np.asarray(each.mean(axis=-1) if combine == "mean" else sign * (sign * each).max(-1))


def kendall_tau(order: Order, *references: Order, combine: Combine = "any") -> float:
    """Kendall's tau of an order against its references, from -1 to 1."""
    return float(combined(kendall, ranks_of(order, references), combine))


def spearman_rho(order: Order, *references: Order, combine: Combine = "any") -> float:
    """Spearman's rho of an order against its references, from -1 to 1."""
    return float(combined(spearman, ranks_of(order, references), combine))


def average_continuity(order: Order, *references: Order, combine: Combine = "any") -> float:
    """The geometric mean of P_2 to P_4, from 0.001 to 1."""
    return float(combined(continuity, ranks_of(order, references), combine))


def run_precision(order: Order, *references: Order, n: int, combine: Combine = "any") -> float:
    """P_n: the share of the order's runs of `n` sentences that a reference has too."""
    ranks = ranks_of(order, references)
    if not 2 <= n <= len(order):
        raise UndefinedError(f"P_n needs n from 2 to the {len(order)} sentences, not {n}")
    return float(combined(lambda ranks: _precision(ranks, n), ranks, combine))
