"""Commands that do for scripts what the owner's pages do."""

from pathlib import Path
from typing import Annotated

import typer

from sentorder.cli.options import (
    Folds,
    Location,
    Methods,
    Orderings,
    Scheduler,
    Seed,
    Settings,
    Train,
    Workers,
    comma_separated,
    parsed_settings,
)
from sentorder.cli.reading import corpus_at, corpus_with_references, reads_topics
from sentorder.cli.terminal import showing_progress, tell_notes
from sentorder.errors import InputError
from sentorder.experiment.cluster import on_cluster
from sentorder.experiment.outcome import outcome_remarks
from sentorder.experiment.plan import Plan
from sentorder.experiment.trials import TRIALS
from sentorder.formats.drafts import Choices
from sentorder.formats.io.files import read_bytes
from sentorder.wording import counted


@reads_topics
def import_files(
    choices: Choices,
    study: Location,
    files: Annotated[
        list[Path] | None,
        typer.Argument(metavar="FILE...", help="Files or folders of topics, or a bundle."),
    ] = None,
    orderings: Orderings = None,
) -> None:
    """Add topics to a study, creating it if new; or add other systems' orderings."""
    from sentorder.store.bundle import import_bundle, opened_bundle
    from sentorder.store.db.database import Study
    from sentorder.store.people.roles import OPERATOR
    from sentorder.store.runs.outputs import import_orderings
    from sentorder.store.topics import import_topics
    from sentorder.study.export import bundle_among

    if bool(files) == bool(orderings):
        raise InputError("give either files of topics, or --orderings FILE")
    if orderings:
        with Study(study) as opened:
            read = {str(path): read_bytes(path) for path in orderings}
            print(import_orderings(opened, OPERATOR, read, choices.encoding))
        return
    # The files are read first, so that a bad one leaves no empty study behind.
    given = [(str(path), read_bytes(path)) for path in files or [] if path.is_file()]
    if bundle := bundle_among(given):
        with opened_bundle(*bundle), Study(study, create=True) as opened:
            print(import_bundle(opened, OPERATOR, *bundle))
        return
    corpus = corpus_at(files or [], choices)
    with Study(study, create=True) as opened:
        print(import_topics(opened, OPERATOR, {", ".join(map(str, files or [])): corpus}))


@reads_topics
def run(
    choices: Choices,
    study: Location,
    methods: Methods = None,
    train: Train = None,
    folds: Folds = None,
    experiments: Annotated[
        str, typer.Option(metavar="A,B", help=f"Also run some of {', '.join(TRIALS)}.")
    ] = "",
    grade: Annotated[
        str | None,
        typer.Option(metavar="A,B|none", help="The methods for its grading round.  [default: all]"),
    ] = None,
    replace: Annotated[
        str, typer.Option(metavar="A,B", help="Methods whose graded orderings it may replace.")
    ] = "",
    seed: Seed = 0,
    settings: Settings = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
) -> None:
    """Run ordering methods on every topic of a study. Graded orderings stay in place."""
    from sentorder.store.db.database import Study
    from sentorder.store.people.roles import OPERATOR
    from sentorder.store.runs.running import execute_run, list_runs, start_run

    training = corpus_with_references(train, choices) if train else None
    trials = comma_separated(experiments)
    graded = None if grade is None else [n for n in comma_separated(grade) if n != "none"]
    names, chosen = methods, parsed_settings(settings)
    plan = Plan(
        names,
        seed,
        chosen,
        folds,
        training,
        trials,
        graded,
        comma_separated(replace),
    )
    # The cluster is checked first, so that a bad one leaves no failed run behind.
    with Study(study) as opened, on_cluster(scheduler, workers):
        run_id = start_run(opened, OPERATOR, plan)
        with showing_progress() as progress:
            outcomes = execute_run(opened, run_id, progress, workers)
        (told,) = (found.detail for found in list_runs(opened, OPERATOR) if found.id == run_id)
    tell_notes(outcome_remarks(outcomes))
    made = sum(outcome.order is not None for outcome in outcomes)
    print(f"Run {run_id} made {counted(made, 'order')}; {len(outcomes) - made} failed.")
    if told:
        print(told)
