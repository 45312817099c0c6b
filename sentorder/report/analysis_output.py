"""What `sentorder analyze` prints and writes."""

import json
from typing import Any

import pandas as pd

from sentorder.report.analysis import GradeAnalysis
from sentorder.report.charts.scatter import Scatter
from sentorder.report.render.blocks import Block
from sentorder.report.render.document import Report
from sentorder.report.render.latex import MAIN, table_latex
from sentorder.report.render.tables import table_csv, table_text
from sentorder.report.sections import (
    agreement,
    answer,
    correlations,
    differences,
    grades,
    model_judges,
    plots,
)
from sentorder.report.sections.main_table import scores_table
from sentorder.table import Table
from sentorder.wording import counted


def analysis_report(analysis: GradeAnalysis) -> Report:
    verdicts = analysis.verdicts
    size = (
        f"{counted(len(verdicts.grades), verdicts.scale.noun)} of "
        f"{counted(len(verdicts.means), 'system')} on "
        f"{counted(len(verdicts.sample.group), 'topic')}, by {counted(verdicts.judges, 'judge')}."
    )
    drawn = plots.plot_blocks([Scatter(verdicts, name) for name in verdicts.measures], {})
    sections: dict[str, list[Block | str]] = {
        "The answer": [size, scores_table(verdicts), answer.answer_table(verdicts)],
        "Systems": [grades.means_figure(verdicts), grades.means_table(verdicts)],
        "Differences": [*differences.grade_blocks(verdicts)],
        "Measures": [*[plots.HOW_TO_READ] * bool(drawn), *drawn],
        "Correlations": [*correlations.blocks(verdicts)] if verdicts.measures else [],
        "Agreement": [*agreement.judges_tables(verdicts), *model_judges.blocks(analysis.stand_ins)],
    }
    title = f"Analysis of {analysis.name}"
    return Report(title, sections, analysis.signature, analysis.notice, analysis.notes)


def _plain(frame: pd.DataFrame) -> pd.DataFrame:
    return frame.astype(object).where(frame.notna(), None)


def _as_json(analysis: GradeAnalysis) -> dict[str, Any]:
    alpha = _plain(analysis.agreement.rename({"undefined": "alpha_undefined"}))
    return {
        "systems": _plain(analysis.systems).to_dict("index"),
        "differences": _plain(analysis.differences).to_dict("records"),
        "measures": _plain(analysis.measures).to_dict("index"),
        "model_judges": _plain(analysis.model_judges).to_dict("index"),
        **alpha.to_dict(),
        "answer": answer.answers(analysis.verdicts),
        "notes": analysis.remarks,
        "signature": analysis.signature,
    }


def _as_one_table(analysis: GradeAnalysis) -> Table:
    """The parts one under another, each with its own columns filled."""
    parts = {
        "systems": analysis.systems.reset_index(),
        "differences": analysis.differences,
        "measures": analysis.measures.reset_index(),
        "model_judges": analysis.model_judges.reset_index(),
        "agreement": analysis.agreement.to_frame().T,
    }
    return Table.of_records(
        [{"part": name, **row} for name, part in parts.items() for row in part.to_dict("records")]
    )


def analysis_text(analysis: GradeAnalysis, form: str) -> str:
    if form == "json":
        return json.dumps(_as_json(analysis), indent=2, ensure_ascii=False) + "\n"
    if form == "csv":
        return table_csv(_as_one_table(analysis), analysis.signature, analysis.notice)
    blocks = analysis_report(analysis).blocks
    unprinted = (MAIN, "answer", "judges")
    tables = [b for b in blocks if isinstance(b, Table) and b.name not in unprinted]
    if form == "latex":
        filled = (table for table in tables if table.rows)
        return "\n".join(table_latex(s, analysis.signature, analysis.notice) for s in filled)
    told = "\n".join(map(": ".join, answer.answers(analysis.verdicts).items()))
    parts = [analysis.notice, told, *map(table_text, tables), analysis.signature]
    return "\n\n".join(filter(None, parts)) + "\n"
