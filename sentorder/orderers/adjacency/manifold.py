"""Place next the class of source sentences that most often follows all that is placed.

Ji and Pulman (2006), "Sentence Ordering with Manifold-based Classification in Multi-Document
Summarization", call this historical ordering.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sentorder.errors import CannotOrder, InputError
from sentorder.orderers.adjacency import source_classes
from sentorder.orderers.adjacency.random_walk import jensen_shannon, margin, one_step, walks
from sentorder.orderers.adjacency.source_classes import NO_CLASS, TOLERANCE, AllPairs, Labels
from sentorder.orderers.base import bounded
from sentorder.orderers.shared.greedy import Greedy, Scorer, Scores
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix

START = -1  # the row of the paper's initial class
LONGEST_WALK = 200
_MOST_PRODUCTS = 5e11  # in all the walks; a core does as many in about twenty seconds


def top_members(memberships: Matrix, share: float, lots: Matrix) -> Labels:
    """Formula 7, then only each class's likeliest share, rounded up, and those tied with it."""
    labels = source_classes.likeliest_class(memberships, lots)
    strengths = memberships.max(axis=1)
    ranked = strengths[np.lexsort((-strengths, labels))]
    _, own, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    kept = np.ceil(share * sizes * (1 - TOLERANCE)).astype(int)
    cuts = ranked[np.cumsum(sizes) - sizes + kept - 1]
    return np.where(strengths >= cuts[own] * (1 - TOLERANCE), labels, NO_CLASS)


def class_graph(labels: Labels, documents: Labels, classes: int) -> Matrix:
    """Section 5: how often each column directly follows each row, passing over the unclassed."""
    documents, labels = documents[labels != NO_CLASS], labels[labels != NO_CLASS]
    previous = np.where(np.diff(documents, prepend=-1), START, np.roll(labels, 1))
    follows = np.zeros((classes + 1, classes))
    np.add.at(follows, (previous, labels), 1)
    return follows


def after_history(follows: Matrix, placed: Sequence[int]) -> Matrix:
    """Figure 2: the edges of the initial class, once the placed classes are merged into it."""
    return np.asarray(follows[[START, *placed]].sum(axis=0))


@dataclass(frozen=True)
class Manifold(AllPairs, Greedy):
    name = "manifold"
    label = "HO"
    summary = "Next, the class of source sentences that best follows all so far"

    delta: float = bounded(0.6, 0.01)
    class_share: float = bounded(0.4, 0, 1, strict=True)
    shortest_walk: int = bounded(3, 1, LONGEST_WALK)
    longest_walk: int = bounded(25, 1, LONGEST_WALK)

    def __post_init__(self) -> None:
        super().__post_init__()
        if (shortest := self.shortest_walk) > self.longest_walk:
            raise InputError(f"shortest_walk is {shortest}, but longest_walk {self.longest_walk}")

    def check(self, analysis: Analysis) -> list[str]:
        notes, size, sources = super().check(analysis), len(analysis), len(analysis.source_places)
        steps = self.longest_walk + sum(range(self.shortest_walk, self.longest_walk + 1))
        if sources > (most := int((_MOST_PRODUCTS / steps / size) ** 0.5) - size):
            raise CannotOrder(
                f"it needs at most {max(most, 0):,} source sentences for {size} to order, or a "
                f"lower longest_walk, as it walks between all pairs, and there are {sources:,}"
            )
        return notes

    def scorer(self, analysis: Analysis, rng: np.random.Generator) -> tuple[Scorer, str]:
        size = len(analysis)
        length, labels = self._classes(analysis, rng)
        documents = np.array([place.document for place in analysis.source_places])
        follows, sizes = (
            class_graph(labels, documents, size),
            source_classes.class_sizes(labels, size),
        )

        def score(placed: Sequence[int], unplaced: Sequence[int]) -> Scores:
            counts = after_history(follows, placed)[list(unplaced)]
            does = "opens a document" + (" or follows a placed class" if placed else "")
            reason = f"This sentence's class {does} most often."
            parts = {
                "times it opens a document": follows[START, list(unplaced)],
                "source sentences in its class": sizes[list(unplaced)],
                "steps of the random walk": np.full(len(unplaced), float(length)),
            }
            if not counts.any():
                reason = f"No unplaced sentence has a class that {does}."
            return Scores("times it opens or follows the placed", counts, reason, parts)

        return score, "" if sizes.all() else source_classes.EMPTY_CLASS

    def _classes(self, analysis: Analysis, rng: np.random.Generator) -> tuple[int, Labels]:
        """The length of walk with the widest margin, and the source sentences' classes after it."""
        size, lengths = len(analysis), range(self.shortest_walk, self.longest_walk + 1)

        def every_walk() -> dict[int, Matrix]:
            step = one_step(jensen_shannon(analysis.vectors("counts")), self.delta)
            return {length: found[size:] for length, found in walks(step, size, lengths)}

        found = analysis.shared(("random walks", self.delta, lengths), every_walk)
        lots = rng.random((len(analysis.source_places), size))
        labels = {t: top_members(found[t], self.class_share, lots) for t in lengths}
        best = max(lengths, key=lambda t: round(margin(found[t][labels[t] != NO_CLASS]), 9))
        return best, labels[best]
