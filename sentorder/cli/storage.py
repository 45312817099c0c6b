"""Commands that copy a whole study."""

from typing import Annotated

import typer

from sentorder import open_study
from sentorder.cli.options import Location
from sentorder.cli.terminal import tell

_TARGET = "A new file, or an empty PostgreSQL database's URL."


def backup(
    study: Location,
    target: Annotated[
        str | None, typer.Argument(metavar="[OUT]", help=f"{_TARGET}  [default: NAME-TIME.db]")
    ] = None,
) -> None:
    """Copy a study, even while people are answering. The copy is a study."""

    from sentorder.study import back_up

    print(back_up(study, target or ""))


def move(study: Location, target: Annotated[str, typer.Argument(help=_TARGET)]) -> None:
    """Move a study to another database. Its old place takes no more answers."""

    with open_study(study, create=False) as opened:
        print(opened.move(target))
    tell("Moved. Serve it at the same address as before, and every link goes on working.")
