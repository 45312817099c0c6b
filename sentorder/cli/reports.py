"""Commands that turn answers into figures."""

from pathlib import Path
from typing import Annotated, Literal

import typer

from sentorder.cli.options import CombineOption, Encoding, Location, OriginOption, comma_separated
from sentorder.cli.terminal import tell_notes
from sentorder.errors import InputError
from sentorder.formats.io.files import read_bytes


def agreement(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A table of ratings or orderings.")],
    format: Annotated[Literal["table", "json"], typer.Option(help="How to print.")] = "table",
    encoding: Encoding = "",
    origin: OriginOption = "human",
) -> None:
    """Measure how far the judges or annotators in a table agree."""
    from sentorder.formats.judgements.ratings import parse_judgements
    from sentorder.grades import SCORES
    from sentorder.report.judgements import agreement_text

    given = parse_judgements(read_bytes(file), str(file), SCORES, encoding)
    tell_notes(given.notes)
    print(agreement_text(given, format, origin))


def analyze(
    table: Annotated[
        Path,
        typer.Argument(metavar="TABLE", help="With topic, system, judge, and score or rank."),
    ],
    measures: Annotated[
        str, typer.Option(metavar="A,B", help="Columns to set against the judges.")
    ] = "",
    report: Annotated[
        Path | None,
        typer.Option(metavar="OUT", help="Also write an .html file, or a new folder or .zip."),
    ] = None,
    format: Annotated[
        Literal["table", "json", "csv", "latex"], typer.Option(help="How to print.")
    ] = "table",
    encoding: Encoding = "",
    origin: OriginOption = "human",
) -> None:
    """Say which systems are better, and which measures follow the judges, in any table."""
    from sentorder.formats.judgements.score_table import read_scores
    from sentorder.report.analysis import table_analysis
    from sentorder.report.analysis_output import analysis_report, analysis_text
    from sentorder.report.render.saving import check_target, write_report

    if report:
        check_target(report)
    analysis = table_analysis(read_scores(table, comma_separated(measures), encoding), origin)
    tell_notes(analysis.notes)
    text = analysis_text(analysis, format)
    if report:
        write_report(analysis_report(analysis), report)
    print(text, end="")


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
    round: Annotated[
        str | None, typer.Option(metavar="A,B", help="Only these grading rounds.")
    ] = None,
    combine: CombineOption = "any",
    hold_out: Annotated[
        bool, typer.Option("--hold-out", help="Score against all references but one.")
    ] = False,
    origin: OriginOption = "human",
) -> None:
    """Write a study's evaluation, with people under pseudonyms."""
    from sentorder.report.render.saving import check_target, write_report
    from sentorder.report.results import Results
    from sentorder.report.selection import Selection, judges_named
    from sentorder.store.db.database import Study
    from sentorder.store.material import material
    from sentorder.store.people.roles import OPERATOR
    from sentorder.store.snapshot import snapshot
    from sentorder.study.study_report import study_report

    rounds = comma_separated(round or "")
    if wrong := [number for number in rounds if not number.isdecimal()]:
        raise InputError(f"--round: {wrong[0]!r} is not a round's number")
    with Study(study) as opened:
        target = target or Path(f"{opened.stem}-report.html")
        check_target(target)
        frames, whole = material(opened, OPERATOR), snapshot(opened, OPERATOR)
    selection = Selection(
        tuple(comma_separated(methods)),
        tuple(comma_separated(topics)),
        judges_named(frames, comma_separated(judges)),
        tuple(sorted(set(map(int, rounds)))),
        combine,
        hold_out,
        origin,
    )
    write_report(study_report(whole, Results(frames, selection)), target)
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
    from sentorder.report.render.saving import check_target, write_files
    from sentorder.store.db.database import Study
    from sentorder.store.people.roles import OPERATOR
    from sentorder.study.export import export_files

    with Study(study) as opened:
        target = target or Path(f"{opened.stem}-export.zip")
        check_target(target)
        write_files(export_files(opened, OPERATOR, anonymous=anonymous), target)
    print(target)
