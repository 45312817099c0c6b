"""Tables as HTML, plain text and CSV, in which text stays text."""

import re

import pandas as pd

from sentorder.report.render.blocks import Cell, Number, Sheet
from sentorder.report.render.html import Html, tag
from sentorder.stats.undefined import Undefined


def _written(sheet: Sheet, cell: Cell) -> str:
    if isinstance(cell, Undefined):
        return sheet.mark(cell)
    return f"{cell:,}" if isinstance(cell, int) else str(cell)


def sheet_html(sheet: Sheet) -> Html:
    """The table alone; its title and footnotes are the caller's to place."""

    def content(cell: Cell) -> Html:
        text = _written(sheet, cell)
        if isinstance(cell, Undefined):
            return tag("small", text, title=cell.reason)
        if isinstance(cell, Number):
            parts = (tag("b", text), tag("small", cell.detail)) if cell.detail else (text,)
            return Html(tag("span", *parts).replace("-", "−"))
        return tag("bdi", text)

    styles = [".so-words" if sheet.is_text(n) else ".so-number" for n in range(len(sheet.columns))]
    head = (tag(f"th{s}", name, scope="col") for s, name in zip(styles, sheet.columns, strict=True))
    rows = (
        tag("tr", *(tag(f"td{s}", content(cell)) for s, cell in zip(styles, row, strict=True)))
        for row in sheet.rows
    )
    return tag("div.so-table", tag("table", tag("thead", tag("tr", *head)), tag("tbody", *rows)))


def sheet_text(sheet: Sheet) -> str:
    def text(cell: Cell) -> str:
        detail = cell.detail if isinstance(cell, Number) else ""
        return " ".join(f"{_written(sheet, cell)} {detail}".split())

    rows = [list(sheet.columns), *([text(cell) for cell in row] for row in sheet.rows)]
    formats = [
        f"{'<' if sheet.is_text(number) else '>'}{max(map(len, column))}"
        for number, column in enumerate(zip(*rows, strict=True))
    ]
    lines = ["  ".join(map(format, row, formats)).rstrip() for row in rows] if sheet.rows else []
    return "\n".join([*filter(None, [sheet.title, sheet.finding]), *lines, *sheet.footnotes])


def sheet_frame(sheet: Sheet) -> pd.DataFrame:
    """At full precision. The ends of an interval get columns, and so do reasons for gaps."""
    columns: dict[str, list[object]] = {}
    for number, name in enumerate(sheet.columns):
        name, cells = name or "row", [row[number] for row in sheet.rows]
        columns[name] = [
            None if isinstance(c, Undefined) else c.value if isinstance(c, Number) else c
            for c in cells
        ]
        for part in ("low", "high", "count"):
            values = [getattr(c, part) if isinstance(c, Number) else None for c in cells]
            if any(value is not None for value in values):
                columns[f"{name}: {part}"] = list(values)
    if sheet.reasons:
        columns["undefined because"] = [
            "; ".join(dict.fromkeys(c.reason for c in row if isinstance(c, Undefined)))
            for row in sheet.rows
        ]
    return pd.DataFrame(columns, dtype=object)


def to_csv(table: pd.DataFrame) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""

    def as_text(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+\-@]", cell) else cell

    # Each column is kept as objects, or whole numbers beside a gap would turn into decimals.
    safe = pd.DataFrame(
        {as_text(name): pd.Series(map(as_text, table[name]), dtype=object) for name in table}
    )
    # With both characters as the line's end, a cell that holds either is put in quotes.
    return str(safe.to_csv(index=False, lineterminator="\r\n"))


def spreadsheet_file(table: pd.DataFrame, **beside: str) -> str:
    """With `beside` in every row. Without the byte-order mark, Excel would misread UTF-8."""
    return "\ufeff" + to_csv(table.assign(**{name: text for name, text in beside.items() if text}))
