"""What delimited text and a workbook's sheet both come down to, and how large that may be."""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from sentorder.errors import InputError

MOST_ROWS = 2**20  # these two are Excel's own
MOST_COLUMNS = 2**14
MOST_CELLS = 20_000_000
WHOLE_ROW = -1


class Record(NamedTuple):
    number: int
    cells: list[str]
    faults: Mapping[int, str]  # by the cell's index, or WHOLE_ROW


def filled(records: Iterable[Record], name: str) -> Iterator[Record]:
    """The records that hold anything. Empty ones count to the limits, as they cost time too."""
    cells = 0
    for record in records:
        cells += len(record.cells)
        for size, most, what in (
            (record.number, MOST_ROWS, "rows"),
            (len(record.cells), MOST_COLUMNS, "columns"),
            (cells, MOST_CELLS, "cells"),
        ):
            if size > most:
                raise InputError.at(
                    f"{name}, row {record.number}",
                    f"the table has more than {most:,} {what}, "
                    "empty ones included; copy what is needed to a new file",
                )
        if record.faults or any(record.cells):
            yield record


def tidy(cell: str) -> str:
    """Without stray space, or the apostrophe that keeps an exported cell from being a formula."""
    cell = cell.strip().strip("\ufeff\u200b").strip()
    if cell.startswith("'") and cell[1:].lstrip().startswith(("=", "+", "-", "@")):
        cell = cell[1:].lstrip()
    return cell.replace("\r\n", "\n").replace("\r", "\n")


def mended(cell: str) -> str:
    """Escapes can spell what no text may hold: a zero byte, or half a character."""
    return tidy(
        cell.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")
    )
