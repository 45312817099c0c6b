"""Tables of scores, and writing any table so that its text stays text."""

import json
import re
from collections.abc import Sequence

import pandas as pd

from sentorder.experiment.scores import Summary
from sentorder.metrics import MEASURES
from sentorder.wording import counted

UNDEFINED = "undefined"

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
_LATEX_MEASURES = {"kendall": r"Kendall's $\tau$", "spearman": r"Spearman's $\rho$"}


def figure(value: float | None, digits: int = 3) -> str:
    return UNDEFINED if value is None else f"{round(value, digits) + 0.0:.{digits}f}"


def scores_table(summaries: Sequence[Summary]) -> pd.DataFrame:
    """Methods by measures (Table 2 of Bollegala et al.), each with its chance level."""
    rows = [
        (
            summary.system,
            summary.topics,
            *summary.means.values(),
            *summary.chance.values(),
            sum(summary.left_out.values()),
        )
        for summary in summaries
    ]
    chance = [f"{name}_chance" for name in MEASURES]
    return pd.DataFrame(rows, columns=["method", "topics", *MEASURES, *chance, "left_out"])


def left_out_remarks(summaries: Sequence[Summary]) -> list[str]:
    """Why some orders have no score; systems with the same story share a line."""
    systems: dict[tuple[str, int], list[str]] = {}
    for summary in summaries:
        for story in summary.left_out.items():
            systems.setdefault(story, []).append(summary.system)
    return [
        f"{', '.join(names)}: {counted(count, 'order')} not scored, as {reason}."
        for (reason, count), names in systems.items()
    ]


def scores_text(summaries: Sequence[Summary], signature: str) -> str:
    def cell(value: float | None, chance: float | None) -> str:
        return UNDEFINED if value is None else f"{figure(value)} ({figure(chance)})"

    rows = [["method", "topics", *MEASURES]] + [
        [s.system, str(s.topics), *(cell(s.means[m], s.chance[m]) for m in MEASURES)]
        for s in summaries
    ]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = [
        "   ".join([row[0].ljust(widths[0]), *map(str.rjust, row[1:], widths[1:])]) for row in rows
    ]
    return "\n".join([*lines, "", "In brackets: what a random order scores.", signature])


def scores_json(summaries: Sequence[Summary], remarks: Sequence[str], signature: str) -> str:
    methods = {
        s.system: {**s.means, "topics": s.topics, "chance": s.chance, "left_out": s.left_out}
        for s in summaries
    }
    return json.dumps({"methods": methods, "notes": remarks, "signature": signature}, indent=2)


def scores_latex(summaries: Sequence[Summary], signature: str, notice: str = "") -> str:
    """A booktabs table; the chance level stands in brackets."""

    def cell(value: float | None, chance: float | None) -> str:
        return UNDEFINED if value is None else f"${figure(value)}$ (${figure(chance)}$)"

    header = ["Method", "Topics", *(MEASURES | _LATEX_MEASURES).values()]
    rows = [
        [latex_text(s.system), str(s.topics), *(cell(s.means[m], s.chance[m]) for m in MEASURES)]
        for s in summaries
    ]
    return "\n".join(
        [
            r"% Needs \usepackage{booktabs}. Chance levels are in brackets.",
            f"% {' '.join(signature.split())}",
            r"\begin{tabular}{lrrrr}",
            r"\toprule",
            " & ".join(header) + r" \\",
            r"\midrule",
            *(" & ".join(row) + r" \\" for row in rows),
            r"\bottomrule",
            *([rf"\multicolumn{{5}}{{l}}{{\footnotesize {latex_text(notice)}}}"] if notice else []),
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
