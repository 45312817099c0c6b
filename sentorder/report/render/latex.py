"""Tables in LaTeX, for booktabs, and the floats of figures."""

import re
import unicodedata
from collections.abc import Sequence

from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, Number, Table

MAIN = "main"  # the table whose file is a whole float
_MOST_ROWS_ON_A_PAGE = 40
_LONGEST_UNWRAPPED = 48
_SIGNS = "geq leq neq approx infty rightarrow leftarrow"


def _greek(letter: str) -> str:
    name = unicodedata.name(letter).split()[-1].lower().replace("lamda", "lambda")
    return f"$\\{name.capitalize() if letter.isupper() else name}$"


_ESCAPES = {
    **{character: f"\\{character}" for character in "&%$#_{}"},
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    '"': r'\texttt{"}',  # babel makes it active in some languages
    "[": "{[}",  # or it would be read as an argument of the line break before it
    "*": "{*}",
    "-": "-{}",  # or two would become a dash
    "`": r"\`{}",
    "’": "'",
    "−": "$-$",
    "²": "$^2$",
    **{sign: f"$\\{name}$" for sign, name in zip("≥≤≠≈∞→←", _SIGNS.split(), strict=True)},
    **{letter: _greek(letter) for letter in "αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ"},
}


def latex_text(text: str) -> str:
    plain = (character for character in " ".join(text.split()) if character.isprintable())
    return "".join(_ESCAPES.get(character, character) for character in plain)


def latex_cell(table: Table, cell: Cell) -> str:
    def mathematics(text: str) -> str:
        return "$" + text.replace("%", r"\%").replace(" ", "~") + "$"

    if cell is None:
        return "--"
    if isinstance(cell, Number):
        small = rf" {{\scriptsize {mathematics(cell.detail)}}}" if cell.detail else ""
        return mathematics(str(cell)) + small
    return latex_text(table.mark(cell) if isinstance(cell, Undefined) else str(cell))


def _is_long(table: Table) -> bool:
    return len(table.rows) > _MOST_ROWS_ON_A_PAGE


def _alignment(table: Table, column: int) -> str:
    if not table.is_text(column):
        return "r"
    texts = (row[column] for row in table.rows if isinstance(row[column], str))
    return "l" if max(len(str(text)) for text in texts) <= _LONGEST_UNWRAPPED else "p{22em}"


def table_latex(table: Table, signature: str, notice: str = "") -> str:
    """The bare table, to be put in a float. Its caption, notes and signature are comments."""
    kind = "longtable" if _is_long(table) else "tabular"
    packages = "booktabs,longtable" if _is_long(table) else "booktabs"
    comments = [rf"Needs \usepackage{{{packages}}}.", table.title, table.finding, *table.footnotes]
    width = len(table.columns)
    footer = rf"\multicolumn{{{width}}}{{l}}{{\footnotesize {latex_text(notice)}}}"
    return "\n".join(
        [
            *(
                f"% {latex_comment(line)}"
                for line in [*comments, table.signature or signature]
                if line
            ),
            rf"\begin{{{kind}}}{{{''.join(_alignment(table, n) for n in range(width))}}}",
            r"\toprule",
            " & ".join(map(latex_text, table.columns)) + r" \\",
            r"\midrule" + r"\endhead" * _is_long(table),
            *(" & ".join(latex_cell(table, cell) for cell in row) + r" \\" for row in table.rows),
            r"\bottomrule",
            *([footer] if notice else []),
            rf"\end{{{kind}}}",
            "",
        ]
    )


def latex_comment(text: str) -> str:
    return "".join(filter(str.isprintable, " ".join(text.split())))


def all_tables_latex(tables: Sequence[Table], signature: str, notice: str) -> str:
    """A document that sets every table's file, with its title and notes."""
    lines = [
        "% For scripts other than Latin, compile with lualatex and choose a font that has them.",
        r"\documentclass{article}",
        r"\usepackage[a4paper,landscape,margin=18mm]{geometry}",
        r"\usepackage{booktabs,graphicx,longtable}",
        r"\setlength{\parindent}{0pt}\setlength{\parskip}{1ex}\raggedright",
        r"\begin{document}",
        latex_text(notice),
        "",
        rf"{{\scriptsize {latex_text(signature.replace(',', ', ').replace('|', ' | '))}\par}}",
    ]
    for table in tables:
        if table.name == MAIN and table.rows:
            lines.append(rf"\input{{{MAIN}}}\clearpage")
            continue
        lines += [rf"\section*{{{latex_text(table.title)}}}", latex_text(table.finding), ""]
        lines += [rf"{{\small\input{{{table.name}}}}}", ""] if table.rows else []
        lines.append(rf"{{\footnotesize {latex_text(' '.join(table.footnotes))}\par}}")
    return "\n".join([*lines, r"\end{document}", ""])


def figure_latex(
    path: str, label: str, caption: str, signature: str, remark: str, *, is_wide: bool
) -> str:
    """A float for a two-column paper, across both columns or in one."""
    kind = "figure*" if is_wide else "figure"
    parts = map(latex_text, re.findall(r"[^|,]*[|,]|[^|,]+", signature))
    breakable = r"\hskip0pt plus 2em\relax ".join(parts)
    lines = [
        *(f"% {latex_comment(line)}" for line in [r"Needs \usepackage{graphicx}.", remark] if line),
        rf"\begin{{{kind}}}[tp]",
        rf"\includegraphics[width=\linewidth]{{{path}}}",
        rf"\caption{{{latex_text(caption)}",
        rf"  {{\scriptsize {breakable}}}}}",
        rf"\label{{fig:{label}{'' if is_wide else '-column'}}}",
        rf"\end{{{kind}}}",
    ]
    return "\n".join([*lines, ""])
