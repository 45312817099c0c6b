"""Three linear models: which of two comes first, which follows directly, and which opens."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import scipy

from sentorder.orderers.ranker.search import Scores
from sentorder.orderers.ranker.signals import Signals, gaps
from sentorder.text.similarity import Matrix

# The search maximises the expected share of right pairs, plus these times the expected share of
# right joins and the chance of a right opening.
JOINS_WORTH, OPENING_WORTH = 1.0, 0.6
_BALANCING_ROUNDS = 30


@dataclass(frozen=True)
class Weights:
    """`sure` gives the chance that a join is right once the search has taken it."""

    first: Matrix
    follows: Matrix
    opens: Matrix
    sure: Matrix


def pair_rows(signals: Signals, earlier: Sequence[int], later: Sequence[int]) -> Matrix:
    """What `Weights.first` weighs."""
    own = np.column_stack(list(signals.own.values()))
    leads = (table[earlier, later] for table in signals.leads.values())
    return np.column_stack([own[later] - own[earlier], *leads])


class Beliefs:
    """What the models make of one topic. Each stage reads only the weights that it needs."""

    def __init__(self, signals: Signals, weights: Weights) -> None:
        self.signals, self.weights = signals, weights

    @cached_property
    def lead_by_family(self) -> dict[str, Matrix]:
        """Each family's part of the log odds that i comes before j."""
        parts: dict[str, Matrix] = {}
        signals = [*self.signals.own.items(), *self.signals.leads.items()]
        for ((family, _), values), weight in zip(signals, self.weights.first, strict=True):
            lead = weight * (gaps(values) if values.ndim == 1 else values)
            parts[family] = parts.get(family, 0) + lead
        return parts

    @cached_property
    def lead(self) -> Matrix:
        return np.asarray(sum(self.lead_by_family.values()))

    @cached_property
    def before(self) -> Matrix:
        return np.asarray(scipy.special.expit(self.lead) * (1 - np.eye(self.signals.size)))

    @cached_property
    def follow_tables(self) -> list[Matrix]:
        """The bonds, then how far apart the first model sets the two."""
        apart = gaps(self.before.sum(axis=0))
        distances = (np.log1p(abs(apart - 1)), apart > 0, np.tanh(self.lead / 2))
        return [*self.signals.bonds.values(), *distances]

    @cached_property
    def opening_rows(self) -> Matrix:
        ahead_of_all = -np.logaddexp(0, -self.lead).mean(axis=1)
        return np.column_stack([*self.signals.own.values(), 3 * ahead_of_all])

    @cached_property
    def opens(self) -> Matrix:
        return np.asarray(scipy.special.softmax(self.opening_rows @ self.weights.opens))

    @cached_property
    def follows(self) -> Matrix:
        """Balanced, as a sentence has one successor and one predecessor."""
        logits = sum(w * t for w, t in zip(self.weights.follows, self.follow_tables, strict=True))
        chances = np.exp(logits - np.max(logits)) * (1 - np.eye(self.signals.size)) + 1e-12
        closes = scipy.special.softmax(-np.logaddexp(0, self.lead).sum(axis=1))
        for _ in range(_BALANCING_ROUNDS):
            chances *= ((1 - closes + 1e-9) / chances.sum(axis=1))[:, np.newaxis]
            chances *= (1 - self.opens + 1e-9) / chances.sum(axis=0)
        return np.asarray(chances)

    def scores(self) -> Scores:
        size = self.signals.size
        return Scores(
            self.before * 2 / (size * (size - 1)),
            self.follows * JOINS_WORTH / (size - 1),
            self.opens * OPENING_WORTH,
            np.zeros(size),
        )

    def join_rows(self, order: Sequence[int]) -> Matrix:
        """What `Weights.sure` weighs, for each join of an order."""
        chances = np.clip(self.follows[order[:-1], order[1:]], 1e-6, 1 - 1e-6)
        return np.column_stack([np.ones(len(chances)), scipy.special.logit(chances)])

    def confidence(self, order: Sequence[int]) -> Matrix:
        """For each join, the chance that a reference has it too."""
        return np.asarray(scipy.special.expit(self.join_rows(order) @ self.weights.sure))
