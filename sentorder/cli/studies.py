"""Commands that do for scripts what the owner's pages do."""

from functools import cache
from pathlib import Path

from typer import Argument, Option

from sentorder import open_study
from sentorder.cli import options
from sentorder.cli.options import comma_separated, parsed_settings
from sentorder.cli.reading import corpus_at, corpus_with_references, reads_anything, reads_topics
from sentorder.cli.terminal import showing_progress, tell, warnings_as_notes
from sentorder.errors import InputError
from sentorder.experiment.plan import Plan
from sentorder.experiment.trials import TRIALS
from sentorder.formats.io.files import read_bytes
from sentorder.formats.io.log import Choices


@reads_anything
def import_(
    choices: Choices,
    study: options.Location,
    files: list[Path] | None = Argument(
        None, metavar="FILE...", help="Files or folders of topics, or a bundle."
    ),
    orderings: options.Orderings = None,
    grades: Path | None = Option(
        None, metavar="FILE", help="A table of topic, system, judge, grade."
    ),
    model: str | None = Option(
        None, metavar="NAME", help="The model that gave --grades, as a table of key and grade."
    ),
    scores: Path | None = Option(
        None, metavar="FILE", help="A table of topic, system or order, and a column a measure."
    ),
    lower_is_better: str = Option(
        "", metavar="A,B", help="Those of --scores where less is better."
    ),
    open_round: bool = Option(
        True, "--round/--no-round", help="Whether --orderings go before the judges."
    ),
) -> None:
    """Add topics to a study, creating it if new; or other systems' orderings, grades or scores.

    Give one of FILE..., --orderings, --grades and --scores. It takes all or none of what they
    hold, and a repeat adds nothing.
    """
    from sentorder.study import bundle_among, opened_bundle

    if [bool(files), bool(orderings), bool(grades), bool(scores)].count(True) != 1:
        raise InputError(
            "give either files of topics, or --orderings FILE, or --grades FILE, or --scores FILE"
        )
    if lower_is_better and not scores:
        raise InputError("--lower-is-better goes with --scores FILE")
    if model is not None and not grades:
        raise InputError("--model goes with --grades FILE")
    if choices.wide and (not grades or model is not None):
        raise InputError("--wide goes with --grades FILE, without --model")
    if not files:
        how = {name: getattr(choices, name) for name in ("encoding", "columns", "sheet")}
        with open_study(study, create=False) as opened, warnings_as_notes():
            if scores:
                lower = comma_separated(lower_is_better)
                print(opened.add_scores(scores, lower_is_better=lower, **how))
                return
            if model is not None:
                print(opened.add_model_grades(grades, model, **how))
                return
            if grades:
                print(opened.add_grades(grades, wide=choices.wide, **how))
                return
            print(made := opened.add_orderings(orderings, open_round=open_round, **how))
        if made.round:
            tell(f"Before the judges now: {made.round}.")
        return
    # The files are read first, so that a bad one leaves no empty study behind.
    if bundle := bundle_among([(str(path), read_bytes(path)) for path in files if path.is_file()]):
        with opened_bundle(*bundle), open_study(study) as opened:
            print(opened.add_bundle(bundle))
        return
    corpus = corpus_at(files, choices)
    with open_study(study) as opened:
        print(opened.add_corpus(corpus, ", ".join(map(str, files))))


@reads_topics
def run(
    choices: Choices,
    study: options.Location,
    methods: options.Methods = None,
    train: options.Train = None,
    folds: options.Folds = None,
    experiments: str = Option("", metavar="A,B", help=f"Also run some of {', '.join(TRIALS)}."),
    grade: str | None = Option(
        None, metavar="A,B|none", help="The methods to grade. [default: those named, or a few]"
    ),
    replace: str = Option("", metavar="A,B", help="Methods whose graded orderings it may replace."),
    seed: options.Seed = 0,
    settings: options.Settings = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Run ordering methods on every topic of a study. Graded orderings stay in place.

    It opens a round of what is new to the judges among the methods in --grade.
    """
    training = corpus_with_references(train, choices) if train else None
    with (
        open_study(study, create=False) as opened,
        warnings_as_notes(),
        showing_progress() as progress,
    ):
        graded = None if grade is None else [n for n in comma_separated(grade) if n != "none"]

        @cache
        def announce() -> None:
            if (plan := Plan(methods, graded=graded)).for_judges:
                tell(f"For the judges: {', '.join(plan.for_judges)}. {opened.run_load(plan)}")

        def follow(done: int, total: int, stage: str) -> None:
            announce()  # only now is the run sure to start
            progress(done, total, stage)

        finished = opened.run(
            methods,
            grade=graded,
            replace=comma_separated(replace),
            seed=seed,
            settings=parsed_settings(settings),
            folds=folds,
            train=training,
            experiments=comma_separated(experiments),
            workers=workers,
            scheduler=scheduler,
            progress=follow,
        )
    print(finished)
