"""Tables as HTML, plain text and CSV, in which text stays text."""

import math
import re

import pandas as pd

from sentorder.report.render.html import Html, tag
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, Number, Table
from sentorder.wording import CONTROL

BYTE_ORDER_MARK = "\ufeff"  # without it, Excel would misread a file of UTF-8


def written(table: Table, cell: Cell) -> str:
    if cell is None:
        return "–"
    if isinstance(cell, Undefined):
        return table.mark(cell)
    return f"{cell:,}" if isinstance(cell, int) else str(cell)


def table_html(table: Table) -> Html:
    """The table alone; its title and footnotes are the caller's to place."""

    def content(cell: Cell) -> Html:
        text = written(table, cell)
        if isinstance(cell, Undefined):
            return tag("small", text, title=cell.reason)
        if isinstance(cell, Number):
            parts = [tag("b", text), tag("small", cell.detail)] if cell.detail else [text]
            parts[1:1] = [tag("sup", cell.ties)] * bool(cell.ties)
            return Html(tag("span", *parts).replace("-", "−"))
        return tag("bdi", text)

    styles = [".so-words" if table.is_text(n) else ".so-number" for n in range(len(table.columns))]
    head = (
        tag(f"th{s}", name, scope="col") if name else tag("td")
        for s, name in zip(styles, table.columns, strict=True)
    )
    rows = (
        tag("tr", *(tag(f"td{s}", content(cell)) for s, cell in zip(styles, row, strict=True)))
        for row in table.rows
    )
    whole = tag("table", tag("thead", tag("tr", *head)), tag("tbody", *rows))
    return tag("div.so-table", whole, tabindex="0")  # so that keys can scroll a wide one


def table_text(table: Table) -> str:
    def text(cell: Cell) -> str:
        detail = cell.detail if isinstance(cell, Number) else ""
        return " ".join(f"{written(table, cell)} {detail}".split())

    rows = [list(table.columns), *([text(cell) for cell in row] for row in table.rows)]
    formats = [
        f"{'<' if table.is_text(number) else '>'}{max(map(len, column))}"
        for number, column in enumerate(zip(*rows, strict=True))
    ]
    lines = ["  ".join(map(format, row, formats)).rstrip() for row in rows] if table.rows else []
    lines = [*filter(None, [table.title, table.finding]), *lines, *table.footnotes]
    return "\n".join(CONTROL.sub("\ufffd", line) for line in lines)


def table_frame(table: Table, reasons: str = "undefined because") -> pd.DataFrame:
    """At full precision. The ends of an interval get columns, and so do reasons for gaps."""
    columns: dict[str, list[object]] = {}
    for number, name in enumerate(table.columns):
        name, cells = name or "row", [row[number] for row in table.rows]
        columns[name] = [
            math.nan if isinstance(c, Undefined) else c.value if isinstance(c, Number) else c
            for c in cells
        ]
        for part in ("low", "high", "count", "ties"):
            values = [getattr(c, part) if isinstance(c, Number) else None for c in cells]
            if any(value not in (None, "") for value in values):
                columns[f"{name}: {part}"] = list(values)
    if table.reasons:
        columns[reasons] = [
            "; ".join(dict.fromkeys(c.reason for c in row if isinstance(c, Undefined)))
            for row in table.rows
        ]
    return pd.DataFrame(columns, dtype=object)


def table_csv(table: Table, signature: str, notice: str = "") -> str:
    return to_csv(table_frame(table), signature=table.signature or signature, notice=notice)


def to_csv(frame: pd.DataFrame, **beside: str) -> str:
    """With `beside` in every row. Text that a spreadsheet would run gets an apostrophe in front."""

    def as_text(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+\-@]", cell) else cell

    frame = frame.assign(**{name: text for name, text in beside.items() if text})
    # Each column is kept as objects, or whole numbers beside a gap would turn into decimals.
    safe = pd.DataFrame(
        {as_text(name): pd.Series(map(as_text, frame[name]), dtype=object) for name in frame}
    )
    # With both characters as the line's end, a cell that holds either is put in quotes.
    return str(safe.to_csv(index=False, lineterminator="\r\n"))


def spreadsheet_file(frame: pd.DataFrame, **beside: str) -> str:
    return BYTE_ORDER_MARK + to_csv(frame, **beside)
