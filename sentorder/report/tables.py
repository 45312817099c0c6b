"""Tables of scores, and writing any table so that its text stays text."""

import re
from collections.abc import Sequence
from dataclasses import astuple
from typing import Any

import pandas as pd

from sentorder.experiment.scores import Summary
from sentorder.experiment.tables import Table
from sentorder.metrics import MEASURES
from sentorder.stats.bootstrap import Estimate

UNDEFINED = "undefined"
INTERVALS = (
    "In brackets: 95% bootstrap intervals over groups of topics, where 3 or more do not all agree."
)

_LATEX = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    "[": "{[}",  # or it would be read as an argument of the line break before it
    "*": "{*}",
    "-": "-{}",  # or two would become a dash
    "`": r"\`{}",
}
_LATEX_SYMBOLS = {"τ": r"$\tau$", "ρ": r"$\rho$", "θ": r"$\theta$", "’": "'"}


def figure(value: float | None, digits: int = 3) -> str:
    return UNDEFINED if value is None else f"{round(value, digits) + 0.0:.{digits}f}"


def interval(found: Estimate, digits: int = 2) -> str:
    if found.low is None:
        return "no interval"
    return f"[{figure(found.low, digits)}, {figure(found.high, digits)}]"


def scores_frame(summaries: Sequence[Summary]) -> pd.DataFrame:
    """Methods by measures (Table 2 of both papers), each with its interval and chance level."""
    rows = [
        (
            summary.system,
            summary.topics,
            *summary.means.values(),
            *(end for found in summary.estimates.values() for end in (found.low, found.high)),
            *summary.chance.values(),
            sum(summary.left_out.values()),
        )
        for summary in summaries
    ]
    ends = [f"{name}_{end}" for name in MEASURES for end in ("low", "high")]
    chance = [f"{name}_chance" for name in MEASURES]
    return pd.DataFrame(rows, columns=["method", "topics", *MEASURES, *ends, *chance, "left_out"])


def long_frame(table: Table) -> pd.DataFrame:
    """A row for each cell."""
    rows = [
        (row, column, *astuple(found))
        for row, cells in table.rows.items()
        for column, found in cells.items()
    ]
    return pd.DataFrame(rows, columns=["row", "column", "mean", "low", "high", "count"])


def scores_json(summaries: Sequence[Summary]) -> dict[str, Any]:
    return {
        s.system: {
            **s.means,
            "topics": s.topics,
            "intervals": {name: [e.low, e.high] for name, e in s.estimates.items()},
            "chance": s.chance,
            "left_out": s.left_out,
        }
        for s in summaries
    }


def _cells(table: Table) -> list[list[str]]:
    """The header and the rows. A cell with fewer values than its row's most says how many."""

    def cell(found: Estimate, most: int) -> str:
        if found.mean is None:
            return UNDEFINED
        ends = "" if found.low is None else f" {interval(found)}"
        return figure(found.mean) + ends + (f" n={found.count}" if found.count < most else "")

    rows = [["", "n", *table.columns]]
    for row, cells in table.rows.items():
        most = max(found.count for found in cells.values())
        rows.append([row, str(most), *(cell(cells[column], most) for column in table.columns)])
    return rows


def table_text(table: Table, signature: str) -> str:
    rows = _cells(table)
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "  ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    ]
    return "\n".join([table.title, *lines, "", INTERVALS, signature])


def table_latex(table: Table, signature: str, notice: str = "") -> str:
    """For booktabs."""

    def words(text: str) -> str:
        return "".join(_LATEX_SYMBOLS.get(part, part) for part in latex_text(text))

    def number(cell: str) -> str:
        mean, _, rest = cell.partition(" ")
        small = r" {\scriptsize $" + rest.replace(" ", "~") + "$}" if rest else ""
        return cell if cell == UNDEFINED else f"${mean}${small}"

    header, *rows = _cells(table)
    footer = rf"\multicolumn{{{len(header)}}}{{l}}{{\footnotesize {latex_text(notice)}}}"
    return "\n".join(
        [
            rf"% Needs \usepackage{{booktabs}}. {INTERVALS}",
            f"% {' '.join(signature.split())}",
            rf"\begin{{tabular}}{{l{'r' * (len(header) - 1)}}}",
            r"\toprule",
            " & ".join(map(words, header)) + r" \\",
            r"\midrule",
            *(" & ".join([words(row[0]), *map(number, row[1:])]) + r" \\" for row in rows),
            r"\bottomrule",
            *([footer] if notice else []),
            r"\end{tabular}",
        ]
    )


def latex_text(text: str) -> str:
    return "".join(_LATEX.get(character, character) for character in " ".join(text.split()))


def to_csv(table: pd.DataFrame) -> str:
    """Text that a spreadsheet would run as a formula gets an apostrophe in front."""

    def as_text(cell: object) -> object:
        return f"'{cell}" if isinstance(cell, str) and re.match(r"\s*[=+\-@]", cell) else cell

    # With both characters as the line's end, a cell that holds either is put in quotes.
    return str(table.astype(object).map(as_text).to_csv(index=False, lineterminator="\r\n"))
