"""Slow work in another process, as computing in a server's thread would stall every answer."""

import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import Any

import psutil

from sentorder.errors import SentorderError

Progress = Callable[[int, int, str], None]  # done, total, the stage
_SECONDS_TO_CLEAN_UP = 5


def unwatched(done: int, total: int, stage: str) -> None:
    """The `Progress` that tells nobody."""


class Job:
    """Calls `work(*arguments, progress)`, a module's function, by default in a new process."""

    def __init__(
        self, work: Callable[..., object], *arguments: object, worker: "Worker | None" = None
    ) -> None:
        self.progress = (0, 0, "")
        self.outcome: Future[Any] = Future()
        self.call, self.cancelled = pickle.dumps((work, arguments)), False
        self._worker = worker or Worker()
        self._worker.queue(self)
        if not worker:
            self._worker.queue(None)

    def cancel(self) -> None:
        """The work is interrupted, so that its `with` and `finally` blocks clean up.

        Windows kills it instead, which a transaction and a scratch folder allow for.
        """
        self._worker.cancel(self)


class Worker:
    """A process that does one job after another, and so keeps what it has loaded and cached."""

    def __init__(self) -> None:
        self._jobs, self._lock = SimpleQueue[Job | None](), threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._job: Job | None = None
        self._thread: threading.Thread | None = None

    def queue(self, job: Job | None) -> None:
        """None ends the worker."""
        self._jobs.put(job)
        with self._lock:
            if not self._thread:
                self._thread = threading.Thread(target=self._serve, daemon=True)
                self._thread.start()

    def cancel(self, job: Job) -> None:
        with self._lock:
            job.cancelled = True
            if job is self._job and self._process:
                self._process.terminate()
            elif not job.outcome.done():
                job.outcome.set_exception(SentorderError("The work was cancelled."))

    def _serve(self) -> None:
        while job := self._jobs.get():
            with self._lock:
                if job.cancelled:
                    continue
                if not self._process or self._process.poll() is not None:
                    self._process = _new_process()
                self._job = job
            ending = self._follow(job, self._process)
            with self._lock:
                self._job, job.call = None, b""
                if isinstance(ending, SentorderError):
                    job.outcome.set_exception(ending)
                else:
                    job.outcome.set_result(ending)
            if job.cancelled:
                self._end_process()
        self._end_process()

    def _follow(self, job: Job, process: subprocess.Popen[bytes]) -> object:
        assert process.stdin and process.stdout
        with suppress(OSError, EOFError, pickle.PickleError):
            # Not on the command line, which anyone can read: a URL may hold a password.
            process.stdin.write(job.call)
            process.stdin.flush()
            while (message := pickle.load(process.stdout))[0] == "progress":
                job.progress = message[1]
            return message[1]
        self._end_process()
        failed = "The work failed; the server's log may say why."
        return SentorderError("The work was cancelled." if job.cancelled else failed)

    def _end_process(self) -> None:
        if self._process:
            with suppress(OSError), self._process:  # closes its pipes, and waits
                self._process = None


def _new_process() -> subprocess.Popen[bytes]:
    package_folder = str(Path(__file__).parents[1])  # a checkout need not be installed
    search_path = os.pathsep.join(filter(None, [package_folder, os.environ.get("PYTHONPATH")]))
    program = f"import sentorder.jobs; sentorder.jobs.work({os.getpid()})"
    return subprocess.Popen(
        [sys.executable, "-P", "-c", program],
        env={**os.environ, "PYTHONPATH": search_path},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
    )


def end_with(parent: int) -> None:
    """Has this process terminated once that one is gone, however it went."""

    def watch() -> None:
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(parent)
            while process.is_running() and process.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.5)
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, daemon=True).start()


def _interrupt(*_: object) -> None:
    deadline = threading.Timer(_SECONDS_TO_CLEAN_UP, os._exit, [1])
    deadline.daemon = True
    deadline.start()
    raise KeyboardInterrupt


def _interrupt_again(lost: "sys.UnraisableHookArgs") -> None:
    """Python drops an interrupt that comes during a finaliser, and the work would go on."""
    if lost.exc_type is KeyboardInterrupt:
        threading.Timer(0.01, signal.raise_signal, [signal.SIGTERM]).start()
    else:
        sys.__unraisablehook__(lost)


def work(parent: int) -> None:
    """The other process. A bug ends it with a traceback in the log."""
    if hasattr(os, "nice"):
        os.nice(10)  # the people who are answering come first
    gc.set_threshold(50_000)  # or a third of reading a large study goes to collecting garbage
    pipe = os.dup(1)
    os.dup2(2, 1)  # whatever is printed must not get among the messages

    def send(*message: object) -> None:
        with suppress(OSError), open(pipe, "wb", closefd=False) as file:
            pickle.dump(message, file)

    with suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, _interrupt)
        sys.unraisablehook = _interrupt_again
        end_with(parent)
        while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
            function, arguments = pickle.load(sys.stdin.buffer)
            try:
                send("end", function(*arguments, lambda *step: send("progress", step)))
            except SentorderError as error:
                send("end", error)
