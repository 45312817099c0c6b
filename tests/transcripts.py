"""The manual's `console` blocks: commands after `$`, each above what it prints."""

import io
import os
import re
import shlex
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from sentorder.cli import app

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)


def transcript(text):
    """Each command, and the output that is shown for it."""
    steps = re.split(r"^\$ ", "".join(blocks(text, "console")), flags=re.MULTILINE)[1:]
    return [step.partition("\n")[::2] for step in steps]


def typed(command, shown):
    """What a terminal would show. A file shown with `cat` is one that the reader writes."""
    program, *words = shlex.split(command, comments=True)
    if program == "cd":
        os.chdir(*words)
        return ""
    if program == "cat":
        Path(*words).write_text(shown, encoding="utf-8")
        return shown
    assert program == "sentorder"
    with redirect_stdout(printed := io.StringIO()), redirect_stderr(printed):
        assert not app(words, standalone_mode=False), command
    # Progress is told only on a slow machine.
    return re.sub(r"(?m)^\d+ of \d+, .*\n", "", printed.getvalue()).replace("\N{NBSP}", " ")


def is_shown(shown, printed):
    """`…` stands for part of a line, or alone for any lines."""
    lines = (
        r"(?:.*\n)*" if line == "…" else ".*".join(map(re.escape, line.split("…"))) + r" *\n"
        for line in shown.splitlines()
    )
    return bool(re.fullmatch("".join(lines), printed))


def follow(text):
    for command, shown in transcript(text):
        printed = typed(command, shown)
        assert is_shown(shown, printed), f"$ {command}\n{printed}"
