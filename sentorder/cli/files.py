"""Commands that work on a file of topics."""

import json
import sys
from contextlib import redirect_stdout
from pathlib import Path
from typing import Annotated, Literal

from typer import Argument, Option

from sentorder.cli import options
from sentorder.cli.options import comma_separated, parsed_settings
from sentorder.cli.reading import corpus_at, corpus_with_references, reads_topics
from sentorder.cli.terminal import showing_progress, tell_notes
from sentorder.errors import CannotOrder, InputError
from sentorder.experiment.cluster import on_cluster
from sentorder.experiment.design import Design
from sentorder.experiment.evaluation import evaluate_design, orderers_beside, scorable
from sentorder.experiment.given import given_outcomes
from sentorder.experiment.outcome import Outcome, outcome_remarks
from sentorder.experiment.run import order_topics
from sentorder.experiment.tables import TABLES
from sentorder.experiment.trials import STUDIED, TRIALS
from sentorder.experiment.weights import (
    train_agglomerative_weights,
    train_neural_weights,
    train_ranker_weights,
)
from sentorder.formats.io.files import write_whole
from sentorder.formats.io.log import Choices
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.measures import DEFAULT, MEASURES, chosen
from sentorder.orderers import DEFAULT_METHOD, OFFERED, make_orderers
from sentorder.orderers.one_topic import pinned
from sentorder.orderers.ranker import Ranker
from sentorder.orderers.ranker.pins import Pins
from sentorder.orderers.ranker.reasons import CONFIDENCE
from sentorder.topic import Topic, mix_of
from sentorder.wording import listed

File = Annotated[Path, Argument(metavar="FILE", help="Topics: a file, a folder or a zip.")]


@reads_topics
def convert(
    choices: Choices,
    paths: list[Path] = Argument(metavar="PATH...", help="Files, folders or zips."),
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
    method: str = Option(DEFAULT_METHOD, help=f"One of {', '.join(OFFERED)}."),
    seed: options.Seed = 0,
    format: Literal["text", "jsonl"] = Option("text", help="How to print."),
    settings: options.Settings = None,
    first: str | None = Option(None, metavar="ID", help="Pin the first sentence."),
    last: str | None = Option(None, metavar="ID", help="Pin the last sentence."),
    together: list[str] | None = Option(
        None, metavar="ID,ID", help="Keep together; may be repeated."
    ),
    confidence: bool = Option(False, "--confidence", help="Say how sure each join is."),
) -> None:
    """Put each topic's sentences in order.

    Only ranker and neural take pins and give a confidence. A jsonl line has the keys topic, method
    and order. If some topics cannot be ordered, it prints the rest and exits 2.
    """
    pins = Pins(first, last, [comma_separated(run) for run in together or ()])
    orderer = pinned(make_orderers([method], parsed_settings(settings))[0], pins)
    if confidence and not isinstance(orderer, Ranker):
        raise InputError(f"{method} does not say how sure it is; 'ranker' does")
    topics = corpus_at([file], choices).topics
    for topic in topics:
        try:
            pins.layout(dict.fromkeys(topic.sentence_ids, 0))
        except InputError as error:
            raise InputError(f"{file}, topic {topic.id!r}: {error}") from None
    with showing_progress() as progress:
        outcomes = order_topics(topics, [orderer], seed, progress)
    for topic, outcome in zip(topics, outcomes, strict=True):
        if outcome.order:
            print(_ordered(topic, outcome, format, confidence=confidence))
    tell_notes(outcome_remarks(outcome for outcome in outcomes if outcome.order))
    if failures := outcome_remarks(outcome for outcome in outcomes if not outcome.order):
        raise CannotOrder("\n".join(f"{file}: {failure}" for failure in failures))


def _ordered(topic: Topic, outcome: Outcome, form: str, *, confidence: bool) -> str:
    sure = [round(step.values[CONFIDENCE], 3) for step in outcome.steps if confidence] or [1.0]
    if form == "jsonl":
        line = {"topic": topic.id, "method": outcome.method, "order": outcome.order}
        return json.dumps(line | ({"confidence": sure} if confidence else {}), ensure_ascii=False)
    texts = topic.texts(outcome.order or ())
    if confidence:
        texts = [f"{chance:4.0%}  {text}" for chance, text in zip(sure, texts, strict=True)]
    return "\n".join(
        [f"# {topic.id}: {topic.title}" if topic.title else f"# {topic.id}", *texts, ""]
    )


