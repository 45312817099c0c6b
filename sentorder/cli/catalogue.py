"""Which commands there are. Each is loaded only when it is asked for."""

from collections.abc import Iterator, Mapping
from importlib import import_module
from keyword import iskeyword
from typing import Any

import typer
from typer.core import TyperGroup

# Under each heading of the help: a command, the module of its function, and what it is for.
CATALOGUE = {
    "Open the app": [
        ("demo", "hosting", "Look around a finished study."),
        ("serve", "hosting", "Open your own study, creating it if new."),
    ],
    "Work on files, with no study": [
        ("convert", "files", "Print any input in the topic format."),
        ("order", "files", "Put each topic's sentences in order."),
        ("evaluate", "files", "Score methods against a file's references."),
        ("replicate", "replicating", "Repeat the two papers' experiments."),
        ("train", "files", "Train a method's weights."),
        ("agreement", "reports", "Measure how far the people in a table agree."),
        ("analyze", "reports", "Compare the systems and measures in a table of grades."),
    ],
    "Run a study": [
        ("import", "studies", "Add topics, orderings, grades or scores."),
        ("topics", "fieldwork", "List, delete or withdraw topics."),
        ("protocol", "fieldwork", "Set targets, guidelines and consent."),
        ("invite", "fieldwork", "Make links for annotators and judges."),
        ("run", "studies", "Run ordering methods on every topic."),
        ("rounds", "fieldwork", "Open and close rounds of judging."),
        ("blind", "reports", "Print the blind texts, for a model to grade."),
        ("exclude", "fieldwork", "Leave someone's answers out of every figure."),
    ],
    "Write it up": [
        ("report", "reports", "Write the report, with its tables and charts."),
        ("table", "reports", "Print the main table for a paper."),
        ("systems", "reports", "Name the systems, and put them in order."),
        ("export", "reports", "Write the report, every answer and a bundle."),
    ],
    "Keep it safe": [
        ("backup", "hosting", "Copy a study, even while people are answering."),
        ("move", "hosting", "Move a study to another database."),
    ],
}
_MODULES = {name: module for rows in CATALOGUE.values() for name, module, _ in rows}


class _Commands(Mapping[str, Any]):
    def __getitem__(self, name: str) -> Any:
        from sentorder.cli.repeats import RepeatsCommand

        module = import_module(f"sentorder.cli.{_MODULES[name]}")
        alone = typer.Typer(add_completion=False, rich_markup_mode=None)
        alone.command(name, cls=RepeatsCommand)(getattr(module, name + "_" * iskeyword(name)))
        return typer.main.get_command(alone)

    def __iter__(self) -> Iterator[str]:
        return iter(_MODULES)

    def __len__(self) -> int:
        return len(_MODULES)


class Catalogue(TyperGroup):
    def __init__(self, **settings: Any) -> None:
        settings["commands"] = _Commands()
        super().__init__(**settings)

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        width = max(map(len, _MODULES))
        for heading, rows in CATALOGUE.items():
            with formatter.section(heading):
                formatter.write_dl([(name.ljust(width), purpose) for name, _, purpose in rows])
