"""Commands that turn answers into figures."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from sentorder.cli.options import CombineOption, Encoding, Location, comma_separated
from sentorder.cli.terminal import tell_notes
from sentorder.formats.files import read_bytes, write_whole


def agreement(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A table of ratings or orderings.")],
    format: Annotated[Literal["table", "json"], typer.Option(help="How to print.")] = "table",
    encoding: Encoding = "",
) -> None:
    """Measure how far the judges or annotators in a table agree."""
    from sentorder.formats.ratings import parse_judgements
    from sentorder.grades import GRADES
    from sentorder.report.judgements import agreement_text

    scores = {word: grade.score for word, grade in GRADES.items()}
    given = parse_judgements(read_bytes(file), str(file), scores, encoding)
    tell_notes(given.notes)
    print(agreement_text(given, format))


def report(
    study: Location,
    target: Annotated[
        Path | None,
        typer.Argument(
            metavar="[OUT]",
            help="An .html file; or, for the tables and charts too, a new folder or .zip.  "
            "[default: NAME-report.html]",
        ),
    ] = None,
    methods: Annotated[str, typer.Option(metavar="A,B", help="Only these systems.")] = "",
    topics: Annotated[str, typer.Option(metavar="A,B", help="Only these topics.")] = "",
    judges: Annotated[str, typer.Option(metavar="A,B", help="Only these judges' grades.")] = "",
    round: Annotated[int | None, typer.Option(help="Only this grading round.")] = None,
    combine: CombineOption = "any",
    hold_out: Annotated[
        bool, typer.Option("--hold-out", help="Score against all references but one.")
    ] = False,
) -> None:
    """Write a study's evaluation, with people under pseudonyms."""
    from sentorder.report.document import Report
    from sentorder.report.export import check_target, write_files
    from sentorder.report.selection import Selection, judges_named
    from sentorder.study.database import Study
    from sentorder.study.permissions import OPERATOR
    from sentorder.study.snapshot import snapshot

    with Study(study) as opened:
        target = target or Path(f"{opened.stem}-report.html")
        check_target(target)
        whole = snapshot(opened, OPERATOR)
    systems, names = (tuple(comma_separated(given)) for given in (methods, topics))
    by = judges_named(whole, comma_separated(judges))
    made = Report(whole, Selection(systems, names, by, round, combine, hold_out))
    if target.suffix.lower() == ".html":
        write_whole(target, made.html().encode())
    else:
        write_files(made.files(), target)
    print(target)


def export(
    study: Location,
    target: Annotated[
        Path | None,
        typer.Argument(metavar="[OUT]", help="A new folder or .zip.  [default: NAME-export.zip]"),
    ] = None,
    anonymous: Annotated[
        bool, typer.Option("--anonymous", help="Use pseudonyms in every file.")
    ] = False,
) -> None:
    """Write a study's report, every answer, and a bundle of the whole."""
    from sentorder.report.export import check_target, export_files, write_files
    from sentorder.study.database import Study
    from sentorder.study.permissions import OPERATOR

    with Study(study) as opened:
        target = target or Path(f"{opened.stem}-export.zip")
        check_target(target)
        write_files(export_files(opened, OPERATOR, anonymous=anonymous), target)
    print(target)
