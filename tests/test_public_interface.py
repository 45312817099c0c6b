"""What programs rely on. A line of `public_interface.txt` changes only with an upgrade step."""

import dataclasses
import inspect
import itertools
import re
import typing
from pathlib import Path

import typer

import sentorder
from sentorder.cli import app
from sentorder.formats.io.log import Choices
from sentorder.orderers import OFFERED
from sentorder.server.routes import ROUTES
from sentorder.store.people.protocol import Protocol
from sentorder.study import Study
from sentorder.ui.frame import PAGES, script_of

REFERENCE = (Path(__file__).parents[1] / "docs/reference.md").read_text(encoding="utf-8")
PINNED = Path(__file__).with_name("public_interface.txt").read_text(encoding="utf-8").splitlines()


def parameters(name, function):
    for place, p in enumerate(inspect.signature(function).parameters.values(), 1):
        where = f"#{place}" if p.kind is p.POSITIONAL_OR_KEYWORD else p.kind.description
        default = "" if p.default is p.empty else f" = {p.default!r}"
        yield f"{name}({p.name}{default}) {where}"


def python():
    for name in sentorder.__all__:
        value = getattr(sentorder, name)
        yield f"sentorder.{name}"
        if inspect.isfunction(value) or dataclasses.is_dataclass(value):
            yield from parameters(f"sentorder.{name}", value)
        if dataclasses.is_dataclass(value):
            members = (m for m, v in vars(value).items() if isinstance(v, property) or callable(v))
            yield from (f"sentorder.{name}.{m}" for m in members if not m.startswith("_"))
    for name in re.findall(r"`(\w+)\(", REFERENCE.partition("## A study")[2]):
        yield f"study.{name}"
        # A default that is a function has no lasting spelling.
        lines = parameters(f"study.{name}", getattr(Study, name))
        yield from (
            re.sub(r"<function (\w+).*?>", r"\1", line) for line in itertools.islice(lines, 1, None)
        )
    yield from (f"reading option {field.name}" for field in dataclasses.fields(Choices))


def choices(kind):
    return (
        [kind] if isinstance(kind, str) else [c for k in typing.get_args(kind) for c in choices(k)]
    )


def commands():
    main = typer.main.get_command(app)
    for name, command in {"": main, **main.commands}.items():
        line = f"sentorder {name}".strip()
        yield line
        places = itertools.count(1)
        for p in command.params:
            called = p.opts[0] if p.opts[0].startswith("-") else f"argument {next(places)}"
            yield f"{line} {called}" + (", required" if p.required else f" = {p.default!r}")
            yield from (f"{line} {flag}" for flag in [*p.opts[1:], *p.secondary_opts])
            yield from (
                f"{line} {called} {choice}" for choice in choices(p.type_descriptor.annotation)
            )


def names():
    for name, method in OFFERED.items():
        yield f"method {name}"
        yield from (f"method {name} {setting}" for setting in method().settings)
    yield from (f"protocol {name}" for name in Protocol().flat())
    yield from (f"route {method} {r.path}" for r in ROUTES for method in sorted(r.methods))
    yield from (f"page {Path(script_of(title)).stem}" for title in PAGES)


def interface():
    return [*python(), *commands(), *names()]


def test_all_that_was_public_still_is():
    assert sorted(set(PINNED) - set(interface())) == []


def test_all_that_is_public_is_pinned():
    assert [line for line in interface() if line not in PINNED] == []
