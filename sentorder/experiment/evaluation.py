"""From a design to one of the papers' tables."""

from collections.abc import Sequence
from dataclasses import replace

from sentorder.experiment.design import Design
from sentorder.experiment.given import given_signature
from sentorder.experiment.outcome import Outcome
from sentorder.experiment.run import Progress
from sentorder.experiment.scores import Summary, summarise_methods
from sentorder.experiment.tables import TABLES
from sentorder.experiment.trials import TRIALS, check_trial
from sentorder.table import Table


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
        table = design.signed(TABLES[name](summaries, design.combine), outcomes, summaries)
        if given:
            table = replace(table, signature=f"{table.signature}|{given_signature(given)}")
    return replace(table, notes=[*filter(None, [design.corpus.notice]), *table.notes]), summaries
