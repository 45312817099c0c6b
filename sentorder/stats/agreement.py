"""How far judges agree. No matrix of items by judges is made: a crowd's would be nearly empty."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import stats

from sentorder.stats.correlation import pearson
from sentorder.stats.sample import Sample
from sentorder.stats.undefined import Undefined

Level: TypeAlias = Literal["nominal", "ordinal", "interval"]
LEVELS: tuple[Level, ...] = ("ordinal", "nominal", "interval")
_TOO_FEW_JUDGES = (
    Undefined("there is no grade yet; it takes two judges on the same items"),
    Undefined("there is one judge; it takes a second, on the same items"),
)


@dataclass(frozen=True)
class Alpha:
    """`dropped` counts the items with a single rating, which can show no agreement."""

    value: float
    items: int
    dropped: int


def krippendorff_alpha(ratings: Sample, level: Level = "ordinal") -> Alpha | Undefined:
    """Krippendorff (2011), "Computing Krippendorff's Alpha-Reliability", for any gaps."""
    given = np.bincount(ratings.text)
    paired = given[ratings.text] > 1
    item, score = ratings.text[paired], ratings.score[paired]
    if undefined := why_no_alpha(ratings.judges, score):
        return undefined
    values, codes, totals = np.unique(score, return_inverse=True, return_counts=True)
    if level == "ordinal":  # the interval distance between mid-ranks
        values = np.cumsum(totals) - totals / 2
    within = _pair_distances(item, codes, values, level)[np.unique(item)]
    (overall,) = _pair_distances(np.zeros_like(item), codes, values, level)
    observed = (within / (given[given > 1] - 1)).sum()
    alpha = 1 - (len(item) - 1) * observed / overall
    return Alpha(float(alpha), int((given > 1).sum()), int((given == 1).sum()))


def why_no_alpha(judges: int, paired: NDArray[np.float64]) -> Undefined | None:
    """`paired` are the grades of the items that have two or more."""
    if judges < 2:
        return _TOO_FEW_JUDGES[judges]
    if not len(paired):
        return Undefined("no two judges have an item in common; one shared item would define it")
    same = Undefined("every grade is the same; it takes two different grades")
    return None if np.ptp(paired) else same


def _pair_distances(
    groups: NDArray[np.intp], codes: NDArray[np.intp], values: NDArray[np.float64], level: Level
) -> NDArray[np.float64]:
    """For each group, the sum of squared distances over its ordered pairs."""
    sizes = np.bincount(groups).astype(float)
    if level == "nominal":
        cells, equal = np.unique(groups * len(values) + codes, return_counts=True)
        return np.asarray(sizes**2 - np.bincount(cells // len(values), equal**2.0))
    centred = (values - values.mean())[codes]
    squares, sums = np.bincount(groups, centred**2), np.bincount(groups, centred)
    return np.asarray(2 * (sizes * squares - sums**2))


@dataclass(frozen=True)
class Concordance:
    """Kendall's W with and without the correction for ties, and Friedman's test of it."""

    w: float
    uncorrected: float
    chi_square: float
    freedom: int
    p: float


def kendall_w(ratings: Sample) -> Concordance | Undefined:
    """Kendall and Babington Smith (1939). Every judge must have rated every item."""
    items, judges = len(np.unique(ratings.text)), ratings.judges
    if judges < 2:
        return _TOO_FEW_JUDGES[judges]
    if gaps := items - len(ratings.complete.text) // judges:
        return Undefined(
            f"the panel is incomplete: {gaps:,} of {items:,} items lack a grade from some judge; "
            "it takes every judge on every item"
        )
    if items < 2:
        return Undefined("there is one item; it takes two to rank")
    panel = ratings.score[np.lexsort((ratings.judge, ratings.text))].reshape(items, judges)
    centred = stats.rankdata(panel, axis=0) - (items + 1) / 2
    if not centred.any():
        return Undefined("each judge gives one grade throughout; it takes two different grades")
    spread = (centred.sum(axis=1) ** 2).sum()
    w = float(spread / (judges * (centred**2).sum()))
    chi_square = judges * (items - 1) * w
    uncorrected = float(12 * spread / (judges**2 * (items**3 - items)))
    p = float(stats.chi2.sf(chi_square, items - 1))
    return Concordance(w, uncorrected, chi_square, items - 1, p)


@dataclass(frozen=True)
class Standing:
    """One judge against the mean of the others, on the `shared` items that they have in common.

    `leniency` is the mean difference, and `agreement` is Pearson's r.
    """

    shared: int
    leniency: float | Undefined
    agreement: float | Undefined


def judge_standings(ratings: Sample, trusted: Sequence[bool] | None = None) -> list[Standing]:
    """Only `trusted` judges, by default all, count among the others."""
    item, judge, score = ratings.text, ratings.judge, ratings.score
    counted = np.ones(len(judge)) if trusted is None else np.array(trusted, float)[judge]
    counts = np.bincount(item, counted)[item] - counted
    sums = np.bincount(item, score * counted)[item] - score * counted
    standings = []
    for rows in ratings.rows_by_judge:
        shared = rows[counts[rows] > 0]
        own, others = score[shared], sums[shared] / counts[shared]
        if not len(own):
            alone = Undefined("no other judge has an item in common with this one")
            standings.append(Standing(0, alone, alone))
            continue
        agreement = pearson(own, others, ("this judge's grade", "the others' grade"))
        standings.append(Standing(len(own), float((own - others).mean()), agreement))
    return standings
