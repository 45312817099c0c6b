"""The likeliest sentence after the last one, again and again (Lapata 2003, section 2.2)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sentorder.orderers.preferences.word_transitions import transitions
from sentorder.orderers.shared.greedy import Greedy, Scorer, Scores
from sentorder.text.analysis import Analysis


@dataclass(frozen=True)
class Probabilistic(Greedy):
    name = "probabilistic"
    label = "Pr"
    summary = "By which words follow which in adjacent source sentences"

    def scorer(self, analysis: Analysis, rng: np.random.Generator) -> tuple[Scorer, str]:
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

        return score, model.caveat
