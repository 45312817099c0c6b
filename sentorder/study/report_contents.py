"""What a study's report holds."""

from collections.abc import Mapping
from dataclasses import replace

from sentorder.errors import InputError
from sentorder.report.gaps import Gaps
from sentorder.report.render.document import Report
from sentorder.report.render.paper import Format, paper_text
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
from sentorder.report.sections.main_table import main_table, under_display_names
from sentorder.report.selection import Selection
from sentorder.report.tidy import TIDY, tidy_csv
from sentorder.store.snapshot import Snapshot
from sentorder.study.datasheet import datasheet_blocks
from sentorder.study.method import METHOD_FILES, method_prose
from sentorder.wording import counted


def table_for_paper(shown: Results, form: Format) -> str:
    results = under_display_names(shown)
    if not (table := main_table(results)).rows:
        raise InputError(f"there is no table. {table.finding}")
    return paper_text(table, form, results.signature, results.notice, results.caveats)


def study_report(
    whole: Snapshot,
    shown: Results,
    aim: planning.Aim | None = None,
    colours: Mapping[str, int] | None = None,
) -> Report:
    """With pseudonyms and display names. `whole` is for the datasheet; the rest is the page's."""
    study = shown.study.under_pseudonyms().under_display_names()
    sheets = datasheet_blocks(whole, study.called)
    results = Results(study, shown.selection)
    verdicts, aim = results.verdicts, aim or planning.Aim()
    aim = replace(aim, methods=list(map(study.called, aim.methods)))
    colours = {study.called(system): style for system, style in (colours or {}).items()}
    key = "; ".join(f"{name} is {system}" for system, name in study.renamed.items())
    size = (
        f"{counted(len(results.topics), 'topic')}, {counted(len(results.methods), 'method')}, "
        f"{counted(sum(map(len, results.orders.values())), 'reference')}, and "
        f"{counted(len(results.grades), results.question.noun)} of "
        f"{counted(len(results.texts), 'ordering')} by "
        f"{counted(verdicts.judges, 'judge')}."
    )
    reading = [" ".join([plots.HOW_TO_READ, *plots.plot_notes(results)])]
    everything = Results(study, Selection(question=results.question.id))
    method = method_prose(whole, results)
    return Report(
        "Evaluation of sentence ordering",
        {
            "The answer": [size, main_table(results), answer.answer_table(verdicts)],
            "Measures against grades": [
                *(reading if verdicts.judges else []),
                *plots.blocks(results, colours),
            ],
            "Correlations": correlations.blocks(verdicts, results.unplotted),
            "Methods": [*grades.blocks(results), *methods.blocks(results)],
            "Differences between methods": differences.blocks(results),
            "Agreement": agreement.blocks(results),
            "Disputed orderings": disputes.blocks(results),
            "Where readers lose the thread": gaps.blocks(Gaps(results)),
            "Planning": planning.blocks(results, aim),
            "Further tables": [*replication.blocks(results), *methods.experiment_blocks(results)],
            "Method, for a paper": [*method.plain(), *map(str, method.works)],
            "Datasheet": [*sheets, *[f"In signatures and answer files, {key}."] * bool(key)],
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
        data={TIDY: tidy_csv(shown if study.renamed else results)}
        | {name: method.text(form) for name, form in METHOD_FILES.items()},
    )
