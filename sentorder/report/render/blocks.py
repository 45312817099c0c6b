"""What a report is made of, and how figures that rest on grades are written in it."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, TypeAlias

from sentorder.stats.bootstrap import Estimate
from sentorder.stats.jackknife import Judged
from sentorder.stats.undefined import Undefined
from sentorder.table import Number, Range, Table, figure

AT_LARGE = (
    "In brackets: 95% intervals for readers at large, with topics and judges both as samples. "
    "“These judges” takes only the topics as a sample."
)


def interval(found: Estimate, digits: int = 2) -> str:
    if found.low is None:
        return "no interval"
    return f"[{figure(found.low, digits)}, {figure(found.high, digits)}]"


def stated(found: Judged, *, at_large: bool = True) -> str:
    """`0.62 [0.50, 0.74]`, to stand in a sentence."""
    ends = found.estimate(at_large=at_large)
    words = figure(found.value, 2) + ("" if ends.low is None else f" {interval(ends)}")
    return words.replace("-", "−").replace(" ", "\N{NO-BREAK SPACE}")


def interval_notes(found: Iterable[object]) -> list[str]:
    """What the brackets are, and why some figures have none."""
    lacking = (each.at_large for each in found if isinstance(each, Judged))
    reasons = dict.fromkeys(why.reason for why in lacking if isinstance(why, Undefined))
    return [*(f"Where a figure has no interval, {reason}." for reason in reasons), AT_LARGE]


def these_judges_cell(found: Judged | Undefined) -> Number | Undefined:
    if isinstance(found, Undefined):
        return found
    if isinstance(ends := found.these_judges, Undefined):
        return ends
    if ends.low is None:
        return Undefined("it is the same on every topic")
    return Range(found.value, 2, ends.low, ends.high)


@dataclass(frozen=True)
class Figure:
    """An Altair chart, or None with the reason in `finding`."""

    name: str
    title: str
    finding: str
    chart: Any | None


Block: TypeAlias = Table | Figure
