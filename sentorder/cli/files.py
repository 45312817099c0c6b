"""Commands that work on a file of topics."""

import json
from pathlib import Path
from typing import Annotated, Literal

import typer

from sentorder.cli.options import Methods, Seed, Settings, method_names, parsed_settings
from sentorder.cli.terminal import showing_progress, tell_notes
from sentorder.errors import CannotOrder, InputError
from sentorder.experiment.run import order_topics, run_methods
from sentorder.experiment.scores import outcome_remarks, summarise_methods
from sentorder.experiment.shipping import train_shipped_weights
from sentorder.experiment.signature import run_signature
from sentorder.formats import read_corpus
from sentorder.formats.files import write_whole
from sentorder.metrics import Combine
from sentorder.orderers import DEFAULT_METHOD, METHODS, make_orderers
from sentorder.topic import Corpus

File = Annotated[Path, typer.Argument(metavar="FILE", help="Topics as JSON Lines or JSON.")]


def order(
    file: File,
    method: Annotated[str, typer.Option(help=f"One of {', '.join(METHODS)}.")] = DEFAULT_METHOD,
    seed: Seed = 0,
    format: Annotated[Literal["text", "jsonl"], typer.Option(help="How to print.")] = "text",
    settings: Settings = None,
) -> None:
    """Put each topic's sentences in order."""
    (orderer,) = make_orderers([method], parsed_settings(settings))
    topics = read_corpus(file).topics
    with showing_progress() as progress:
        outcomes = order_topics(topics, orderer, seed=seed, progress=progress)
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


def evaluate(
    file: File,
    methods: Methods = None,
    train: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Learn from this file's references.")
    ] = None,
    folds: Annotated[
        int | None, typer.Option(help="Folds of groups.  [default: leave one group out]")
    ] = None,
    format: Annotated[
        Literal["table", "json", "csv", "latex"], typer.Option(help="How to print.")
    ] = "table",
    combine: Annotated[Combine, typer.Option(help="How several references count.")] = "any",
    seed: Seed = 0,
    settings: Settings = None,
) -> None:
    """Score methods against the file's references."""
    from sentorder.report import tables

    orderers = make_orderers(method_names(methods), parsed_settings(settings))
    corpus = _with_references(file)
    training = _with_references(train) if train else None
    with showing_progress() as progress:
        outcomes = run_methods(
            corpus, orderers, seed=seed, folds=folds, train=training, progress=progress
        )
    summaries = summarise_methods(corpus, outcomes, combine)
    remarks = outcome_remarks(outcomes) + tables.left_out_remarks(summaries)
    signature = run_signature(corpus, orderers, seed=seed, folds=folds, train=training)
    signature += f"|combine:{combine}"
    tell_notes(remarks)
    if format == "json":
        print(tables.scores_json(summaries, remarks, signature))
    elif format == "csv":
        print(tables.to_csv(tables.scores_table(summaries).assign(signature=signature)), end="")
    elif format == "latex":
        print(tables.scores_latex(summaries, signature))
    else:
        print(tables.scores_text(summaries, signature))


def train(
    file: File,
    output: Annotated[Path, typer.Option("--output", "-o", help="The JSON file to write.")],
) -> None:
    """Train the weights that 'agglomerative' ships with."""
    if output.exists() and file.exists() and output.samefile(file):
        raise InputError(f"{output}: this is the training file; name another for the weights")
    with showing_progress() as progress:
        weights = train_shipped_weights(_with_references(file), file.name.split(".")[0], progress)
    write_whole(output, json.dumps(weights, separators=(",", ":")).encode() + b"\n")


def _with_references(file: Path) -> Corpus:
    corpus = read_corpus(file)
    if not any(corpus.references.values()):
        raise InputError(f"{file}: no topic has 'references', so there is nothing to go by")
    return corpus
