"""Five experts' preferences, weighted by Hedge.

Formula numbers are those of Bollegala, Okazaki and Ishizuka (2005), "A Machine Learning Approach
to Sentence Ordering for Multidocument Summarization and Its Evaluation".
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

import numpy as np

from sentorder.orderers.base import Arrangement, Example, Learner, Sequential, bounded
from sentorder.orderers.bottom_up.chronological import lacks_dates
from sentorder.orderers.preferences.pairwise import potentials, published_before
from sentorder.orderers.preferences.word_transitions import transitions
from sentorder.orderers.shared.criteria import like_context
from sentorder.orderers.shared.greedy import Scores, place_greedily
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix

EXPERTS = ("chronology", "probability", "topic", "precedence", "succession")
PUBLISHED_WEIGHTS = (0.327947, 0.000039, 0.016287, 0.196562, 0.444102)  # Table 1


class Panel:
    """The experts of one topic. Each gives [u, v], its preference for u before v, given Q."""

    def __init__(self, analysis: Analysis) -> None:
        self._published_before = published_before(analysis)
        self._transitions = transitions(analysis)
        self._similar, to_sources = analysis.similarities("binary")
        self._like_preceding = like_context(analysis, to_sources, before=True)
        self._like_following = like_context(analysis, to_sources, before=False)

    def preferences(self, placed: Sequence[int], unplaced: Sequence[int]) -> Matrix:
        """[expert, u, v] over the unplaced sentences, in the order of `EXPERTS`."""
        return np.array([getattr(self, name)(list(placed), list(unplaced)) for name in EXPERTS])

    def chronology(self, placed: list[int], unplaced: list[int]) -> Matrix:
        """Formula 3."""
        return self._published_before[unplaced][:, unplaced]

    def probability(self, placed: list[int], unplaced: list[int]) -> Matrix:
        """Formula 8."""
        model = self._transitions
        likely = (model.following[placed[-1]] if placed else model.alone)[unplaced]
        return np.asarray((1 + (likely[:, None] - likely)) / 2)

    def topic(self, placed: list[int], unplaced: list[int]) -> Matrix:
        """Formulas 9 and 10: which is more like a placed sentence?"""
        return _higher(self._similar[placed].max(axis=0, initial=0)[unplaced])

    def precedence(self, placed: list[int], unplaced: list[int]) -> Matrix:
        """Formulas 11 and 12: whose preceding text is more like a placed sentence?"""
        return _higher(self._like_preceding[placed].max(axis=0, initial=0)[unplaced])

    def succession(self, placed: list[int], unplaced: list[int]) -> Matrix:
        """Formulas 13 and 14: which is more like what followed the last placed sentence?"""
        return _higher(self._like_following[:, placed[-1:]].max(axis=1, initial=0)[unplaced])


def _higher(values: Matrix) -> Matrix:
    return np.asarray(0.5 + 0.5 * np.sign(values[:, None] - values))


def losses(panel: Panel, order: Sequence[int]) -> Matrix:
    """Formula 15 for each expert. For a pair (u, v), Q is what the reference has before u."""
    agreement = np.hstack(
        [panel.preferences(order[:rank], order[rank:])[:, 0, 1:] for rank in range(len(order) - 1)]
    )
    return np.asarray(1 - agreement.mean(axis=1))


def hedge(rounds: Matrix, beta: float) -> Matrix:
    """Formula 16 from equal weights, over rounds of losses: the product of all its updates."""
    total = rounds.sum(axis=0)
    weights: Matrix = beta ** (total - total.min())  # so the best expert's cannot underflow
    return weights / float(weights.sum())


@dataclass(frozen=True)
class Experts(Learner, Sequential):
    name = "experts"
    label = "LO"
    summary = "A weighted vote of five experts on each pair of sentences"

    hedge_beta: float = bounded(0.5, 0, 1, strict=True)
    weights: tuple[float, ...] | None = field(default=None, repr=False)

    def extend(
        self, analysis: Analysis, rng: np.random.Generator, opening: tuple[int, ...]
    ) -> Arrangement:
        notes = self.check(analysis)
        if self.weights is None:
            notes.insert(0, "Used the published weights, learned on Japanese news (TSC-3).")
        if lacks_dates(analysis):
            notes.append("Chronology is undecided between an undated document and any other.")
        weights = np.array(self.weights or PUBLISHED_WEIGHTS)
        weights /= weights.sum()
        panel = Panel(analysis)

        def score(placed: Sequence[int], unplaced: Sequence[int]) -> Scores:
            # Formula 2 is linear, so the potential of section 2.6 splits into a part per expert.
            parts = weights[:, None] * potentials(panel.preferences(placed, unplaced))
            if len(unplaced) == 1:
                reason = "Only this sentence is left."
            elif placed:
                reason = "The weighted vote prefers this sentence most to those that are left."
            else:
                reason = "Nothing is placed yet, so only chronology and probability vote."
            return Scores("lead", parts.sum(axis=0), reason, dict(zip(EXPERTS, parts, strict=True)))

        order, steps = place_greedily(len(analysis), opening, score, rng)
        caveats = [transitions(analysis).caveat, analysis.analyzer.caveat]
        return Arrangement(order, steps, [*notes, *caveats])

    def features(self, analysis: Analysis, order: tuple[int, ...], seed: int) -> Matrix:
        self.check(analysis)
        return losses(Panel(analysis), order)

    def trained(self, examples: Sequence[Example], seed: int) -> Self:
        rounds = np.array([example.features for example in examples]).reshape(-1, len(EXPERTS))
        return replace(self, weights=tuple(hedge(rounds, self.hedge_beta).tolist()))
