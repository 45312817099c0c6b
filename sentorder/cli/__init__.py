"""The `sentorder` command: a thin layer over the library.

Commands import the study, the report and the app only when they need them, to start quickly.
"""

import io
import os
import sys
from typing import Annotated

import typer

from sentorder.cli import fieldwork, files, reports, serving, storage, studies
from sentorder.cli.repeats import RepeatsCommand
from sentorder.cli.terminal import tell
from sentorder.errors import SentorderError
from sentorder.version import __version__

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"]},
)
app.command()(serving.demo)
app.command()(files.convert)
app.command()(files.order)
app.command()(files.evaluate)
app.command()(reports.analyze)
app.command()(reports.agreement)
app.command()(serving.serve)
app.command("import")(studies.import_files)
app.command()(fieldwork.protocol)
app.command()(fieldwork.invite)
app.command()(studies.run)
app.command()(fieldwork.rounds)
app.command()(fieldwork.exclude)
app.command()(reports.report)
app.command()(reports.export)
app.command()(storage.backup)
app.command()(storage.move)
app.command()(files.train)
for _command in app.registered_commands:
    _command.cls = RepeatsCommand


def _show_version(asked: bool) -> None:
    if asked:
        print(f"sentorder {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version and exit.")
    ] = False,
) -> None:
    """Order the sentences of a summary, and run a study of how well that went."""


def main() -> None:
    if sys.getfilesystemencoding() == "ascii":  # in which names and paths would arrive broken
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")  # whatever the locale
    try:
        app(prog_name="sentorder")
    except SentorderError as error:
        tell(f"error: {error}")
        sys.exit(2)
