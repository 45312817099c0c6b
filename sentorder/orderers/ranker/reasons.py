"""How sure the ranker is of each join, and what drove it."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence

import numpy as np

from sentorder.orderers.base import Step
from sentorder.orderers.ranker.model import Beliefs

CONFIDENCE = "confidence"
_WORTH_NAMING = 0.1  # in log odds


def steps_of(beliefs: Beliefs, order: Sequence[int], pinned: Collection[int]) -> list[Step[int]]:
    """`pinned` holds the places whose sentence is there by the user's wish.

    Each step's values are its confidence, then each family's part of the log odds that the two
    stand this way round; for the opening, that it precedes the others.
    """
    first, steps = order[0], []
    sure = [beliefs.opens[first], *beliefs.confidence(order)]
    for place, number in enumerate(order):
        parts = {
            family: float(
                lead[order[place - 1], number] if place else lead[first, order[1:]].mean()
            )
            for family, lead in beliefs.lead_by_family.items()
        }
        if place in pinned:
            reason = "You pinned this; the figures are the model's own view of it."
        elif place:
            reason = f"This way round{_drivers(parts)} {_bond(beliefs, order[place - 1], number)}"
        else:
            reason = f"Ahead of the rest{_drivers(parts)}"
        values = {CONFIDENCE: float(sure[place]), **parts}
        steps.append(Step(tuple(order[:place]), (number,), values, reason.strip()))
    return steps


def _strongest(parts: Mapping[str, float], sign: int, most: int) -> str:
    strong = (family for family, part in parts.items() if sign * part >= _WORTH_NAMING)
    return " and by ".join(sorted(strong, key=lambda family: -sign * parts[family])[:most])


def _drivers(parts: Mapping[str, float]) -> str:
    pro, contra = _strongest(parts, 1, 2), _strongest(parts, -1, 1)
    lead = f" by {pro}" if pro else " for no strong reason"
    return f"{lead}, in spite of {contra}." if contra else f"{lead}."


def _bond(beliefs: Beliefs, before: int, after: int) -> str:
    """What makes this successor likelier than the average one."""
    if beliefs.signals.size == 2:  # there is no other successor to compare with
        return ""
    parts: dict[str, float] = defaultdict(float)
    for ((family, _), table), weight in zip(
        beliefs.signals.bonds.items(), beliefs.weights.follows, strict=False
    ):
        parts[family] += weight * (table[before, after] - np.delete(table[before], before).mean())
    binding = _strongest(parts, 1, 2)
    return f"The two are bound by {binding}." if binding else "Nothing binds the two closely."
