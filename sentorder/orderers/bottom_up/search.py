"""Algorithm 1 of Bollegala, Okazaki and Ishizuka: join the two segments that bind most."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from sentorder.orderers.shared.segments import Pair, Segment
from sentorder.text.similarity import DECIMALS, Matrix


class Merge(NamedTuple):
    before: Segment
    after: Segment
    strength: float
    tied: int  # how many pairs had this strength


def bottom_up(
    size: int, strength: Callable[[Sequence[Pair]], Matrix], rng: np.random.Generator
) -> list[Merge]:
    """The merges in the order made; the last one holds every sentence. Ties fall to `rng`.

    A merge leaves all other pairs as they were, so only the new segment's pairs are scored.
    """
    segments: dict[int, Segment] = {number: (number,) for number in range(size)}
    scores = np.full((size, size), -np.inf)
    stale = [(i, j) for i in segments for j in segments if i != j]
    merges = []
    while stale:
        found = strength([(segments[i], segments[j]) for i, j in stale])
        scores[tuple(np.transpose(stale))] = found.round(DECIMALS)
        best = np.argwhere(scores == scores.max())
        a, b = best[rng.integers(len(best))].tolist()
        merges.append(Merge(segments[a], segments[b], float(scores[a, b]), len(best)))
        segments[a] += segments.pop(b)
        scores[b, :] = scores[:, b] = -np.inf
        stale = [pair for other in segments if other != a for pair in ((a, other), (other, a))]
    return merges


def final_order(merges: Sequence[Merge]) -> Segment:
    return merges[-1].before + merges[-1].after


def tie_reason(merge: Merge) -> str:
    return f"Drawn from {merge.tied} equally strong pairs." if merge.tied > 1 else ""
