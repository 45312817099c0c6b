"""Follow each sentence by the one whose words stand nearest its own in the sources.

The method is that of Nie, Ji and Yang (2006), as Ji and Nie (2008) describe it in section 2.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sentorder.orderers.adjacency.counts import NULL, adjacency, most_adjacent
from sentorder.orderers.base import bounded
from sentorder.orderers.preferences.word_transitions import check_word_pairs
from sentorder.orderers.shared.greedy import Greedy, Scorer
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix


def sentence_adjacency(word_pairs: Matrix, top_pairs: int) -> float:
    """Section 2: the mean adjacency of two sentences' most adjacent pairs of words."""
    return float(np.sort(word_pairs, axis=None)[-top_pairs:].mean()) if word_pairs.size else 0.0


@dataclass(frozen=True)
class FeatureAdjacency(Greedy):
    name = "feature-adjacency"
    label = "Fa"
    summary = "Next, the sentence whose words stand nearest in the sources"

    window: int = bounded(4, 2)
    top_pairs: int = bounded(4, 1)

    def scorer(self, analysis: Analysis, rng: np.random.Generator) -> tuple[Scorer, str]:
        check_word_pairs(analysis)
        # Only the words of the sentences to order can count, which keeps the table small.
        vectors = analysis.vectors("binary")
        own_words = np.unique(vectors[: len(analysis)].indices)
        holds = sparse.csr_array(vectors[:, own_words].sign())
        table = adjacency(holds[len(analysis) :], analysis.source_places, self.window)
        words = np.split(holds.indices, holds.indptr[1 : len(analysis) + 1])

        def between(last: int, unplaced: Sequence[int]) -> Matrix:
            rows = table[[NULL] if last == NULL else words[last]].toarray()
            return np.array(
                [sentence_adjacency(rows[:, words[n]], self.top_pairs) for n in unplaced]
            )

        return most_adjacent(between, "words", {}), ""
