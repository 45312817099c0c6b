"""Orderings made from a reference, which cover the range of τ and pull τ and continuity apart."""

from collections.abc import Collection, Sequence

import numpy as np

from sentorder.measures import PAPERS
from sentorder.measures.base import Ids
from sentorder.measures.scoring import Scorer
from sentorder.orderers.base import generator
from sentorder.topic import Topic

_TRIES_FOR_EACH = 40
_NEAR = 0.08  # in τ: within this of the closest, continuity decides


def spread_orders(
    topic: Topic, references: Sequence[Ids], count: int, taken: Collection[Ids] = ()
) -> list[Ids]:
    """Fewer than `count` if the topic has no more. None is a reference, or among those `taken`.

    The values of τ lie closer together near 1, where the grades change. They take turns at
    keeping as many runs of the reference as that τ allows, and as few.
    """
    rng = generator(len(taken), *topic.texts(references[0]))
    tries = (_moved(references[n % len(references)], rng) for n in range(_TRIES_FOR_EACH * count))
    found = [order for order in dict.fromkeys(tries) if order not in {*references, *taken}]
    scorer = Scorer(measures={name: PAPERS[name] for name in ("kendall", "continuity")})
    tau, continuity = scorer.table([(topic, order, references) for order in found]).T
    chosen, turn = list[int](), rng.integers(2)
    for step in range(min(count, len(found))):
        distance = np.abs(tau - (1 - 2 * ((step + rng.random()) / count) ** 2))
        distance[chosen] = np.inf
        near = np.flatnonzero(distance <= distance.min() + _NEAR)
        chosen.append(near[np.argmax(continuity[near] * (-1) ** (step + turn))])
    return [found[number] for number in chosen]


def _moved(reference: Ids, rng: np.random.Generator) -> Ids:
    """Blocks that are moved keep their runs; neighbours that swap keep most pairs in order."""
    order, size, way = list(reference), len(reference), rng.integers(4)
    if way == 0:
        for at in rng.integers(size - 1, size=rng.integers(1, size + 1)):
            order[at : at + 2] = order[at + 1], order[at]
    elif way == 1:
        for _ in range(rng.geometric(0.5)):
            order.insert(rng.integers(size), order.pop(rng.integers(size)))
    else:
        cuts = sorted(rng.choice(np.arange(1, size), rng.integers(1, size), replace=False))
        blocks = [order[a:b] for a, b in zip([0, *cuts], [*cuts, size], strict=True)]
        places = rng.permutation(len(blocks)) if way == 2 else range(len(blocks))[::-1]
        order = [sentence for place in places for sentence in blocks[place]]
    return tuple(order)
