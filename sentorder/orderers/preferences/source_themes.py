"""Themes: for each sentence to order, the source sentences that say much the same.

Barzilay, Elhadad and McKeown (2001) get theirs from a summarizer. Here they are rebuilt around
the sentences that it would have produced.
"""

import numpy as np

from sentorder.text.analysis import Analysis, Place

THEME_SIMILARITY = 0.3


def themes_of(analysis: Analysis, least: float) -> list[list[Place]]:
    """Each sentence's own place, and those of the source sentences that are most like it.

    A source sentence that is equally like several joins all their themes.
    """

    def compute() -> list[list[Place]]:
        likeness = analysis.similarities("tfidf").to_sources
        belongs = (likeness == likeness.max(axis=0)) & (likeness >= least)
        return [
            sorted({analysis.source_places[n] for n in np.flatnonzero(row)} | {own}) if own else []
            for row, own in zip(belongs, analysis.places, strict=True)
        ]

    return analysis.shared((__name__, least), compute)
