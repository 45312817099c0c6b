"""The command that repeats the two papers' experiments."""

import re
from pathlib import Path

from typer import Argument

from sentorder import open_study
from sentorder.cli import options
from sentorder.cli.reading import corpus_with_references, reads_topics
from sentorder.cli.terminal import showing_progress, tell_notes, warnings_as_notes
from sentorder.errors import InputError
from sentorder.experiment import replication
from sentorder.experiment.design import Design
from sentorder.formats.io.log import Choices
from sentorder.orderers import make_orderers

_SQLITE = b"SQLite format 3\0"


def _is_study(source: str) -> bool:
    if not (path := Path(source)).is_file():
        # A database's address may hold a password, which only a study's messages keep out.
        return not path.exists() and bool(re.search("[:=]", source))
    with path.open("rb") as file:
        return file.read(len(_SQLITE)) == _SQLITE


@reads_topics
def replicate(
    choices: Choices,
    source: str = Argument(metavar="SOURCE", help="Topics with references, or a study."),
    target: Path | None = Argument(
        None,
        metavar="[OUT]",
        help="An .html file; or, for the tables and charts too, a new folder or .zip.  "
        "[default: NAME-replication.html]",
    ),
    train: options.Train = None,
    folds: options.Folds = None,
    origin: options.OriginOption = "human",
    seed: options.Seed = 0,
    workers: options.Workers = None,
) -> None:
    """Write each result of the two papers, with the published figures beside ours."""
    from sentorder.report.render.saving import check_target, write_report
    from sentorder.report.replication import replication_report
    from sentorder.report.selection import Selection

    results = None
    if _is_study(source):
        with open_study(source, create=False) as study:
            name, results = study.stem, study.results()(Selection(origins=origin))
            if not (corpus := results.study.corpus).topics:
                raise InputError(f"{study.name}: the study has no topics")
    else:
        name = Path(source).resolve().name.removesuffix(".gz").rsplit(".", 1)[0]
        corpus = corpus_with_references(Path(source), choices)
    check_target(target := target or Path(f"{name}-replication.html"))
    training = corpus_with_references(train, choices) if train else None
    methods = make_orderers(replication.PAPERS_METHODS)
    design = Design(corpus, methods, seed, folds, training, workers=workers, origins=origin)
    with warnings_as_notes(), showing_progress() as progress:
        found = replication.replicate(design, progress)
        progress(0, 1, "writing the report")
        report = replication_report(found, name, results)
        write_report(report, target)
    tell_notes(filter(None, [report.notice]))
    print(target)
