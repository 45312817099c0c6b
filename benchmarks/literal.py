"""The first paper's method written down as it reads, to be timed against the package's.

Words are analysed once, by the package. The sentences must be lines of dated documents.
"""

import math
from collections.abc import Callable, Sequence
from statistics import fmean

import numpy as np
from sklearn.svm import SVC

from sentorder.orderers.bottom_up.svm import GAMMA, C
from sentorder.orderers.shared.criteria import compare_dates
from sentorder.orderers.shared.segments import Pair, Segment
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import DECIMALS, Matrix


def cosine(x: set[str], y: set[str]) -> float:
    return round(len(x & y) / math.sqrt(len(x) * len(y)), DECIMALS) if x and y else 0.0


class LiteralCriteria:
    def __init__(self, analysis: Analysis) -> None:
        self.dates = analysis.dates
        self.places = [place for place in analysis.places if place]
        assert len(self.places) == len(analysis)
        self.words = [set(words) for words in analysis.words]
        self.sources = [
            [set(analysis.source_words[line]) for line in analysis.source_span(document)]
            for document in range(len(analysis.documents))
        ]

    def chronology(self, a: Segment, b: Segment) -> float:
        """Formula 8."""
        last, first = self.places[a[-1]], self.places[b[0]]
        if last.document == first.document:
            return float(last.line < first.line)
        return 0.5 - 0.5 * compare_dates(self.dates[last.document], self.dates[first.document])

    def topical(self, a: Segment, b: Segment) -> float:
        """Formula 9."""
        return fmean(self.best(a, [self.words[j]]) for j in b)

    def precedence(self, a: Segment, b: Segment) -> float:
        """Formula 10."""
        places = [self.places[j] for j in b]
        return fmean(self.best(a, self.sources[document][:line]) for document, line in places)

    def succession(self, a: Segment, b: Segment) -> float:
        """Formula 11."""
        places = [self.places[i] for i in a]
        return fmean(self.best(b, self.sources[document][line + 1 :]) for document, line in places)

    def best(self, segment: Segment, texts: Sequence[set[str]]) -> float:
        return max((cosine(self.words[n], text) for n in segment for text in texts), default=0.0)

    def table(self, pairs: Sequence[Pair]) -> Matrix:
        criteria = (self.chronology, self.topical, self.precedence, self.succession)
        return np.array([[criterion(a, b) for criterion in criteria] for a, b in pairs])


def training_rows(analysis: Analysis, order: Segment) -> Matrix:
    """Figures 7 and 8: each pair of segments that meet at a cut, then its mirror."""
    pairs = []
    for cut in range(1, len(order)):
        for start in range(cut):
            for stop in range(cut + 1, len(order) + 1):
                a, b = order[start:cut], order[cut:stop]
                pairs += [(a, b), (b, a)]
    return LiteralCriteria(analysis).table(pairs)


def exact_fit(rows: Matrix) -> SVC:
    """libsvm on every row. It is spared the refits that Platt's posterior would take."""
    return SVC(kernel="rbf", C=C, gamma=GAMMA).fit(rows, np.arange(len(rows)) % 2 == 0)


def rescoring_every_pair(
    size: int, strength: Callable[[Sequence[Pair]], Matrix], rng: np.random.Generator
) -> Segment:
    """Algorithm 1."""
    segments: list[Segment] = [(number,) for number in range(size)]
    while len(segments) > 1:
        pairs = [(a, b) for a in segments for b in segments if a != b]
        scores = strength(pairs).round(DECIMALS)
        best = np.flatnonzero(scores == scores.max())
        a, b = pairs[best[rng.integers(len(best))]]
        segments = [a + b if segment == a else segment for segment in segments if segment != b]
    return segments[0]
