"""What `sentorder evaluate` prints."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from sentorder.experiment.scores import Summary
from sentorder.experiment.tables import Table
from sentorder.report import tables


def evaluation_text(
    table: Table, summaries: Sequence[Summary], form: str, *, wide: bool, notice: str
) -> str:
    """`wide` makes the CSV a row per system, not a row per cell."""
    if form == "json":
        report = {
            "methods": tables.scores_json(summaries),
            "table": asdict(table)["rows"],
            "notes": table.notes,
            "signature": table.signature,
        }
        return json.dumps(report, indent=2, ensure_ascii=False) + "\n"
    if form == "csv":
        frame = tables.scores_frame(summaries) if wide else tables.long_frame(table)
        beside = {"signature": table.signature} | ({"notice": notice} if notice else {})
        return tables.to_csv(frame.assign(**beside))
    if form == "latex":
        return tables.table_latex(table, table.signature, notice) + "\n"
    return tables.table_text(table, table.signature) + "\n"
