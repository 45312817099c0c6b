"""The likeliest sentence after the last one, again and again (Lapata 2003, section 2.2)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sentorder.orderers.base import Arrangement, Sequential
from sentorder.orderers.preferences.word_transitions import transitions
from sentorder.orderers.shared.greedy import Scores, place_greedily
from sentorder.text.analysis import Analysis


@dataclass(frozen=True)
class Probabilistic(Sequential):
    name = "probabilistic"
    label = "Pr"
    summary = "By which words follow which in adjacent source sentences"

    def extend(
        self, analysis: Analysis, rng: np.random.Generator, opening: tuple[int, ...]
    ) -> Arrangement:
        notes = self.check(analysis)
        model = transitions(analysis)

        def score(placed: Sequence[int], unplaced: Sequence[int]) -> Scores:
            row = model.following[placed[-1]] if placed else model.start
            where = "after those of the last sentence" if placed else "at the start of an article"
            values = row[list(unplaced)]
            return Scores(
                "probability per word pair",
                values,
                f"This sentence's words are the likeliest {where}.",
                {"share among those left": values / values.sum()},
            )

        order, steps = place_greedily(len(analysis), opening, score, rng)
        return Arrangement(order, steps, [*notes, model.caveat, analysis.analyzer.caveat])
