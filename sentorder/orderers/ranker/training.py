"""Fitting the ranker's weights to references."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from sentorder.orderers.ranker.fitting import fit_choices, fit_logistic
from sentorder.orderers.ranker.model import Beliefs, Weights, pair_rows
from sentorder.orderers.ranker.search import best_order
from sentorder.orderers.ranker.signals import Signals
from sentorder.text.similarity import Matrix

# How hard weights are drawn to 0, or in adapting to the shipped ones, in references' worth.
PULL, PULL_OF_OPENING, PULL_OF_SHIPPED = 2.5, 20.0, 4.0
_MOST_PAIRS = 500


class TrainingExample(NamedTuple):
    """One reference, and how much it counts."""

    signals: Signals
    order: Sequence[int]
    weight: float = 1.0


def ordered_pairs(signals: Signals, order: Sequence[int]) -> Matrix:
    """A row for each pair in a reference; for a long one, an even spread of them."""
    earlier, later = np.triu_indices(len(order), 1)
    kept = np.unique(np.linspace(0, len(earlier) - 1, _MOST_PAIRS).round().astype(int))
    return pair_rows(
        signals, *(np.array(order)[places[kept]].tolist() for places in (earlier, later))
    )


def fit_first(
    pairs: Sequence[Matrix], counts: Sequence[float], prior: Matrix | None = None
) -> Matrix:
    """A reference counts the same however many pairs it has, as it does in a mean of tau."""
    each = np.repeat(
        [count / len(rows) for rows, count in zip(pairs, counts, strict=True)], [*map(len, pairs)]
    )
    return fit_logistic(np.vstack(pairs), each, PULL if prior is None else PULL_OF_SHIPPED, prior)


def fit(examples: Sequence[TrainingExample]) -> Weights:
    counts = np.array([example.weight for example in examples])
    first = fit_first(
        [ordered_pairs(signals, order) for signals, order, _ in examples], counts.tolist()
    )
    weights = Weights(first, *np.zeros((3, 0)))
    openings, successions = [], []
    for signals, order, _ in examples:
        beliefs = Beliefs(signals, weights)
        openings.append(beliefs.opening_rows[order])
        tables = np.stack(beliefs.follow_tables, axis=-1)
        successions += [
            tables[order[n], [*order[n + 1 :], *order[:n]]] for n in range(len(order) - 1)
        ]
    joins = np.array([len(example.order) - 1 for example in examples])
    each_join = np.repeat(counts / joins, joins)
    weights = replace(
        weights,
        follows=fit_choices(successions, each_join, PULL),
        opens=fit_choices(openings, counts, PULL_OF_OPENING),
    )
    taken = np.vstack([_joins_taken(Beliefs(s, weights), order) for s, order, _ in examples])
    return replace(weights, sure=fit_logistic(taken, each_join, PULL / 10))


def _joins_taken(beliefs: Beliefs, reference: Sequence[int]) -> Matrix:
    """The joins of the search's own order; those that the reference lacks are negated."""
    blocks = [[number] for number in range(len(reference))]
    order = best_order(beliefs.scores(), np.random.default_rng(0), blocks)
    is_right = np.diff(np.argsort(reference)[order]) == 1
    return np.asarray(beliefs.join_rows(order) * np.where(is_right, 1, -1)[:, np.newaxis])
