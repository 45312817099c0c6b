"""Tables in which each of our figures has the published one beside it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from sentorder.experiment.published import Figures, Paper
from sentorder.experiment.replication import Replication
from sentorder.report.render.blocks import Block
from sentorder.stats.undefined import Undefined
from sentorder.table import INTERVALS, Cell, Means, Number, Table, cell, figure

Cells: TypeAlias = Mapping[str, Mapping[str, Cell]]  # by row and column
OURS = "ours"
ONLY_A_PICTURE = "The paper gives it only as a picture, from which no value is read."


class Percent(Number):
    """To one decimal, as Li et al. write a share."""

    def _written(self, value: float, digits: int) -> str:
        return f"{figure(100 * value, 1)}%"


@dataclass(frozen=True)
class Exhibit:
    """One of a paper's results. `place` is where the paper has it, and `more` follows the table."""

    place: str
    table: Table
    more: Sequence[Block] = ()

    @property
    def has_ours(self) -> bool:
        ours = [n for n, name in enumerate(self.table.columns) if name.endswith(OURS)]
        cells = (row[n] for row in self.table.rows for n in ours)
        return bool(self.more) or any(isinstance(each, Number) for each in cells)


def numbers(figures: Figures, kind: type[Number] = Number, digits: int = 3) -> Cells:
    return {name: {c: kind(v, digits) for c, v in row.items()} for name, row in figures.items()}


def beside(name: str, title: str, paper: Paper, ours: Cells, theirs: Cells, first: str) -> Table:
    """The rows and columns are ours. A column that the paper has too is followed by its own."""
    published = {column for row in theirs.values() for column in row}
    columns: dict[str, list[Cell]] = {first: list(ours)}
    for column in next(iter(ours.values())):
        columns[f"{column}, {OURS}"] = [row[column] for row in ours.values()]
        if column in published:
            cells = [theirs.get(row, {}).get(column, "") for row in ours]
            columns[f"{column}, published ({paper.corpus})"] = cells
    return Table(name, title, "", list(columns), list(zip(*columns.values(), strict=True)))


def method_cells(
    found: Replication,
    methods: Sequence[str],
    means: Means,
    columns: Sequence[str],
    kind: type[Number] = Number,
) -> Cells:
    """A row for each method, even one without a score, and then any other row of `means`."""
    topics = len(found.design.corpus.topics)

    def shown(row: str, column: str) -> Cell:
        if row in methods and (why := found.why_unscored(row)):
            return why
        value, count = cell(means[row][column], kind=kind), means[row][column].count
        if isinstance(value, Undefined) or count == topics:
            return value
        return replace(value, count=count)

    rows = dict.fromkeys([*methods, *means])
    return {row: {column: shown(row, column) for column in columns} for row in rows}


def signed(
    found: Replication, table: Table, methods: Sequence[str], notes: Sequence[str] = ()
) -> Table:
    legend = f"{INTERVALS} Where a mean rests on only some of the topics, n says how many."
    return found.signed(replace(table, notes=notes, legend=legend), methods)
