"""The main table as it goes into a paper: a LaTeX float that fits two columns, CSV or Markdown."""

import re
from collections.abc import Sequence
from typing import Literal, TypeAlias

from sentorder.report.render.latex import latex_cell, latex_comment, latex_text
from sentorder.report.render.tables import table_csv, written
from sentorder.table import Cell, Number, Table

Format: TypeAlias = Literal["latex", "csv", "markdown"]
# In points. ACL's page is among the narrowest of two columns, and Computer Modern is a wide font.
_COLUMN, _PAGE, _GAP = 219, 455, 8
_LETTER, _SMALL_LETTER = 4.6, 3.3
_MOST_ROWS = 45


def paper_text(
    table: Table, form: Format, signature: str, notice: str = "", caveats: Sequence[str] = ()
) -> str:
    """`notice` is printed with the table; `caveats` are for its author, where a format has room."""
    if form == "csv":
        return table_csv(table, signature, notice)
    caption = " ".join(filter(None, [f"{table.title}.", table.finding, *table.footnotes, notice]))
    if form == "markdown":
        paragraphs = filter(None, [caption, " ".join(caveats), signature])
        return "\n\n".join([_markdown(table), *map(markdown_text, paragraphs)]) + "\n"
    comments = [r"Needs \usepackage{booktabs,graphicx}.", *caveats, signature]
    return "\n".join([*(f"% {latex_comment(line)}" for line in comments), *_floats(table, caption)])


def markdown_text(text: str) -> str:
    """Also what some dialects take for mathematics, a citation, an emoji or an address."""
    marks = r"[\\`*_\[\]<>|&~$^@#{}]|:(?=\S)|(?<=www)\."
    return re.sub(marks, r"\\\g<0>", " ".join(text.split()))


def _markdown(table: Table) -> str:
    def text(cell: Cell) -> str:
        if not isinstance(cell, Number):
            return markdown_text(written(table, cell))
        ties = f"<sup>{cell.ties}</sup>" * bool(cell.ties)
        return f"{cell}{ties} {cell.detail}".strip().replace("-", "−")

    head = [list(map(markdown_text, table.columns)), [":--"] * len(table.columns)]
    rows = [*head, *(list(map(text, row)) for row in table.rows)]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


def _width(table: Table, column: int) -> float:
    """An estimate, by which the columns are dealt out. LaTeX shrinks a table that still juts."""
    cells = [row[column] for row in table.rows]
    words = [table.columns[column], *(str(cell) for cell in cells if isinstance(cell, str | int))]
    numbers = [cell for cell in cells if isinstance(cell, Number)]
    parts = ((_LETTER * len(str(n)), _SMALL_LETTER * len(n.ties + n.detail)) for n in numbers)
    figures = sum(map(max, zip(*parts, strict=True)))
    return max(figures, _LETTER * max(map(len, words))) + _GAP


def _labels(table: Table) -> int:
    """How many columns come before the means, and so are in every float."""
    return sum(isinstance(cell, str | int) for cell in table.rows[0])


def _floats(table: Table, caption: str) -> list[str]:
    """What is too wide or too long for a page goes on in a further float."""
    widths = [_width(table, column) for column in range(len(table.columns))]
    panels: list[list[int]] = [[]]
    for column in range(labels := _labels(table), len(widths)):
        if panels[-1] and sum(widths[n] for n in (*range(labels), *panels[-1], column)) > _PAGE:
            panels.append([])
        panels[-1].append(column)
    kind = "table" if sum(widths) <= _COLUMN else "table*"
    lines: list[str] = []
    for panel in panels:
        for start in range(0, len(table.rows), _MOST_ROWS):
            further = (
                rf"\caption{{{latex_text(table.title)}, continued from Table~\ref{{tab:main}}.}}"
            )
            closing = further if lines else rf"\caption{{{latex_text(caption)}}}\label{{tab:main}}"
            lines += [
                rf"\begin{{{kind}}}[tp]",
                r"\centering\small\setlength{\tabcolsep}{4pt}",
                r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%",
                *_tabular(table, panel, table.rows[start : start + _MOST_ROWS]),
                closing,
                rf"\end{{{kind}}}",
                "",
            ]
    return lines


def _tabular(table: Table, panel: Sequence[int], rows: Sequence[Sequence[Cell]]) -> list[str]:
    """A mean, its letters and its interval have a column each, so that all three line up."""
    labels = range(_labels(table))

    def parts(cell: Cell) -> str:
        if not isinstance(cell, Number):
            return f"{latex_cell(table, cell)} & &"
        ties = rf"\textsuperscript{{{cell.ties}}}" * bool(cell.ties)
        detail = rf"\,\scriptsize {cell.detail.replace('-', '$-$')}" * bool(cell.detail)
        return f"${cell}$ & {ties} & {detail}"

    headings = [latex_text(heading) for heading in table.columns]
    head = [*headings[: len(labels)], *(rf"\multicolumn{{3}}{{c}}{{{headings[n]}}}" for n in panel)]
    body = (
        [*(latex_cell(table, row[n]) for n in labels), *(parts(row[n]) for n in panel)]
        for row in rows
    )
    return [
        rf"\begin{{tabular}}{{@{{}}l{'r' * (len(labels) - 1)}{'r@{}l@{}l' * len(panel)}}}",
        r"\toprule",
        " & ".join(head) + r" \\",
        r"\midrule",
        *(" & ".join(row) + r" \\" for row in body),
        r"\bottomrule",
        r"\end{tabular}}",
    ]
