"""The whole order with the highest score: exact for short extracts, by local search for long."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from sentorder.text.similarity import Matrix

MOST_EXACT = 14
_LONGEST_MOVE = 4
_RESTARTS = 6
_TINY = 1e-12


class Scores(NamedTuple):
    """An order earns before[i, j] if i is before j, and follows[i, j] if j is right after i."""

    before: Matrix
    follows: Matrix
    opens: Matrix
    closes: Matrix

    def of(self, order: Sequence[int]) -> float:
        pairs = np.triu(self.before[np.ix_(order, order)], 1).sum()
        joins = self.follows[order[:-1], order[1:]].sum()
        return float(pairs + joins + self.opens[order[0]] + self.closes[order[-1]])

    @property
    def mean(self) -> float:
        """Over all orders."""
        ends_and_joins = self.follows.sum() + self.opens.sum() + self.closes.sum()
        return float(self.before.sum() / 2 + ends_and_joins / len(self.opens))


def best_order(
    scores: Scores,
    rng: np.random.Generator,
    blocks: Sequence[Sequence[int]],
    head: Sequence[int] = (),
    tail: Sequence[int] = (),
) -> list[int]:
    """`head`, then the `blocks` in their best order, then `tail`. Each of them stays whole."""
    if not blocks:
        return [*head, *tail]
    firsts, lasts = [block[0] for block in blocks], [block[-1] for block in blocks]
    members = np.zeros((len(blocks), len(scores.opens)))
    for number, block in enumerate(blocks):
        members[number, block] = 1
    merged = Scores(
        members @ scores.before @ members.T,
        scores.follows[np.ix_(lasts, firsts)],
        scores.follows[head[-1], firsts] if head else scores.opens[firsts],
        scores.follows[lasts, tail[0]] if tail else scores.closes[lasts],
    )
    found = exact(merged) if len(blocks) <= MOST_EXACT else local_search(merged, rng)
    return [*head, *(number for place in found for number in blocks[place]), *tail]


def exact(scores: Scores) -> list[int]:
    """Held and Karp's programme: the best order of each subset that ends in each of its members."""
    size = len(scores.opens)
    subsets, bits = np.arange(2**size), 1 << np.arange(size)
    holds = (subsets[:, np.newaxis] & bits) > 0
    gain, counts = holds @ scores.before, holds.sum(axis=1)
    best = np.full((len(subsets), size), -np.inf)
    best[bits, np.arange(size)] = scores.opens
    for count in range(1, size):
        layer = subsets[counts == count]
        reached = (best[layer, :, np.newaxis] + scores.follows).max(axis=1) + gain[layer]
        row, added = np.nonzero(~holds[layer])
        best[layer[row] | bits[added], added] = reached[row, added]
    order, left, ending = [], int(subsets[-1]), scores.closes
    while left:
        order.append(int((best[left] + ending).round(10).argmax()))
        left, ending = left ^ int(bits[order[-1]]), scores.follows[:, order[-1]]
    return order[::-1]


def local_search(scores: Scores, rng: np.random.Generator) -> list[int]:
    """From the order of most wins, and from shaken copies of it."""
    wins = (scores.before - scores.before.T).sum(axis=1).round(10)
    shakes = [0, *(rng.normal(0, wins.std() / 2, len(wins)) for _ in range(_RESTARTS))]
    starts = (np.argsort(shake - wins, kind="stable").tolist() for shake in shakes)
    return max((_improved(start, scores) for start in starts), key=scores.of)


def _improved(order: list[int], scores: Scores) -> list[int]:
    """Moves short runs to their best place until none has a better one."""
    size = len(order)
    ahead = scores.before - scores.before.T
    joins = np.zeros((size + 1, size + 1))  # the last row and column stand for the text's ends
    joins[:size, :size], joins[size, :size], joins[:size, size] = scores[1:]
    moved = True
    while moved:
        moved = False
        for length in range(1, min(_LONGEST_MOVE, size - 1) + 1):
            for start in range(size - length + 1):
                run, rest = order[start : start + length], order[:start] + order[start + length :]
                around = np.array([size, *rest, size])
                left, right = around[:-1], around[1:]
                worth = joins[left, run[0]] + joins[run[-1], right] - joins[left, right]
                worth[1:] -= ahead[run].sum(axis=0)[around[1:-1]].cumsum()
                if worth[place := int(worth.argmax())] > worth[start] + _TINY:
                    order, moved = rest[:place] + run + rest[place:], True
    return order
