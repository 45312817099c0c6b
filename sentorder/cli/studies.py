"""Commands that open a study, or do for scripts what the owner's pages do."""

from pathlib import Path
from typing import Annotated

import typer

from sentorder.cli.options import (
    LOOPBACK,
    Folds,
    Location,
    Methods,
    Orderings,
    Seed,
    Settings,
    Train,
    Workers,
    comma_separated,
    corpus_with_references,
    method_names,
    parsed_settings,
)
from sentorder.cli.terminal import showing_progress, tell_notes
from sentorder.errors import InputError
from sentorder.experiment.outcome import outcome_remarks
from sentorder.experiment.plan import Plan
from sentorder.experiment.trials import TRIALS
from sentorder.formats import read_corpora
from sentorder.formats.files import read_bytes
from sentorder.wording import counted

Host = Annotated[str, typer.Option(help="Where to listen; 0.0.0.0 lets other machines in.")]
Port = Annotated[
    int | None, typer.Option(min=1, max=65535, help="[default: the first free one from 8501]")
]


def demo(host: Host = LOOPBACK, port: Port = None) -> None:
    """Open the app on a throwaway copy of the bundled study."""
    from sentorder.ui.launch import launch

    launch(None, host, port)


def serve(study: Location, host: Host = LOOPBACK, port: Port = None) -> None:
    """Open a study, creating it if new, and print the owner's link."""
    from sentorder.ui.launch import launch

    launch(study, host, port)


def import_files(
    study: Location,
    files: Annotated[
        list[Path] | None, typer.Argument(metavar="FILE...", help="Files of topics.")
    ] = None,
    orderings: Orderings = None,
) -> None:
    """Add topics to a study, creating it if new; or add other systems' orderings."""
    from sentorder.study.database import Study
    from sentorder.study.outputs import import_orderings
    from sentorder.study.permissions import OPERATOR
    from sentorder.study.topics import import_topics

    if bool(files) == bool(orderings):
        raise InputError("give either files of topics, or --orderings FILE")
    if orderings:
        with Study(study) as opened:
            print(import_orderings(opened, OPERATOR, read_bytes(orderings), str(orderings)))
        return
    corpora = read_corpora(files or [])  # first, so that a bad file leaves no empty study behind
    with Study(study, create=True) as opened:
        print(import_topics(opened, OPERATOR, corpora))


def run(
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
    seed: Seed = 0,
    settings: Settings = None,
    workers: Workers = None,
) -> None:
    """Run ordering methods on every topic of a study."""
    from sentorder.study.database import Study
    from sentorder.study.permissions import OPERATOR
    from sentorder.study.runs import execute_run, start_run

    training = corpus_with_references(train) if train else None
    trials = comma_separated(experiments)
    graded = None if grade is None else [n for n in comma_separated(grade) if n != "none"]
    names, chosen = method_names(methods), parsed_settings(settings)
    plan = Plan(names, seed, chosen, folds, training, trials, graded)
    with Study(study) as opened:
        run_id = start_run(opened, OPERATOR, plan)
        with showing_progress() as progress:
            outcomes = execute_run(opened, run_id, progress, workers)
    tell_notes(outcome_remarks(outcomes))
    made = sum(outcome.order is not None for outcome in outcomes)
    print(f"Run {run_id} made {counted(made, 'order')}; {len(outcomes) - made} failed.")


def export(
    study: Location,
    target: Annotated[
        Path | None,
        typer.Argument(metavar="[OUT]", help="A new folder or .zip.  [default: NAME-export.zip]"),
    ] = None,
) -> None:
    """Write a study's topics, answers and tables as files."""
    from sentorder.report.export import write_export
    from sentorder.study.database import Study
    from sentorder.study.permissions import OPERATOR
    from sentorder.study.snapshot import snapshot

    with Study(study) as opened:
        target = target or Path(f"{opened.path.stem}-export.zip")
        write_export(snapshot(opened, OPERATOR), target)
    print(target)
