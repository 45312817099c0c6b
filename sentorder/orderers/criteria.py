"""The four criteria by which one segment of sentences may precede another.

Formula numbers are those of Bollegala, Okazaki and Ishizuka, "A Bottom-up Approach to Sentence
Ordering for Multi-document Summarization".
"""

from collections.abc import Sequence
from datetime import date, datetime
from functools import cached_property
from typing import TypeAlias

import numpy as np

from sentorder.text.analysis import Analysis, Place
from sentorder.text.similarity import Matrix

Segment: TypeAlias = tuple[int, ...]
Pair: TypeAlias = tuple[Segment, Segment]

CRITERIA = ("chronology", "topical", "precedence", "succession")


def day_of(when: date) -> int:
    return when.toordinal()


def compare_dates(first: date | None, second: date | None) -> int:
    """-1 if `first` is earlier, 1 if later, else 0. Times count only when both have one."""
    if first is None or second is None:
        return 0
    if isinstance(first, datetime) and isinstance(second, datetime):
        return (first > second) - (first < second)
    return int(np.sign(day_of(first) - day_of(second)))


class Criteria:
    """Scores pairs of segments from tables, one entry per pair of sentences, made once.

    `word_counts` and `day_distance` are the variants that the paper tried and set aside.
    """

    def __init__(
        self, analysis: Analysis, *, word_counts: bool = False, day_distance: bool = False
    ) -> None:
        self._analysis = analysis
        self._day_distance = day_distance
        self._similar = analysis.similarities("counts" if word_counts else "binary")

    def chronology(self, a: Segment, b: Segment) -> float:
        """Formula 8: was the last sentence of A published before the first of B?"""
        return float(self._published_before[a[-1], b[0]])

    def topical(self, a: Segment, b: Segment) -> float:
        """Formula 9: how like A is each sentence of B?"""
        return float(_block(self._similar.within, a, b).max(axis=0).mean())

    def precedence(self, a: Segment, b: Segment) -> float:
        """Formula 10: how like A is what stood before each sentence of B in its source?"""
        return float(_block(self._like_preceding, a, b).max(axis=0).mean())

    def succession(self, a: Segment, b: Segment) -> float:
        """Formula 11: how like B is what stood after each sentence of A in its source?"""
        return float(_block(self._like_following, b, a).max(axis=0).mean())

    def table(self, pairs: Sequence[Pair], names: Sequence[str] = CRITERIA) -> Matrix:
        """A row per pair and a column per named criterion (Figure 8)."""
        criteria = [getattr(self, name) for name in names]
        return np.array([[criterion(a, b) for criterion in criteria] for a, b in pairs])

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
            return 0.5 + 0.5 * (day_of(second) - day_of(first)) / self._days_spanned
        return 0.5 - 0.5 * compare_dates(first, second)

    @cached_property
    def _days_spanned(self) -> int:
        dates = (self._analysis.dates[place.document] for place in self._analysis.places if place)
        days = [day_of(when) for when in dates if when]
        return max(days) - min(days)

    @cached_property
    def _like_preceding(self) -> Matrix:
        return self._like_context(before=True)

    @cached_property
    def _like_following(self) -> Matrix:
        return self._like_context(before=False)

    def _like_context(self, *, before: bool) -> Matrix:
        """[i, j]: sentence i's best match among those on one side of j in j's source; else 0."""
        likeness = np.zeros_like(self._similar.within)
        for j, place in enumerate(self._analysis.places):
            if place is not None:
                span = self._analysis.source_span(place.document)
                side = span[: place.line] if before else span[place.line + 1 :]
                context = self._similar.to_sources[:, side.start : side.stop]
                likeness[:, j] = context.max(axis=1, initial=0)
        return likeness


def _block(matrix: Matrix, rows: Segment, columns: Segment) -> Matrix:
    return matrix.take(rows, axis=0).take(columns, axis=1)
