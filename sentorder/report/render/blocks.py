"""What a report is made of. The page, the HTML, the CSV and the LaTeX all draw these."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from sentorder.experiment.tables import Table
from sentorder.stats.bootstrap import Estimate
from sentorder.stats.jackknife import Judged
from sentorder.stats.undefined import Undefined

UNDEFINED = "undefined"
INTERVALS = (
    "In brackets: 95% bootstrap intervals over groups of topics, where 3 or more do not all agree."
)
AT_LARGE = (
    "In brackets: 95% intervals for readers at large, with topics and judges both as samples. "
    "“These judges” takes only the topics as a sample."
)


def figure(value: float | None, digits: int = 3) -> str:
    """A half is rounded away from 0, as people and the charts round it."""
    return UNDEFINED if value is None else f"{round(value * (1 + 1e-12), digits) + 0.0:.{digits}f}"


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


@dataclass(frozen=True)
class Number:
    """`count` is set where it rests on fewer values than the rest of its row."""

    value: float
    digits: int = 3
    low: float | None = None
    high: float | None = None
    count: int | None = None

    def __str__(self) -> str:
        return self._written(self.value, self.digits)

    @property
    def detail(self) -> str:
        parts = [] if self.count is None else [f"n={self.count}"]
        if self.low is not None and self.high is not None:
            parts.insert(0, f"[{self._written(self.low, 2)}, {self._written(self.high, 2)}]")
        return " ".join(parts)

    def _written(self, value: float, digits: int) -> str:
        return figure(value, digits)


class Share(Number):
    def _written(self, value: float, digits: int) -> str:
        return f"{figure(100 * value, 0)}%"


class Range(Number):
    """Only the interval, beside a cell that has the value."""

    def __str__(self) -> str:
        return super().detail

    @property
    def detail(self) -> str:
        return ""


class PValue(Number):
    def _written(self, value: float, digits: int) -> str:
        if value < 0.001:
            return "<0.001"
        # Rounded to 0.050, a p would not show on which side of the level it lies.
        return f"{value:.5f}" if f"{value:.3f}" == "0.050" else f"{value:.3f}"


Cell: TypeAlias = str | int | Number | Undefined


def cell(
    found: Judged | Estimate | float | Undefined, digits: int = 3, kind: type[Number] = Number
) -> Number | Undefined:
    if isinstance(found, Undefined):
        return found
    found = found.estimate() if isinstance(found, Judged) else found
    if not isinstance(found, Estimate):
        return kind(found, digits)
    if found.mean is None:
        return Undefined("no topic counts towards it")
    return kind(found.mean, digits, found.low, found.high)


def these_judges_cell(found: Judged | Undefined) -> Number | Undefined:
    if isinstance(found, Undefined):
        return found
    if isinstance(ends := found.these_judges, Undefined):
        return ends
    if ends.low is None:
        return Undefined("it is the same on every topic")
    return Range(found.value, 2, ends.low, ends.high)


def p_cell(p: float | Undefined) -> Number | Undefined:
    return cell(p, kind=PValue)


def p_text(p: float) -> str:
    return f"p = {PValue(p)}".replace("= <", "< ")


@dataclass(frozen=True)
class Sheet:
    """A table. `finding` says what it shows or, if it has no rows, why not.

    `texts` are the orderings that its rows are about, if they are. `signature` is set where it
    was made from other data than the figures around it.
    """

    name: str
    title: str
    finding: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    texts: Sequence[int] = ()
    signature: str = ""

    @property
    def reasons(self) -> list[str]:
        found = (c.reason for row in self.rows for c in row if isinstance(c, Undefined))
        return list(dict.fromkeys(found))

    def mark(self, undefined: Undefined) -> str:
        """Ties a cell to its footnote, if there are several."""
        reasons = self.reasons
        return f"{UNDEFINED} ({reasons.index(undefined.reason) + 1})" if reasons[1:] else UNDEFINED

    @property
    def footnotes(self) -> list[str]:
        why = [f"{self.mark(Undefined(r)).capitalize()}: {r}." for r in self.reasons]
        return [*why, *self.notes]

    def is_text(self, column: int) -> bool:
        return any(isinstance(row[column], str) and row[column] for row in self.rows)


@dataclass(frozen=True)
class Figure:
    """An Altair chart, or None with the reason in `finding`."""

    name: str
    title: str
    finding: str
    chart: Any | None


Block: TypeAlias = Sheet | Figure


def sheet_of(name: str, table: Table, finding: str = "", digits: int = 3) -> Sheet:
    """An experiment's table. A cell with fewer values than its row's most says how many."""
    rows: list[list[Cell]] = []
    for row, cells in table.rows.items():
        most = max(found.count for found in cells.values())
        shown = [
            Number(e.mean, digits, e.low, e.high, e.count if e.count < most else None)
            if e.mean is not None
            else cell(e)
            for e in map(cells.__getitem__, table.columns)
        ]
        rows.append([row, most, *shown])
    columns, notes = ["", "n", *table.columns], [INTERVALS, *table.notes]
    return Sheet(name, table.title, finding, columns, rows, notes, signature=table.signature)
