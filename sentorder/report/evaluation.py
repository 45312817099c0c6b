"""What `sentorder evaluate` prints."""

import json
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

import pandas as pd

from sentorder.experiment.scores import Summary
from sentorder.experiment.tables import Table
from sentorder.metrics import MEASURES
from sentorder.report.charts.comparison import long_frame
from sentorder.report.render.blocks import sheet_of
from sentorder.report.render.latex import sheet_latex
from sentorder.report.render.tables import sheet_text, to_csv


def evaluation_text(
    table: Table, summaries: Sequence[Summary], form: str, *, wide: bool, notice: str
) -> str:
    """`wide` makes the CSV a row per system, not a row per cell."""
    if form == "json":
        report = {
            "methods": _scores_json(summaries),
            "table": asdict(table)["rows"],
            "notes": table.notes,
            "signature": table.signature,
        }
        return json.dumps(report, indent=2, ensure_ascii=False) + "\n"
    if form == "csv":
        frame = _scores_frame(summaries) if wide else long_frame(table)
        beside = {"signature": table.signature} | ({"notice": notice} if notice else {})
        return to_csv(frame.assign(**beside))
    sheet = sheet_of("", replace(table, notes=()))  # the notes go to standard error
    if form == "latex":
        return sheet_latex(sheet, table.signature, notice)
    return f"{sheet_text(sheet)}\n{table.signature}\n"


def _scores_frame(summaries: Sequence[Summary]) -> pd.DataFrame:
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


def _scores_json(summaries: Sequence[Summary]) -> dict[str, Any]:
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
