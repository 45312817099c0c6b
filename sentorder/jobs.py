"""Slow work in a process of its own, as computing in a server's thread would stall every page."""

import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from typing import Any

from sentorder.errors import SentorderError

Progress = Callable[[int, int, str], None]  # done, total, the stage


def unwatched(done: int, total: int, stage: str) -> None:
    """The `Progress` that tells nobody."""


class Job:
    """Calls `work(*arguments, progress)`, a module's function. It goes on if this process ends."""

    def __init__(self, work: Callable[..., object], *arguments: object) -> None:
        self.progress = (0, 0, "")
        self.outcome: Future[Any] = Future()
        # On standard input, as anyone can read a command line, and a URL may hold a password.
        call = pickle.dumps((work, arguments))
        package_folder = str(Path(__file__).parents[1])  # a checkout need not be installed
        search_path = os.pathsep.join(filter(None, [package_folder, os.environ.get("PYTHONPATH")]))
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", "import sentorder.jobs; sentorder.jobs.work()"],
            env={**os.environ, "PYTHONPATH": search_path},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
        )
        threading.Thread(target=self._follow, args=[call], daemon=True).start()

    def cancel(self) -> None:
        """The work is interrupted, so that its `with` and `finally` blocks clean up."""
        self._process.terminate()

    def _follow(self, call: bytes) -> None:
        ending: object = SentorderError("the work was cancelled, or its process ended")
        with suppress(OSError, EOFError, pickle.PickleError), self._process as process:
            assert process.stdin and process.stdout
            with process.stdin as pipe:
                pipe.write(call)
            while (message := pickle.load(process.stdout))[0] == "progress":
                self.progress = message[1]
            ending = message[1]
        if isinstance(ending, SentorderError):
            self.outcome.set_exception(ending)
        else:
            self.outcome.set_result(ending)


def work() -> None:
    """The other process. A bug ends it with a traceback in the log."""
    pipe = os.dup(1)
    os.dup2(2, 1)  # whatever is printed must not get among the messages
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if hasattr(os, "nice"):
        os.nice(10)  # the people who are answering come first

    def send(*message: object) -> None:
        with suppress(OSError), open(pipe, "wb", closefd=False) as file:
            pickle.dump(message, file)

    with suppress(KeyboardInterrupt):
        try:
            function, arguments = pickle.load(sys.stdin.buffer)
            send("end", function(*arguments, lambda *step: send("progress", step)))
        except SentorderError as error:
            send("end", error)
