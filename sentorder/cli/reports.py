"""Commands that turn answers into figures."""

import json
from pathlib import Path
from typing import Annotated, Any, Literal

from typer import Argument, Option

from sentorder import open_study
from sentorder.cli.options import CombineOption, Location, OriginOption, comma_separated
from sentorder.cli.reading import reads_ratings
from sentorder.cli.terminal import tell_notes, warnings_as_notes
from sentorder.errors import InputError
from sentorder.formats.io.log import Choices

Systems = Annotated[str, Option(metavar="A,B", help="Only these systems.")]
Topics = Annotated[str, Option(metavar="A,B", help="Only these topics.")]
Judges = Annotated[str, Option(metavar="A,B", help="Only these judges' grades.")]
Rounds = Annotated[str | None, Option(metavar="A,B", help="Only these grading rounds.")]
Question = Annotated[int | None, Option(metavar="N", help="Another question; 0 is the paper's.")]
Measures = Annotated[str, Option(metavar="A,B|all", help="These measures, not the usual ones.")]
Epsilon = Annotated[
    float | None,
    Option(metavar="E", help="What a model is allowed as a judge.  [default: 0.2; a crowd's 0.1]"),
]
HoldOut = Annotated[bool, Option("--hold-out", help="Score against all references but one.")]


@reads_ratings
def agreement(
    choices: Choices,
    file: Path = Argument(metavar="FILE", help="A table of ratings or orderings."),
    format: Literal["table", "json"] = Option("table", help="How to print."),
    origin: OriginOption = "human",
) -> None:
    """Measure how far the judges or annotators in a table agree.

    The JSON holds `alpha_ordinal` with `alpha_low` and `alpha_high`, `kendall_w`, `kendall` and
    further figures. What is undefined is null, with the reason under `undefined`.
    """
    from sentorder.formats.judgements.ratings import read_judgements
    from sentorder.report.judgements import agreement_text

    given = read_judgements(file, choices)
    tell_notes(given.notes)
    print(agreement_text(given, format, origin))


@reads_ratings
def analyze(
    choices: Choices,
    table: Path = Argument(metavar="TABLE", help="With topic, system, judge, and score or rank."),
    measures: str = Option("", metavar="A,B", help="Columns to set against the judges."),
    report: Path | None = Option(
        None, metavar="OUT", help="Also write an .html file, or a new folder or .zip."
    ),
    format: Literal["table", "json", "csv", "latex"] = Option("table", help="How to print."),
    origin: OriginOption = "human",
    epsilon: Epsilon = None,
) -> None:
    """Say which systems are better, and which measures follow the judges, in any table."""
    from sentorder.formats.judgements.score_table import read_scores
    from sentorder.report.analysis import table_analysis
    from sentorder.report.analysis_output import analysis_report, analysis_text
    from sentorder.report.render.saving import check_target, write_report

    if report:
        check_target(report)
    given = read_scores(table, comma_separated(measures), choices)
    analysis = table_analysis(given, origin, epsilon)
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
    methods: Systems = "",
    topics: Topics = "",
    judges: Judges = "",
    round: Rounds = None,
    question: Question = None,
    measures: Measures = "",
    combine: CombineOption = "any",
    hold_out: HoldOut = False,
    origin: OriginOption = "human",
    epsilon: Epsilon = None,
) -> None:
    """Write a study's evaluation, with people under pseudonyms."""
    part = _part(round, question, methods=methods, topics=topics, judges=judges, measures=measures)
    with open_study(study, create=False) as opened, warnings_as_notes():
        part |= {"combine": combine, "hold_out": hold_out, "origin": origin, "epsilon": epsilon}
        print(opened.report(target, **part))


def table(
    study: Location,
    format: Literal["markdown", "latex", "csv"] = Option("markdown", help="How to print."),
    methods: Systems = "",
    topics: Topics = "",
    judges: Judges = "",
    round: Rounds = None,
    question: Question = None,
    measures: Measures = "",
    combine: CombineOption = "any",
    hold_out: HoldOut = False,
    origin: OriginOption = "human",
) -> None:
    """Print the main table for a paper: systems by grade and measures, with intervals and ties."""
    part = _part(round, question, methods=methods, topics=topics, judges=judges, measures=measures)
    with open_study(study, create=False) as opened, warnings_as_notes():
        text = opened.table(format, **part, combine=combine, hold_out=hold_out, origin=origin)
    print(text, end="")


def blind(study: Location, round: Rounds = None) -> None:
    """Print the question, the guidelines and the blind texts as JSON, for a model to grade."""
    with open_study(study, create=False) as opened:
        given = opened.blind_texts(_part(round, None)["rounds"])
    print(json.dumps(given, indent=2, ensure_ascii=False))


def _part(round: str | None, question: int | None, **lists: str) -> dict[str, Any]:
    rounds = comma_separated(round or "")
    if wrong := [number for number in rounds if not number.isdecimal()]:
        raise InputError(f"--round: {wrong[0]!r} is not a round's number")
    only = {name: comma_separated(given) for name, given in lists.items()}
    return {**only, "rounds": rounds, "question": question}


def systems(
    study: Location,
    names: list[str] | None = Option(
        None, "--name", metavar="SYSTEM=NAME", help="A display name, or none; may be repeated."
    ),
    order: str | None = Option(None, metavar="A,B", help="These first; '' for best first."),
) -> None:
    """Print each system, a tab and its name in the report, after any changes."""
    with open_study(study, create=False) as opened:
        known, given = opened.systems().names, dict[str, str]()
        for each in names or []:
            # A variant's own name has equals signs.
            starts = (system for system in known if each.startswith(f"{system}="))
            system = max(starts, key=len, default=each.rpartition("=")[0])
            if not system:
                raise InputError(f"--name {each}: give SYSTEM=NAME, with an equals sign")
            if given.setdefault(system, name := each[len(system) + 1 :]) != name:
                raise InputError(f"--name: {system!r} was given two names")
        placed = None if order is None else comma_separated(order)
        for system, name in opened.systems(given, order=placed).names.items():
            print(f"{system}\t{name}")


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
