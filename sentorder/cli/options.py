"""Options that several commands share."""

from pathlib import Path
from typing import Annotated

import typer

from sentorder.errors import InputError
from sentorder.metrics import Combine
from sentorder.orderers import OFFERED
from sentorder.origins import Origins

LOOPBACK = "127.0.0.1"

Location = Annotated[str, typer.Argument(metavar="STUDY", help="The study's file, or its URL.")]
Methods = Annotated[
    str | None,
    typer.Option(
        metavar="A,B",
        help=f"Some of {', '.join(OFFERED)}; or as context(w=0.5).  [default: all but neural]",
    ),
]
CombineOption = Annotated[Combine, typer.Option(help="How several references count.")]
OriginOption = Annotated[
    Origins, typer.Option(help="Whose answers count where both people and models gave some.")
]
Seed = Annotated[int, typer.Option(help="Decides ties, shuffles and samples.")]
Folds = Annotated[int | None, typer.Option(help="Folds of groups.  [default: leave one group out]")]
Train = Annotated[
    Path | None, typer.Option(metavar="FILE", help="Learn from this file's references instead.")
]
Workers = Annotated[
    int | None, typer.Option(min=1, help="How many cores to use.  [default: up to 4, if worth it]")
]
Scheduler = Annotated[
    str | None,
    typer.Option(metavar="ADDRESS", help="Run on this Dask cluster, such as tcp://host:8786."),
]
Orderings = Annotated[
    list[Path] | None,
    typer.Option(metavar="FILE", help="Other systems' topic, system, order; may be repeated."),
]
Settings = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="NAME=VALUE", help="A method's setting; may be repeated."),
]


def comma_separated(given: str) -> list[str]:
    return [name.strip() for name in given.split(",") if name.strip()]


def parsed_settings(given: list[str] | None, *, headings: bool = False) -> dict[str, str]:
    settings: dict[str, str] = {}
    for setting in given or []:
        name, equals, value = setting.rpartition("=") if headings else setting.partition("=")
        if not equals:
            raise InputError(f"{setting}: give NAME=VALUE, with an equals sign between them")
        if settings.setdefault(name, value) != value:
            raise InputError(f"{name} takes one value, but was given {settings[name]!r}, {value!r}")
    return settings
