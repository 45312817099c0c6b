"""Majority ordering (Barzilay, Elhadad and McKeown 2001, section 3.1)."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sentorder.orderers.base import bounded
from sentorder.orderers.preferences.pairwise import potentials
from sentorder.orderers.preferences.source_themes import THEME_SIMILARITY, themes_of
from sentorder.orderers.shared.greedy import Greedy, Scorer, Scores
from sentorder.text.analysis import Analysis, Place
from sentorder.text.similarity import Matrix


def precedence_counts(themes: Sequence[Sequence[Place]], documents: int) -> Matrix:
    """C[i, j] of section 3.1.1: the documents in which theme i first appears before theme j."""
    first = np.full((documents, len(themes)), np.inf)
    for number, theme in enumerate(themes):
        for document, line in theme:
            first[document, number] = min(first[document, number], line)
    counts = np.zeros((len(themes), len(themes)))
    for lines in first:
        counts += (lines[:, None] < lines) & np.isfinite(lines)
    return counts


@dataclass(frozen=True)
class Majority(Greedy):
    name = "majority"
    label = "Mo"
    summary = "In the order in which most articles tell the same things"

    theme_similarity: float = bounded(THEME_SIMILARITY, 0, 1, strict=True)

    def scorer(self, analysis: Analysis, rng: np.random.Generator) -> tuple[Scorer, str]:
        themes = themes_of(analysis, self.theme_similarity)
        counts = precedence_counts(themes, len(analysis.documents))
        sizes = np.array([len(theme) for theme in themes], dtype=float)

        def score(placed: Sequence[int], unplaced: Sequence[int]) -> Scores:
            left = counts[np.ix_(unplaced, unplaced)]
            if len(unplaced) == 1:
                reason = "Only this sentence is left."
            elif left.any():
                reason = "The articles most often put its theme before those that are left."
            else:
                reason = "No article orders any two of the themes that are left."
            parts = {
                "times before the rest": left.sum(axis=1),
                "times after the rest": left.sum(axis=0),
                "sentences in its theme": sizes[list(unplaced)],
            }
            return Scores("lead", potentials(left), reason, parts)

        note = "No article orders any two themes, so the order is random."
        return score, "" if counts.any() else note
