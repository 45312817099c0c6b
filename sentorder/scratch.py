"""Folders for unfinished files, which go even if their process is killed."""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

# Its input ends when this process closes the pipe, or dies.
_REMOVER = "import shutil, sys; sys.stdin.read(); shutil.rmtree(sys.argv[1], ignore_errors=True)"
# Windows has no sessions. There a hidden console keeps it from Ctrl+C and the window's closing.
_OWN_CONSOLE = getattr(subprocess, "CREATE_NO_WINDOW", 0)


@contextmanager
def scratch_folder(within: Path | None = None) -> Iterator[Path]:
    with tempfile.TemporaryDirectory(".partial", "sentorder-", within, True) as folder:
        command = [sys.executable, "-I", "-S", "-c", _REMOVER, folder]
        remover = subprocess.Popen(
            command, stdin=subprocess.PIPE, start_new_session=True, creationflags=_OWN_CONSOLE
        )
        with remover:
            yield Path(folder)
