"""Chronological ordering augmented with cohesion (Barzilay, Elhadad and McKeown 2001, 5.1)."""

from bisect import bisect_right
from collections.abc import Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from sentorder.orderers.base import Arrangement, Orderer, Step, bounded
from sentorder.orderers.bottom_up.chronological import UNDATED_LAST, documents_by_date
from sentorder.orderers.preferences.source_themes import THEME_SIMILARITY, themes_of
from sentorder.orderers.preferences.topical_segments import segment_starts
from sentorder.text.analysis import Analysis, Place
from sentorder.text.similarity import Matrix


def relatedness(themes: Sequence[Sequence[Place]], starts: Sequence[Sequence[int]]) -> Matrix:
    """#AB+ / #AB: of two themes' pairs of sentences in one text, the share in one segment.

    It is 0 for themes that never meet, and between a theme and itself.
    """
    in_text = _pairs([[place.document for place in theme] for theme in themes])
    in_segment = _pairs(
        [[(text, bisect_right(starts[text], line)) for text, line in theme] for theme in themes]
    )
    ratios: Matrix = in_segment / np.maximum(in_text, 1)
    np.fill_diagonal(ratios, 0)
    return ratios


def _pairs(themes: Sequence[Sequence[Hashable]]) -> Matrix:
    """[a, b]: the pairs of equal keys, one from each theme."""
    keys = dict.fromkeys(key for theme in themes for key in theme)
    columns = {key: column for column, key in enumerate(keys)}
    counts = np.zeros((len(themes), len(columns)))
    for row, theme in enumerate(themes):
        for key in theme:
            counts[row, columns[key]] += 1
    return counts @ counts.T


@dataclass(frozen=True)
class Themes(Orderer):
    name = "themes"
    label = "THM"
    summary = "By date of first report, keeping related themes together"

    theme_similarity: float = bounded(THEME_SIMILARITY, 0, 1, strict=True)
    relatedness: float = bounded(0.6, 0, 1)
    segment_window: int = bounded(3, 1)

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        notes = self.check(analysis)
        themes = themes_of(analysis, self.theme_similarity)
        ratios = relatedness(themes, segment_starts(analysis, self.segment_window))
        blocks = sparse.csgraph.connected_components(ratios > self.relatedness, directed=False)[
            1
        ].tolist()

        # Section 3.2.1: a theme's time stamp is its first report, by date and then by line.
        rank = {number: rank for rank, number in enumerate(documents_by_date(analysis, rng))}

        def time(place: Place | None) -> tuple[int, int]:
            return (rank[place.document], place.line) if place else (len(rank), 0)

        stamps = [min(theme, key=time, default=None) for theme in themes]
        by_time = sorted(rng.permutation(len(themes)).tolist(), key=lambda n: time(stamps[n]))
        block_order = list(dict.fromkeys(blocks[number] for number in by_time))
        order = sorted(by_time, key=lambda number: block_order.index(blocks[number]))

        steps = []
        for position, number in enumerate(order):
            opens = position == 0 or blocks[order[position - 1]] != blocks[number]
            values = {
                "block": block_order.index(blocks[number]) + 1.0,
                "sentences in its theme": float(len(themes[number])),
                "highest relatedness": float(ratios[number].max()),
            }
            reason = _reason(analysis, stamps[number], opens=opens)
            steps.append(Step(tuple(order[:position]), (number,), values, reason))
        used = {stamp.document for stamp in stamps if stamp}
        if len(used) > 1 and any(analysis.dates[number] is None for number in used):
            notes.append(UNDATED_LAST)
        return Arrangement(order, steps, [*notes, analysis.analyzer.caveat])


def _reason(analysis: Analysis, stamp: Place | None, *, opens: bool) -> str:
    if stamp is None:
        return "This sentence has no source, so it goes to the end."
    role = "opens the earliest block left" if opens else "is the earliest left in its block"
    where = f"{analysis.cited(stamp)}, line {stamp.line + 1}"
    return f"This sentence {role}. Its theme is first reported in {where}."