@reads_topics
def evaluate(
    choices: Choices,
    file: File,
    methods: options.Methods = None,
    train: options.Train = None,
    folds: options.Folds = None,
    format: Literal["table", "json", "csv", "latex"] = Option("table", help="How to print."),
    table: str = Option("measures", help=f"One of {', '.join([*TABLES, *TRIALS])}."),
    orderings: options.Orderings = None,
    measures: str = Option(
        "", metavar="A,B|all", help=f"Add to the paper's three: {', '.join(list(MEASURES)[3:])}."
    ),
    combine: options.CombineOption = "any",
    origin: options.OriginOption = "human",
    seed: options.Seed = 0,
    settings: options.Settings = None,
    workers: options.Workers = None,
    scheduler: options.Scheduler = None,
) -> None:
    """Score methods against the file's references.

    The JSON holds `methods.NAME.{kendall, spearman, continuity, topics, intervals, pooled, chance,
    left_out}` and any further measure, `table.ROW.COLUMN.{mean, low, high, count}`, `notes` and
    `signature`. What is undefined is null.
    """
    from sentorder.report.evaluation import evaluation_text

    if table not in [*TABLES, *TRIALS]:
        raise InputError(
            f"no table is called {table!r}; choose from {', '.join([*TABLES, *TRIALS])}"
        )
    if orderings and table in TRIALS:
        raise InputError(f"--table {table} runs methods anew, so it cannot use --orderings")
    if measures and table != "measures":
        raise InputError(f"--table {table} has columns of its own, so it cannot use --measures")
    with redirect_stdout(sys.stderr):  # a plugin may print
        scored_by = chosen([DEFAULT, *comma_separated(measures)])
    corpus = scorable(corpus_at([file], choices), str(file), scored_by)
    given, notes = given_outcomes(orderings or (), corpus.topics, choices)
    tell_notes(notes)
    orderers = orderers_beside(given, methods, parsed_settings(settings))
    studied = STUDIED.get(table)
    if methods and studied and (len(orderers) > 1 or orderers[0].base_name not in studied):
        raise InputError(f"--table {table} is about one method: {' or '.join(studied)}")
    training = corpus_with_references(train, choices) if train else None
    design = Design(corpus, orderers, seed, folds, training, combine, workers, origin, scored_by)
    with (
        on_cluster(scheduler, workers),
        showing_progress() as progress,
        redirect_stdout(sys.stderr),
    ):
        found, summaries, _ = evaluate_design(design, table, given, progress)
    tell_notes(found.notes)
    wide = table == "measures"
    print(evaluation_text(found, summaries, format, wide=wide, notice=design.notice), end="")


@reads_topics
def train(
    choices: Choices,
    files: list[Path] = Argument(metavar="FILE...", help="Corpora with references."),
    output: Path = Option(..., "--output", "-o", help="The JSON file to write."),
    method: Literal["ranker", "neural", "agglomerative"] = Option("ranker", help="Whose weights."),
    origin: options.OriginOption = "human",
    encoder: str = Option("", metavar="FOLDER", help="For neural: the encoder's files."),
) -> None:
    """Train the weights that a method ships with."""
    if encoder and method != "neural":
        raise InputError(f"{method} has no encoder; add --method neural")
    if output.exists() and any(file.exists() and output.samefile(file) for file in files):
        raise InputError(f"{output}: this is the training file; name another for the weights")
    corpora = {file.name.split(".")[0]: corpus_with_references(file, choices) for file in files}
    if len(corpora) < len(files) or (method == "agglomerative" and len(files) > 1):
        raise InputError("give files of different names, and for agglomerative only one")
    mix = mix_of(corpora.values(), origin)  # of all files, as one model learns from them
    tell_notes(mix.remarks("reference"))
    counted = {name: corpus.counted_in(mix) for name, corpus in corpora.items()}
    corpora = {name: corpus for name, corpus in counted.items() if any(corpus.references.values())}
    with showing_progress() as progress:
        if method == "ranker":
            weights = train_ranker_weights(corpora, progress)
        elif method == "neural":
            weights = train_neural_weights(corpora, progress, encoder)
        else:
            ((name, corpus),) = corpora.items()
            weights = train_agglomerative_weights(corpus, name, progress)
    write_whole(output, json.dumps(weights, separators=(",", ":")).encode() + b"\n")
