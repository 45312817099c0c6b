"""Options that several commands share."""

from typing import Annotated

import typer

from sentorder.errors import InputError
from sentorder.orderers import METHODS

Methods = Annotated[
    str | None,
    typer.Option(metavar="A,B", help=f"Some of {', '.join(METHODS)}.  [default: all]"),
]
Seed = Annotated[int, typer.Option(help="Decides ties, shuffles and samples.")]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="A method's setting; may be repeated."),
]


def method_names(given: str | None) -> list[str]:
    if given is None:
        return list(METHODS)
    return [name.strip() for name in given.split(",") if name.strip()]


def parsed_settings(given: list[str] | None) -> dict[str, str]:
    for setting in given or []:
        if "=" not in setting:
            raise InputError(f"--set {setting}: give NAME=VALUE, such as sample=8000")
    return dict(setting.split("=", 1) for setting in given or [])
