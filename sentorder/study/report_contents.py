"""What a study's report holds."""

from collections.abc import Mapping

from sentorder.report.gaps import Gaps
from sentorder.report.render.document import Report
from sentorder.report.results import Results
from sentorder.report.sections import (
    agreement,
    answer,
    correlations,
    differences,
    disputes,
    gaps,
    grades,
    methods,
    planning,
    plots,
    replication,
)
from sentorder.report.selection import Selection
from sentorder.store.snapshot import Snapshot
from sentorder.study.datasheet import datasheet_blocks
from sentorder.wording import counted


def study_report(
    whole: Snapshot,
    shown: Results,
    aim: planning.Aim | None = None,
    colours: Mapping[str, int] | None = None,
) -> Report:
    """With people under pseudonyms. `whole` is for the datasheet; the last two are the page's."""
    study, sheets = shown.study.under_pseudonyms(), datasheet_blocks(whole)
    results = Results(study, shown.selection)
    verdicts = results.verdicts
    size = (
        f"{counted(len(results.topics), 'topic')}, {counted(len(results.methods), 'method')}, "
        f"{counted(sum(map(len, results.orders.values())), 'reference')}, and "
        f"{counted(len(results.grades), results.question.noun)} of "
        f"{counted(len(results.texts), 'ordering')} by "
        f"{counted(verdicts.judges, 'judge')}."
    )
    reading = [" ".join([plots.HOW_TO_READ, *plots.plot_notes(results)])]
    everything = Results(study, Selection(question=results.question.id))
    return Report(
        "Evaluation of sentence ordering",
        {
            "The answer": [size, answer.answer_table(verdicts)],
            "Measures against grades": [
                *(reading if verdicts.judges else []),
                *plots.blocks(results, colours or {}),
            ],
            "Correlations": correlations.blocks(verdicts, results.unplotted),
            "Methods": [*grades.blocks(results), *methods.blocks(results)],
            "Differences between methods": differences.blocks(results),
            "Agreement": agreement.blocks(results),
            "Disputed orderings": disputes.blocks(results),
            "Where readers lose the thread": gaps.blocks(Gaps(results)),
            "Planning": planning.blocks(results, aim or planning.Aim()),
            "Further tables": [*replication.blocks(results), *methods.experiment_blocks(results)],
            "Datasheet": sheets,
        },
        results.signature,
        results.notice,
        results.caveats,
        {
            "datasheet.html": Report(
                "A study of sentence ordering",
                {"Datasheet": sheets, "Agreement": agreement.blocks(everything)},
                everything.signature,
                everything.notice,
                everything.caveats,
            )
        },
        results.scoring_signature,
    )
