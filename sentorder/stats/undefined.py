"""What a statistic gives when it has no value."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Undefined:
    """`reason` says why, and what would define it."""

    reason: str


def part_of(found: object, name: str) -> Any:
    """A field of a result, which is undefined if the result is."""
    return found if isinstance(found, Undefined) else getattr(found, name)
