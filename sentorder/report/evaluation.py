"""What `sentorder evaluate` prints."""

import json
from collections.abc import Sequence
from typing import Any

from sentorder.experiment.scores import Summary
from sentorder.report.render.latex import table_latex
from sentorder.report.render.tables import table_csv, table_text
from sentorder.table import Table


def evaluation_text(
    table: Table, summaries: Sequence[Summary], form: str, *, wide: bool, notice: str
) -> str:
    """`wide` makes the CSV a row per system, not a row per cell."""
    cells = table.to_json()["rows"]
    if form == "json":
        methods = {summary.system: _scores_json(summary) for summary in summaries}
        report = {"methods": methods, "table": cells, "notes": table.notes}
        return (
            json.dumps(report | {"signature": table.signature}, indent=2, ensure_ascii=False) + "\n"
        )
    if form == "csv":
        long = ({"row": row, "column": c, **e} for row in cells for c, e in cells[row].items())
        records = map(_scores_record, summaries) if wide else long
        return table_csv(Table.of_records(list(records)), table.signature, notice)
    shown = Table.of_means(table.title, table.means, digits=3)  # the notes go to standard error
    if form == "latex":
        return table_latex(shown, table.signature, notice)
    return f"{table_text(shown)}\n{table.signature}\n"


def _scores_record(summary: Summary) -> dict[str, Any]:
    """A row of Table 2 of both papers, with each measure's interval and chance level."""
    record = {"method": summary.system, "topics": summary.topics, **summary.means}
    for name, found in summary.estimates.items():
        record |= {f"{name}_low": found.low, f"{name}_high": found.high}
    record |= {f"{name}_chance": level for name, level in summary.chance.items()}
    record |= {f"{name}_pooled": found.mean for name, found in summary.pooled.items()}
    return record | {"left_out": sum(summary.left_out.values())}


def _scores_json(summary: Summary) -> dict[str, Any]:
    return summary.means | {
        "topics": summary.topics,
        "intervals": {name: [e.low, e.high] for name, e in summary.estimates.items()},
        "pooled": {name: found.mean for name, found in summary.pooled.items()},
        "chance": summary.chance,
        "left_out": summary.left_out,
    }
