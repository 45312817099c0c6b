"""Running the `sentorder` command inside a test."""

import sys

import pytest

from sentorder.cli import main


def run_command(monkeypatch, capsys, *arguments):
    """The exit code, the output and the errors."""
    monkeypatch.setattr(sys, "argv", ["sentorder", *map(str, arguments)])
    with pytest.raises(SystemExit) as ended:
        main()
    return ended.value.code, *capsys.readouterr()
