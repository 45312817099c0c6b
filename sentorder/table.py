"""The one kind of table. The page, HTML, plain text, CSV and LaTeX are all drawn from it."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, TypeAlias

from sentorder.stats.bootstrap import Estimate
from sentorder.stats.jackknife import Judged
from sentorder.stats.undefined import Undefined

UNDEFINED = "undefined"
INTERVALS = (
    "In brackets: 95% bootstrap intervals over groups of topics, where 3 or more do not all agree."
)


def figure(value: float | None, digits: int = 3) -> str:
    """A half is rounded away from 0, as people and the charts round it."""
    return UNDEFINED if value is None else f"{round(value * (1 + 1e-12), digits) + 0.0:.{digits}f}"


def figure_among(value: float, others: Iterable[float], digits: int = 2) -> str:
    """For a measure on any scale: with a power of ten if all would be 0, or too long to read."""
    largest = max(map(abs, [value, *others]))
    is_plain = largest < 1e-100 or 0.5 / 10**digits <= largest < 1e7
    return figure(value, digits) if is_plain else f"{value:.{digits}e}"


@dataclass(frozen=True)
class Number:
    """`count` is set where it rests on fewer values than the rest of its row.

    Figures in one column that share a letter of their `ties` are not shown to differ.
    """

    value: float
    digits: int = 3
    low: float | None = None
    high: float | None = None
    count: int | None = None
    ties: str = ""

    def __str__(self) -> str:
        return self._written(self.value, self.digits)

    @property
    def detail(self) -> str:
        parts = [] if self.count is None else [f"n={self.count}"]
        if self.low is not None and self.high is not None:
            digits = 2 if self.high - self.low >= 0.01 else max(2, self.digits)
            parts.insert(
                0, f"[{self._written(self.low, digits)}, {self._written(self.high, digits)}]"
            )
        return " ".join(parts)

    def _written(self, value: float, digits: int) -> str:
        if self.low is None or self.high is None:
            return figure(value, digits)
        return figure_among(value, [self.low, self.high], digits)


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


# A bare float is for tables that only programs read. None is a dash, or to a program a gap.
Cell: TypeAlias = str | int | float | Number | Undefined | None
Means: TypeAlias = Mapping[str, Mapping[str, Estimate]]  # by row and column


def cell(
    found: Judged | Estimate | float | Undefined, digits: int = 3, kind: type[Number] = Number
) -> Number | Undefined:
    if isinstance(found, Undefined):
        return found
    found = found.estimate() if isinstance(found, Judged) else found
    if not isinstance(found, Estimate):
        return kind(found, digits)
    if found.mean is None:
        return Undefined("no topic has a value for it")
    return kind(found.mean, digits, found.low, found.high)


def mean_cells(row: Collection[Estimate], digits: int = 3) -> list[Cell]:
    """A cell with fewer values than its row's most says how many."""
    most = max(found.count for found in row)
    return [
        replace(shown, count=found.count)
        if isinstance(shown := cell(found, digits), Number) and found.count < most
        else shown
        for found in row
    ]


@dataclass(frozen=True)
class Table:
    """`name` is that of its files. `finding` says what it shows or, if it has no rows, why not.

    `texts` are the orderings that its rows are about, if they are. `signature` is set where it
    was made from other data than the figures around it. `legend` says how to read its cells.
    """

    name: str
    title: str
    finding: str
    columns: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    texts: Sequence[int] = ()
    signature: str = ""
    legend: str = ""

    @classmethod
    def of_records(cls, records: Sequence[Mapping[str, Cell]]) -> "Table":
        columns = list(dict.fromkeys(key for record in records for key in record))
        return cls("", "", "", columns, [list(map(record.get, columns)) for record in records])

    @classmethod
    def of_means(
        cls, title: str, means: Means, notes: Sequence[str] = (), digits: int = 2
    ) -> "Table":
        """An experiment's table: each row has its name, its number of topics and its means."""
        rows = [
            [name, max(each.count for each in row.values()), *mean_cells(row.values(), digits)]
            for name, row in means.items()
        ]
        columns = ["", "n", *next(iter(means.values()), ())]
        return cls("", title, "", columns, rows, list(notes), legend=INTERVALS)

    @property
    def means(self) -> Means:
        """The reverse of `of_means`."""

        def estimate(found: Cell, most: Any) -> Estimate:
            if not isinstance(found, Number):
                return Estimate()
            return Estimate(found.value, found.low, found.high, found.count or most)

        return {
            str(name): {c: estimate(e, most) for c, e in zip(self.columns[2:], row, strict=True)}
            for name, most, *row in self.rows
        }

    def to_json(self) -> dict[str, Any]:
        """Of a table of means, in the form that a study stores."""
        rows = {name: {c: asdict(e) for c, e in row.items()} for name, row in self.means.items()}
        return {"title": self.title, "rows": rows, "notes": self.notes, "signature": self.signature}

    @classmethod
    def from_json(cls, value: Mapping[str, Any]) -> "Table":
        means = {n: {c: Estimate(**e) for c, e in row.items()} for n, row in value["rows"].items()}
        table = cls.of_means(value["title"], means, value["notes"])
        return replace(table, signature=value["signature"])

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
        return [*why, *filter(None, [self.legend]), *self.notes]

    def is_text(self, column: int) -> bool:
        return any(isinstance(row[column], str) and row[column] for row in self.rows)
