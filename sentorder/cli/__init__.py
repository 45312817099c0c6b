"""The `sentorder` command: a thin layer over the library."""

import io
import os
import signal
import sys

import typer
from typer import Option

from sentorder.cli.catalogue import Catalogue
from sentorder.cli.terminal import checked_output, tell
from sentorder.errors import SentorderError
from sentorder.version import __version__

app = typer.Typer(
    cls=Catalogue,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        print(f"sentorder {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: bool = Option(
        False, "--version", callback=_show_version, help="Show the version and exit."
    ),
) -> None:
    """Order the sentences of a summary, and run a study of how well that went."""


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":  # in which names and paths would arrive broken
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    # defusedxml slows a workbook by half, and `Workbook` refuses entities itself.
    os.environ.setdefault("OPENPYXL_DEFUSEDXML", "False")
    if sys.stdout is sys.__stdout__ and sys.stdout and not sys.stdout.isatty():
        sys.stdout = checked_output(sys.stdout.fileno())
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # The same bytes everywhere: Windows would end a CSV's rows with \r\r\n.
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    # As an exit, so that a run is marked as cut off and nothing half-written stays.
    signal.signal(signal.SIGTERM, lambda number, _frame: sys.exit(128 + number))
    try:
        app(prog_name="sentorder")
    except (SentorderError, MemoryError) as error:
        tell(f"error: {'there is not enough memory' if isinstance(error, MemoryError) else error}")
        sys.exit(2)
