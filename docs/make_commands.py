"""Write commands.md from the commands' own help: `python -m docs.make_commands`."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, get_args

import typer

from sentorder.cli import app
from sentorder.cli.catalogue import CATALOGUE
from sentorder.cli.reading import READING_OPTIONS

OPENING = """\
# Commands

<!-- Made from the commands' help by `python -m docs.make_commands`. -->

- Results go to standard output; progress and notes to standard error. Bad input exits 2, names the
  file, the place and the cause, and changes nothing. Output that cannot be written exits 2 as well.
- `STUDY` is a file, or a [PostgreSQL URL](deployment.md#postgresql). Topics may be a file, a folder
  or an archive.
- An option that takes a list (`A,B`) may be repeated, and the lists join, as do several
  `--orderings`. Two different values for any other option are refused.
"""
READING = """\
## Reading

These say how to read [an input](formats.md). `--encoding`, `--column` and `--sheet` hold for
`--orderings`, `--grades` and `--scores` too. `--wide` is only for `agreement`, `analyze` and
`import --grades`.
"""
# Where the manual shows each command at work.
GUIDES = {
    "demo": "demo.md",
    "serve": "deployment.md",
    "convert": "formats.md",
    "order": "methods/ranker.md#pins-and-confidence",
    "evaluate": "experiments.md",
    "replicate": "papers.md#repeat-them-on-your-data",
    "train": "methods/ranker.md#the-shipped-weights",
    "agreement": "formats.md#ratings-and-orderings",
    "analyze": "results.md#analyse-any-table",
    "import": "tutorial.md#2-make-a-study",
    "topics": "study.md#take-a-topic-out",
    "protocol": "people.md#set-the-protocol",
    "invite": "people.md#give-out-links",
    "run": "study.md#run-the-methods-again",
    "rounds": "study.md#open-a-round",
    "blind": "language-models.md#as-a-judge",
    "exclude": "people.md#follow-the-work",
    "report": "outputs.md",
    "table": "paper.md#make-the-main-table",
    "systems": "paper.md#name-the-systems",
    "export": "outputs.md",
    "backup": "deployment.md#back-it-up",
    "move": "deployment.md#postgresql",
}
COMMANDS = typer.main.get_command(app).commands


def commands_page() -> str:
    parts = [OPENING, _table("To | Command | Does", _overview())]
    parts += [part for name in COMMANDS for part in _section(name)]
    shared = {_row(p): None for name in COMMANDS for p in _own(name) if _is_shared(p)}
    reading = [p for p in COMMANDS["import"].params if p.name in READING_OPTIONS]
    parts += ["## Shared options\n", _table("Option | Says", sorted(shared))]
    parts += [READING, _table("Option | Says", map(_row, reading))]
    return "\n".join(parts)


def _overview() -> Iterator[str]:
    for heading, rows in CATALOGUE.items():
        for place, (name, _, purpose) in enumerate(rows):
            yield f"{'' if place else heading} | [`{name}`](#{name}) | {purpose}"


def _section(name: str) -> Iterator[str]:
    command, own = COMMANDS[name], _own(name)
    usage = " ".join(["sentorder", name, *(p.metavar for p in own if not _is_option(p))])
    yield f"## `{name}`\n"
    yield f"`{usage}`: {' '.join(command.help.split())} [More]({GUIDES[name]}).\n"
    if rows := [_row(p) for p in own if not _is_shared(p) and p.metavar != "STUDY"]:
        yield _table("Give | For", rows)
    also = [f"`{p.opts[0]}`" for p in own if _is_shared(p)]
    also = [f"[Shared](#shared-options): {', '.join(also)}."] if also else []
    if reading := [p for p in command.params if p.name in READING_OPTIONS]:
        some = ", ".join(f"`{p.opts[0]}`" for p in reading)
        also.append(f"[Reading](#reading): {'all' if 'extract' in some else some}.")
    if also:
        yield " ".join(also) + "\n"


def _own(name: str) -> list[Any]:
    return [p for p in COMMANDS[name].params if p.name not in READING_OPTIONS]


def _is_option(parameter: Any) -> bool:
    return parameter.param_type_name == "option"


def _is_shared(parameter: Any) -> bool:
    """`--methods` has two meanings, so each command says which."""
    is_repeated = _ROWS.count(_row(parameter)) > 1
    return _is_option(parameter) and is_repeated and parameter.name != "methods"


def _row(parameter: Any) -> str:
    says = re.sub(r"\s*\[default: (.*)\]", r" Default: \1.", parameter.help)
    spelled = parameter.metavar
    if _is_option(parameter):
        spelled = " / ".join([*parameter.opts, *parameter.secondary_opts])
        if parameter.secondary_opts:
            says += f" Default: `{parameter.opts[0]}`." * parameter.default
        elif not parameter.is_flag:
            spelled += f" {parameter.metavar or _value(parameter)}"
            says += f" Default: `{parameter.default}`." * (parameter.default not in (None, ""))
        says += " Required." * parameter.required
    return " | ".join(cell.replace("|", r"\|") for cell in (f"`{spelled}`", says))


def _value(option: Any) -> str:
    kinds = _kinds(option.type_descriptor.annotation)
    choices = "|".join(kind for kind in kinds if isinstance(kind, str))
    return choices or ("N" if int in kinds else option.name.upper())


def _kinds(annotation: Any) -> list[Any]:
    return [kind for part in get_args(annotation) for kind in _kinds(part)] or [annotation]


def _table(headings: str, rows: Iterable[str]) -> str:
    rule = " | ".join("---" for _ in headings.split("|"))
    return "".join(f"| {row} |\n" for row in (headings, rule, *rows))


_ROWS = [_row(p) for name in COMMANDS for p in _own(name)]

if __name__ == "__main__":
    Path(__file__).with_name("commands.md").write_text(commands_page(), encoding="utf-8")
