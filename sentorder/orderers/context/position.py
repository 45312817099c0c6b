"""A baseline: order by place in the article, then by publication date."""

import math
from dataclasses import dataclass

import numpy as np

from sentorder.errors import CannotOrder
from sentorder.orderers.base import Arrangement, Orderer, Step
from sentorder.orderers.bottom_up.chronological import chronological_order
from sentorder.text.analysis import Analysis


@dataclass(frozen=True)
class Position(Orderer):
    name = "position"
    label = "POS"
    summary = "By place in the article, then by publication date"
    reads = "places"

    def check(self, analysis: Analysis) -> list[str]:
        notes = super().check(analysis)
        if all(_line(analysis, number) == math.inf for number in range(len(analysis))):
            raise CannotOrder(
                "it needs to know where the sentences stand in their documents, but none has an "
                "index or is found in a document's text"
            )
        return notes

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        notes = self.check(analysis)
        lines = [_line(analysis, number) for number in range(len(analysis))]
        placed = [(line, p.document) for line, p in zip(lines, analysis.places, strict=True) if p]
        if any(line == math.inf for line, _ in placed):
            notes.append("Sentences whose place in their document is unknown are put last.")
        undated = [(line, number) for line, number in placed if analysis.dates[number] is None]
        if any(a == b and one != other for a, one in undated for b, other in placed):
            notes.append("At the same place, documents without a date come last, in random order.")
        # The sort is stable, so sentences on the same line stay in the order of their dates.
        order = sorted(chronological_order(analysis, rng), key=lines.__getitem__)
        steps = [_step(analysis, tuple(order[:rank]), n, lines[n]) for rank, n in enumerate(order)]
        return Arrangement(order, steps, notes)


def _line(analysis: Analysis, number: int) -> float:
    """Infinite if unknown: the analysis then gives a line just past the document's end."""
    place = analysis.places[number]
    if place is None:
        return math.inf
    given = analysis.sentences[number].index is not None
    found = place.line < len(analysis.documents[place.document].sentences)
    return place.line if given or found else math.inf


def _step(analysis: Analysis, before: tuple[int, ...], number: int, line: float) -> Step[int]:
    place = analysis.places[number]
    if place is None:
        return Step(before, (number,), reason="It has no source.")
    origin = analysis.cited(place)
    if line == math.inf:
        return Step(before, (number,), reason=f"Its place in {origin} is unknown.")
    values = {"place in the document": line + 1.0}
    return Step(before, (number,), values, f"Sentence {place.line + 1} of {origin}.")
