"""Commands that work on a file of topics."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from sentorder.cli.options import (
    CombineOption,
    Encoding,
    Folds,
    Methods,
    Orderings,
    Seed,
    Settings,
    Train,
    Workers,
    method_names,
    parsed_settings,
)
from sentorder.cli.reading import corpus_at, corpus_with_references, reads_topics
from sentorder.cli.terminal import showing_progress, tell_notes
from sentorder.errors import CannotOrder, InputError
from sentorder.experiment.design import Design
from sentorder.experiment.evaluation import evaluate_design
from sentorder.experiment.given import given_outcomes
from sentorder.experiment.outcome import outcome_remarks
from sentorder.experiment.run import order_topics
from sentorder.experiment.shipping import train_shipped_weights
from sentorder.experiment.tables import TABLES
from sentorder.experiment.trials import STUDIED, TRIALS
from sentorder.formats.drafts import Choices, Log
from sentorder.formats.files import read_bytes, write_whole
from sentorder.formats.topic_json import corpus_to_jsonl
from sentorder.orderers import DEFAULT_METHOD, METHODS, make_orderers
from sentorder.wording import listed

File = Annotated[Path, typer.Argument(metavar="FILE", help="Topics: a file, a folder or a zip.")]


@reads_topics
def convert(
    choices: Choices,
    paths: Annotated[list[Path], typer.Argument(metavar="PATH...", help="Files, folders or zips.")],
) -> None:
    """Print any supported input in the topic format."""
    corpus = corpus_at(paths, choices, with_extracts=False)
    if bare := [topic.id for topic in corpus.topics if not topic.sentences]:
        tell_notes([f"{listed(bare)}: no sentences to order yet; --extract N chooses some"])
    print(corpus_to_jsonl(corpus), end="")


@reads_topics
def order(
    choices: Choices,
    file: File,
    method: Annotated[str, typer.Option(help=f"One of {', '.join(METHODS)}.")] = DEFAULT_METHOD,
    seed: Seed = 0,
    format: Annotated[Literal["text", "jsonl"], typer.Option(help="How to print.")] = "text",
    settings: Settings = None,
) -> None:
    """Put each topic's sentences in order."""
    (orderer,) = make_orderers([method], parsed_settings(settings))
    topics = corpus_at([file], choices).topics
    with showing_progress() as progress:
        outcomes = order_topics(topics, [orderer], seed, progress)
    for topic, outcome in zip(topics, outcomes, strict=True):
        if outcome.order and format == "jsonl":
            line = {"topic": topic.id, "method": method, "order": outcome.order}
            print(json.dumps(line, ensure_ascii=False))
        elif outcome.order:
            heading = f"{topic.id}: {topic.title}" if topic.title else topic.id
            print(f"# {heading}", *topic.texts(outcome.order), "", sep="\n")
    tell_notes(outcome_remarks(outcome for outcome in outcomes if outcome.order))
    if failures := outcome_remarks(outcome for outcome in outcomes if not outcome.order):
        raise CannotOrder("\n".join(f"{file}: {failure}" for failure in failures))


@reads_topics
def evaluate(
    choices: Choices,
    file: File,
    methods: Methods = None,
    train: Train = None,
    folds: Folds = None,
    format: Annotated[
        Literal["table", "json", "csv", "latex"], typer.Option(help="How to print.")
    ] = "table",
    table: Annotated[
        str, typer.Option(help=f"One of {', '.join([*TABLES, *TRIALS])}.")
    ] = "measures",
    orderings: Orderings = None,
    combine: CombineOption = "any",
    seed: Seed = 0,
    settings: Settings = None,
    workers: Workers = None,
) -> None:
    """Score methods against the file's references."""
    from sentorder.report.evaluation import evaluation_text

    if table not in [*TABLES, *TRIALS]:
        raise InputError(
            f"no table is called {table!r}; choose from {', '.join([*TABLES, *TRIALS])}"
        )
    if orderings and table in TRIALS:
        raise InputError(f"--table {table} runs methods anew, so it cannot use --orderings")
    corpus = corpus_with_references(file, choices)
    log, given = Log(choices), []
    if orderings:
        given = given_outcomes(read_bytes(orderings), str(orderings), corpus.topics, log)
    tell_notes(log.notes)
    only_given = orderings and methods == "none"
    orderers = [] if only_given else make_orderers(method_names(methods), parsed_settings(settings))
    if (
        methods
        and table in STUDIED
        and (len(orderers) > 1 or orderers[0].name not in STUDIED[table])
    ):
        raise InputError(f"--table {table} is about one method: {' or '.join(STUDIED[table])}")
    training = corpus_with_references(train, choices) if train else None
    design = Design(corpus, orderers, seed, folds, training, combine, workers)
    with showing_progress() as progress:
        found, summaries = evaluate_design(design, table, given, progress)
    tell_notes(found.notes)
    print(
        evaluation_text(found, summaries, format, wide=table == "measures", notice=corpus.notice),
        end="",
    )


def agreement(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A table of ratings or orderings.")],
    format: Annotated[Literal["table", "json"], typer.Option(help="How to print.")] = "table",
    encoding: Encoding = "",
) -> None:
    """Measure how far the judges or annotators in a table agree."""
    from sentorder.formats.ratings import parse_judgements
    from sentorder.report.judgements import agreement_text
    from sentorder.study.grading import GRADES

    scores = {word: grade.score for word, grade in GRADES.items()}
    given = parse_judgements(read_bytes(file), str(file), scores, encoding)
    tell_notes(given.notes)
    print(agreement_text(given, format))


@reads_topics
def train(
    choices: Choices,
    file: File,
    output: Annotated[Path, typer.Option("--output", "-o", help="The JSON file to write.")],
) -> None:
    """Train the weights that 'agglomerative' ships with."""
    if output.exists() and file.exists() and output.samefile(file):
        raise InputError(f"{output}: this is the training file; name another for the weights")
    with showing_progress() as progress:
        weights = train_shipped_weights(
            corpus_with_references(file, choices), file.name.split(".")[0], progress
        )
    write_whole(output, json.dumps(weights, separators=(",", ":")).encode() + b"\n")
