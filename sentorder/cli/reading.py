"""The options of every command that reads topics or tables."""

import inspect
from collections.abc import Callable, Collection, Sequence
from functools import partial, wraps
from pathlib import Path
from typing import Any, Literal

from typer import Option

from sentorder.cli.options import parsed_settings
from sentorder.cli.terminal import tell_notes
from sentorder.formats import require_references
from sentorder.formats.dispatch import parse
from sentorder.formats.io.log import Choices
from sentorder.topic import MOST_SENTENCES, Corpus

_MOST_NOTES = 12


def _options(
    extract: int | None = Option(
        None,
        metavar="N",
        min=1,
        max=MOST_SENTENCES,
        help="Choose N sentences where there is no extract.",
    ),
    summary_is_reference: bool = Option(
        False, "--summary-is-reference", help="The order of summary.txt is a reference."
    ),
    mapped: bool = Option(
        False, "--mapped", help="Replace each sentence of a summary by its nearest source sentence."
    ),
    dates: Literal["dmy", "mdy", "ymd"] | None = Option(None, help="How to read 03/04/21."),
    language: str = Option("", help="A code such as pt. [default: detected]"),
    encoding: str = Option("", help="The files' encoding.  [default: detected]"),
    column: list[str] | None = Option(
        None,
        metavar="HEADING=NAME",
        help="Read a table's column as NAME, or with none ignore it; may be repeated.",
    ),
    sheet: str = Option("", help="A workbook's sheet."),
    articles: bool = Option(False, "--articles", help="A table's rows are whole articles."),
    lines: bool = Option(False, "--lines", help="Each line is a text in its right order."),
    wide: bool = Option(
        False, "--wide", help="Ratings have a column for each judge, topic or system."
    ),
) -> None: ...


def _reads(names: Collection[str], command: Callable[..., None]) -> Callable[..., None]:
    """Gives the command these of the options above, which reach it as its argument `choices`."""
    options = {name: p for name, p in READING_OPTIONS.items() if name in names}
    own = [p for p in inspect.signature(command).parameters.values() if p.name != "choices"]

    @wraps(command)
    def with_choices(**given: Any) -> None:
        chosen = {name: value for name in options if (value := given.pop(name))}
        columns = parsed_settings(chosen.pop("column", None), headings=True)
        command(choices=Choices(columns=columns, **chosen), **given)

    with_choices.__signature__ = inspect.Signature([*own, *options.values()])  # type: ignore[attr-defined]
    with_choices.__annotations__ = {p.name: p.annotation for p in [*own, *options.values()]}
    return with_choices


READING_OPTIONS = inspect.signature(_options).parameters
reads_anything = partial(_reads, READING_OPTIONS)
reads_topics = partial(_reads, READING_OPTIONS.keys() - {"wide"})
reads_ratings = partial(_reads, ("encoding", "column", "sheet", "wide"))


def corpus_at(paths: Sequence[Path], choices: Choices, *, with_extracts: bool = True) -> Corpus:
    reading = parse(paths, choices).reading()
    corpus = reading.checked(with_extracts=with_extracts)
    tell_notes(reading.notes[:_MOST_NOTES])
    if more := reading.notes[_MOST_NOTES:]:
        tell_notes([f"... and {len(more)} more"])
    return corpus


def corpus_with_references(path: Path, choices: Choices) -> Corpus:
    return require_references(corpus_at([path], choices), str(path))
