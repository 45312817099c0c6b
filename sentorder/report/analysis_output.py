"""What `sentorder analyze` prints and writes."""

import json
from typing import Any

import pandas as pd

from sentorder.report.analysis import TableAnalysis
from sentorder.report.charts.scatter import Scatter
from sentorder.report.render.blocks import Block, Cell, Sheet, cell
from sentorder.report.render.document import Report
from sentorder.report.render.latex import sheet_latex
from sentorder.report.render.tables import sheet_text, to_csv
from sentorder.report.sections import agreement, answer, correlations, differences, grades, plots
from sentorder.stats.model_judges import EPSILON
from sentorder.stats.undefined import Undefined
from sentorder.wording import counted


def _models_sheet(analysis: TableAnalysis) -> list[Block]:
    rows: list[list[Cell]] = [
        [model, found, found, 0]
        if isinstance(found, Undefined)
        else [model, cell(found.winning_rate, 2), cell(found.advantage), found.people]
        for model, found in analysis.stand_ins.items()
    ]
    finding = (
        "The alternative annotator test of Calderon, Reichart and Dror (2025), at ε = "
        f"{EPSILON}. It takes a topic's texts as independent, so no verdict is drawn from it."
    )
    note = (
        "The winning rate is the share of people whom the model matches to within ε; the advantage "
        "is how often it is at least as near to the other people as a person is."
    )
    columns = ["Model", "Winning rate", "Advantage", "People"]
    return [Sheet("model_judges", "Models as judges", finding, columns, rows, [note])] * bool(rows)


def analysis_report(analysis: TableAnalysis) -> Report:
    verdicts = analysis.verdicts
    size = (
        f"{counted(len(verdicts.grades), verdicts.scale.noun)} of "
        f"{counted(len(verdicts.means), 'system')} on "
        f"{counted(len(verdicts.sample.group), 'topic')}, by {counted(verdicts.judges, 'judge')}."
    )
    drawn = plots.plot_blocks([Scatter(verdicts, name) for name in verdicts.measures], {})
    sections: dict[str, list[Block | str]] = {
        "The answer": [size, answer.answer_sheet(verdicts)],
        "Systems": [grades.means_figure(verdicts), grades.means_sheet(verdicts)],
        "Differences": [*differences.grade_blocks(verdicts)],
        "Measures": [*[plots.HOW_TO_READ] * bool(drawn), *drawn],
        "Correlations": [*correlations.blocks(verdicts)] if verdicts.measures else [],
        "Agreement": [
            agreement.judges_sheet(verdicts),
            agreement.standings_sheet(verdicts),
            *_models_sheet(analysis),
        ],
    }
    title = f"Analysis of {analysis.name}"
    return Report(title, sections, analysis.signature, analysis.notice, analysis.notes)


def _plain(frame: pd.DataFrame) -> pd.DataFrame:
    return frame.astype(object).where(frame.notna(), None)


def _as_json(analysis: TableAnalysis) -> dict[str, Any]:
    alpha = _plain(analysis.agreement.rename({"undefined": "alpha_undefined"}))
    return {
        "systems": _plain(analysis.systems).to_dict("index"),
        "differences": _plain(analysis.differences).to_dict("records"),
        "measures": _plain(analysis.measures).to_dict("index"),
        "model_judges": _plain(analysis.model_judges).to_dict("index"),
        **alpha.to_dict(),
        "answer": answer.answers(analysis.verdicts),
        "notes": list(filter(None, [analysis.notice, *analysis.notes])),
        "signature": analysis.signature,
    }


def _as_one_table(analysis: TableAnalysis) -> pd.DataFrame:
    """The parts one under another, each with its own columns filled."""
    parts = {
        "systems": analysis.systems.reset_index(),
        "differences": analysis.differences,
        "measures": analysis.measures.reset_index(),
        "model_judges": analysis.model_judges.reset_index(),
        "agreement": analysis.agreement.to_frame().T,
    }
    filled = {name: part.astype(object) for name, part in parts.items() if len(part)}
    table = pd.concat(filled, names=["part", None]).reset_index("part").reset_index(drop=True)
    beside = {"signature": analysis.signature, "notice": analysis.notice}
    return table.assign(**{name: text for name, text in beside.items() if text})


def analysis_text(analysis: TableAnalysis, form: str) -> str:
    if form == "json":
        return json.dumps(_as_json(analysis), indent=2, ensure_ascii=False) + "\n"
    if form == "csv":
        return to_csv(_as_one_table(analysis))
    blocks = analysis_report(analysis).blocks
    sheets = [b for b in blocks if isinstance(b, Sheet) and b.name not in ("answer", "judges")]
    if form == "latex":
        filled = (sheet for sheet in sheets if sheet.rows)
        return "\n".join(sheet_latex(s, analysis.signature, analysis.notice) for s in filled)
    told = "\n".join(
        f"{question}: {text}" for question, text in answer.answers(analysis.verdicts).items()
    )
    parts = [analysis.notice, told, *map(sheet_text, sheets), analysis.signature]
    return "\n\n".join(filter(None, parts)) + "\n"
