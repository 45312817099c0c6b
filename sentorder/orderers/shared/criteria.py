"""The four criteria by which one segment of sentences may precede another.

Formula numbers are those of Bollegala, Okazaki and Ishizuka, "A Bottom-up Approach to Sentence
Ordering for Multi-document Summarization".
"""

from collections.abc import Sequence
from datetime import date, datetime
from functools import cached_property

import numpy as np

from sentorder.orderers.shared.segments import Pair, Segments, mean_of_best
from sentorder.text.analysis import Analysis, Place
from sentorder.text.similarity import Matrix

CRITERIA = ("chronology", "topical", "precedence", "succession")


def compare_dates(first: date | None, second: date | None) -> int:
    """-1 if `first` is earlier, 1 if later, else 0. Times count only when both have one."""
    if first is None or second is None:
        return 0
    if isinstance(first, datetime) and isinstance(second, datetime):
        return (first > second) - (first < second)
    return int(np.sign(first.toordinal() - second.toordinal()))


def like_context(analysis: Analysis, to_sources: Matrix, *, before: bool) -> Matrix:
    """[i, j]: sentence i's best match among those on one side of j in j's source; else 0."""
    likeness = np.zeros((len(analysis), len(analysis)))
    for j, place in enumerate(analysis.places):
        if place is not None:
            span = analysis.source_span(place.document)
            side = span[: place.line] if before else span[place.line + 1 :]
            likeness[:, j] = to_sources[:, side.start : side.stop].max(axis=1, initial=0)
    return likeness


class Criteria:
    """Scores many pairs of segments at once, from tables with an entry per pair of sentences.

    `word_counts` and `day_distance` are the variants that the paper tried and set aside.
    """

    def __init__(
        self, analysis: Analysis, *, word_counts: bool = False, day_distance: bool = False
    ) -> None:
        self._analysis = analysis
        self._day_distance = day_distance
        self._similar = analysis.similarities("counts" if word_counts else "binary")

    def chronology(self, a: Segments, b: Segments) -> Matrix:
        """Formula 8: was the last sentence of A published before the first of B?"""
        return np.asarray(self._published_before[a.last, b.first])

    def topical(self, a: Segments, b: Segments) -> Matrix:
        """Formula 9: how like A is each sentence of B?"""
        return mean_of_best(self._similar.within, best_in=a, mean_over=b)

    def precedence(self, a: Segments, b: Segments) -> Matrix:
        """Formula 10: how like A is what stood before each sentence of B in its source?"""
        return mean_of_best(self._like_preceding, best_in=a, mean_over=b)

    def succession(self, a: Segments, b: Segments) -> Matrix:
        """Formula 11: how like B is what stood after each sentence of A in its source?"""
        return mean_of_best(self._like_following, best_in=b, mean_over=a)

    def table(self, pairs: Sequence[Pair], names: Sequence[str] = CRITERIA) -> Matrix:
        """A row per pair and a column per named criterion (Figure 8)."""
        a, b = (Segments(side) for side in zip(*pairs, strict=True))
        return np.column_stack([getattr(self, name)(a, b) for name in names])

    @cached_property
    def _published_before(self) -> Matrix:
        places = self._analysis.places
        return np.array([[self._chronology(a, b) for b in places] for a in places])

    def _chronology(self, a: Place | None, b: Place | None) -> float:
        if a is None or b is None:
            return 0.5
        if a.document == b.document:
            return float(a.line < b.line)
        first, second = self._analysis.dates[a.document], self._analysis.dates[b.document]
        if self._day_distance and first and second and self._days_spanned:
            return 0.5 + 0.5 * (second.toordinal() - first.toordinal()) / self._days_spanned
        return 0.5 - 0.5 * compare_dates(first, second)

    @cached_property
    def _days_spanned(self) -> int:
        dates = (self._analysis.dates[place.document] for place in self._analysis.places if place)
        days = [when.toordinal() for when in dates if when]
        return max(days) - min(days)

    @cached_property
    def _like_preceding(self) -> Matrix:
        return like_context(self._analysis, self._similar.to_sources, before=True)

    @cached_property
    def _like_following(self) -> Matrix:
        return like_context(self._analysis, self._similar.to_sources, before=False)
