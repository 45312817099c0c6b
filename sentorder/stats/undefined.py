"""What a statistic gives when it has no value."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Undefined:
    """`reason` says why, and what would define it."""

    reason: str
