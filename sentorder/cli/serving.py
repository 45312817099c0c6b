"""Commands that start the app."""

from typing import Annotated

import typer

from sentorder.cli.options import LOOPBACK, Location

Host = Annotated[str, typer.Option(help="Where to listen; 0.0.0.0 lets other machines in.")]
Port = Annotated[
    int | None,
    typer.Option(
        min=1, max=65535, help="[default: the study's last, or the first free one from 8501]"
    ),
]
PublicAddress = Annotated[
    str | None,
    typer.Option(metavar="URL", help="The public URL behind a proxy, with any path prefix."),
]


def demo(host: Host = LOOPBACK, port: Port = None, address: PublicAddress = None) -> None:
    """Open the app on a throwaway copy of the bundled study."""
    from sentorder.server.launch import launch

    launch(None, host, port, address)


def serve(
    study: Location, host: Host = LOOPBACK, port: Port = None, address: PublicAddress = None
) -> None:
    """Open a study, creating it if new, and print the owner's link."""
    from sentorder.server.launch import launch

    launch(study, host, port, address)
