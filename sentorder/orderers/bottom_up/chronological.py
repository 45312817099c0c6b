"""Order by publication date, then by place in the article."""

import math
from dataclasses import dataclass
from datetime import datetime

import numpy as np

from sentorder.orderers.base import Arrangement, Orderer, Step
from sentorder.text.analysis import Analysis

UNDATED_LAST = "Documents without a date are put last, in random order."


def lacks_dates(analysis: Analysis) -> bool:
    """Whether the sentences come from several documents, and one of those has no date."""
    used = {place.document for place in analysis.places if place}
    return len(used) > 1 and any(analysis.dates[number] is None for number in used)


def documents_by_date(analysis: Analysis, rng: np.random.Generator) -> list[int]:
    """Document numbers, earliest first and undated last, with ties shuffled."""
    dates = analysis.dates
    days = [math.inf if when is None else when.toordinal() for when in dates]
    ranked: list[int] = sorted(rng.permutation(len(dates)).tolist(), key=days.__getitem__)
    # Documents with a time swap among their own slots; those with only a day stay as drawn.
    slots = [slot for slot, number in enumerate(ranked) if isinstance(dates[number], datetime)]
    timed = sorted((ranked[slot] for slot in slots), key=lambda number: str(dates[number]))
    for slot, number in zip(slots, timed, strict=True):
        ranked[slot] = number
    return ranked


def chronological_order(analysis: Analysis, rng: np.random.Generator) -> list[int]:
    """Sentence numbers by date and line; those without a source come last."""
    rank = {number: rank for rank, number in enumerate(documents_by_date(analysis, rng))}
    keys = [(rank[p.document], p.line) if p else (len(rank), 0) for p in analysis.places]
    shuffled: list[int] = rng.permutation(len(analysis)).tolist()
    return sorted(shuffled, key=keys.__getitem__)


@dataclass(frozen=True)
class Chronological(Orderer):
    name = "chronological"
    label = "CHR"
    summary = "By publication date, then by place in the article"
    reads = "places"

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        notes = self.check(analysis)
        if lacks_dates(analysis):
            notes.append(UNDATED_LAST)
        order = chronological_order(analysis, rng)
        steps = [
            Step(tuple(order[:rank]), (number,), reason=_origin(analysis, number))
            for rank, number in enumerate(order)
        ]
        return Arrangement(order, steps, notes)


def _origin(analysis: Analysis, number: int) -> str:
    at = analysis.places[number]
    return f"Sentence {at.line + 1} of {analysis.cited(at)}." if at else "It has no source."
