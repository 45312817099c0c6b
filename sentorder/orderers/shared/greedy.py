"""The search that most methods share: place the best sentence next, until none is left."""

from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np

from sentorder.orderers.base import Arrangement, Sequential, Step
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import DECIMALS, Matrix


@dataclass(frozen=True)
class Scores:
    """How good each unplaced sentence would be next, in the order in which they were offered.

    `name` says what the figures are. `parts` are recorded beside the winner's.
    """

    name: str
    values: Matrix
    reason: str = ""
    parts: Mapping[str, Matrix] = field(default_factory=dict)


Scorer: TypeAlias = Callable[[Sequence[int], Sequence[int]], Scores]  # the placed, the unplaced


@dataclass(frozen=True)
class Greedy(Sequential):
    """A method that only has to say how good each sentence would be next."""

    @abstractmethod
    def scorer(self, analysis: Analysis, rng: np.random.Generator) -> tuple[Scorer, str]:
        """With a note on the topic, which may be empty."""

    def extend(
        self, analysis: Analysis, rng: np.random.Generator, opening: tuple[int, ...]
    ) -> Arrangement:
        notes = self.check(analysis)
        score, note = self.scorer(analysis, rng)
        order, steps = place_greedily(len(analysis), opening, score, rng)
        return Arrangement(order, steps, [*notes, note, analysis.analyzer.caveat])


def place_greedily(
    size: int, opening: Sequence[int], score: Scorer, rng: np.random.Generator
) -> tuple[list[int], list[Step[int]]]:
    """The order and its steps. Ties fall to `rng`."""
    placed = list(opening)
    steps = [Step(tuple(placed[:rank]), (n,), reason="Given.") for rank, n in enumerate(placed)]
    while unplaced := [number for number in range(size) if number not in placed]:
        scores = score(tuple(placed), unplaced)
        # Ties are judged relative to the best, as some methods' scores are tiny probabilities.
        top = float(np.max(scores.values))
        best = np.flatnonzero(np.isclose(scores.values, top, rtol=10.0 ** (3 - DECIMALS), atol=0))
        if not len(best):
            raise RuntimeError(f"{scores.name} is not a number")
        winner = int(best[rng.integers(len(best))])
        figures = {scores.name: scores.values, **scores.parts}
        tie = f"Drawn from {len(best)} equally good sentences." if len(best) > 1 else ""
        steps.append(
            Step(
                tuple(placed),
                (unplaced[winner],),
                {name: float(values[winner]) for name, values in figures.items()},
                " ".join(filter(None, [scores.reason, tie])),
            )
        )
        placed.append(unplaced[winner])
    return placed, steps
