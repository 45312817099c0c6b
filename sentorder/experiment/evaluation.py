"""From a design to one of the papers' tables."""

from collections.abc import Sequence
from dataclasses import replace

from sentorder.experiment.design import Design
from sentorder.experiment.given import given_signature
from sentorder.experiment.outcome import Outcome, outcome_remarks
from sentorder.experiment.run import Progress
from sentorder.experiment.scores import Summary, summarise_methods, summary_remarks
from sentorder.experiment.tables import TABLES, Table
from sentorder.experiment.trials import TRIALS, check_trial


def evaluate_design(
    design: Design, name: str, given: Sequence[Outcome], progress: Progress
) -> tuple[Table, list[Summary]]:
    """The named table, signed, and each system's scores unless the table is a trial's."""
    summaries = []
    if name in TRIALS:
        check_trial(name, design)
        table = TRIALS[name](design, progress)
    else:
        outcomes = [*design.run(progress), *given]
        summaries = summarise_methods(design.corpus, outcomes, design.combine)
        table = TABLES[name](summaries, design.combine)
        parts = [
            design.signature(outcomes),
            f"combine:{design.combine}",
            *([given_signature(given)] if given else []),
        ]
        notes = [*table.notes, *outcome_remarks(outcomes), *summary_remarks(summaries)]
        table = replace(table, notes=notes, signature="|".join(parts))
    return replace(table, notes=[*filter(None, [design.corpus.notice]), *table.notes]), summaries
