"""Commands that serve a study, and copy it to another place."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from sentorder import open_study
from sentorder.cli.options import LOOPBACK, Location
from sentorder.cli.terminal import tell
from sentorder.errors import InputError

_TARGET = "A new file, or an empty PostgreSQL database's URL."
Host = Annotated[
    str, Option(metavar="HOST", help="Where to listen; 0.0.0.0 lets other machines in.")
]
Port = Annotated[
    int | None,
    Option(min=1, max=65535, help="Its port. [default: the study's last, or a free one from 8501]"),
]
PublicAddress = Annotated[
    str | None, Option(metavar="URL", help="The public URL behind a proxy, with any path prefix.")
]


def demo(
    host: Host = LOOPBACK,
    port: Port = None,
    address: PublicAddress = None,
    save: str = Option("", metavar="FILE", help="Write the study to a new file, and open nothing."),
    files: Path | None = Option(
        None, metavar="FOLDER", help="Write the tutorial's files to a new folder, and open nothing."
    ),
) -> None:
    """Open the app on a throwaway copy of the bundled study.

    If others can reach it, by --host or --address, only the link that it prints signs in.
    """
    if save and files:
        raise InputError("give --save or --files, not both")
    if files:
        from sentorder.demo.tutorial import write_tutorial

        write_tutorial(files)
        print(files)
        return
    if save:
        from sentorder.demo import save_demo

        print(save_demo(save))
        return
    from sentorder.server.launch import launch

    launch(None, host, port, address)


def serve(
    study: Location, host: Host = LOOPBACK, port: Port = None, address: PublicAddress = None
) -> None:
    """Open a study, creating it if new, and print the owner's link."""
    from sentorder.server.launch import launch

    launch(study, host, port, address)


def backup(
    study: Location,
    target: str | None = Argument(None, metavar="[OUT]", help=f"{_TARGET} [default: NAME-TIME.db]"),
) -> None:
    """Copy a study, even while people are answering. The copy is a study."""
    from sentorder.study import back_up

    print(back_up(study, target or ""))


def move(study: Location, target: Annotated[str, Argument(metavar="TARGET", help=_TARGET)]) -> None:
    """Move a study to another database. Its old place takes no more answers."""
    with open_study(study, create=False) as opened:
        print(opened.move(target))
    tell("Moved. Serve it at the same address as before, and every link goes on working.")
