"""Commands that turn answers into figures."""

from pathlib import Path
from typing import Literal

from typer import Argument, Option

from sentorder import open_study
from sentorder.cli.options import CombineOption, Encoding, Location, OriginOption, comma_separated
from sentorder.cli.terminal import tell_notes, warnings_as_notes
from sentorder.errors import InputError


def agreement(
    file: Path = Argument(metavar="FILE", help="A table of ratings or orderings."),
    format: Literal["table", "json"] = Option("table", help="How to print."),
    encoding: Encoding = "",
    origin: OriginOption = "human",
) -> None:
    """Measure how far the judges or annotators in a table agree."""
    from sentorder.formats.judgements.ratings import read_judgements
    from sentorder.report.judgements import agreement_text

    given = read_judgements(file, encoding)
    tell_notes(given.notes)
    print(agreement_text(given, format, origin))


def analyze(
    table: Path = Argument(metavar="TABLE", help="With topic, system, judge, and score or rank."),
    measures: str = Option("", metavar="A,B", help="Columns to set against the judges."),
    report: Path | None = Option(
        None, metavar="OUT", help="Also write an .html file, or a new folder or .zip."
    ),
    format: Literal["table", "json", "csv", "latex"] = Option("table", help="How to print."),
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
        with warnings_as_notes():
            write_report(analysis_report(analysis), report)
    print(text, end="")


def report(
    study: Location,
    target: Path | None = Argument(
        None,
        metavar="[OUT]",
        help="An .html file; or, for the tables and charts too, a new folder or .zip.  "
        "[default: NAME-report.html]",
    ),
    methods: str = Option("", metavar="A,B", help="Only these systems."),
    topics: str = Option("", metavar="A,B", help="Only these topics."),
    judges: str = Option("", metavar="A,B", help="Only these judges' grades."),
    round: str | None = Option(None, metavar="A,B", help="Only these grading rounds."),
    question: int | None = Option(None, metavar="N", help="Another question; 0 is the paper's."),
    measures: str = Option("", metavar="A,B|all", help="These measures, not the usual ones."),
    combine: CombineOption = "any",
    hold_out: bool = Option(False, "--hold-out", help="Score against all references but one."),
    origin: OriginOption = "human",
) -> None:
    """Write a study's evaluation, with people under pseudonyms."""
    rounds = comma_separated(round or "")
    if wrong := [number for number in rounds if not number.isdecimal()]:
        raise InputError(f"--round: {wrong[0]!r} is not a round's number")
    only = {"methods": methods, "topics": topics, "judges": judges, "measures": measures}
    with open_study(study, create=False) as opened, warnings_as_notes():
        written = opened.report(
            target,
            **{name: comma_separated(given) for name, given in only.items()},
            rounds=rounds,
            question=question,
            combine=combine,
            hold_out=hold_out,
            origin=origin,
        )
    print(written)


def export(
    study: Location,
    target: Path | None = Argument(
        None, metavar="[OUT]", help="A new folder or .zip. [default: NAME-export.zip]"
    ),
    anonymous: bool = Option(
        True, "--anonymous/--names", help="Pseudonyms in every file, or names and worker ids."
    ),
) -> None:
    """Write a study's report, every answer, and a bundle of the whole."""
    with open_study(study, create=False) as opened, warnings_as_notes():
        print(opened.export(target, anonymous=anonymous))
