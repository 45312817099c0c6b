"""The `sentorder` command in a fork of a process that has its libraries loaded already.

Importing them takes most of a server's start, and of a job's, and the tests start dozens. The
tests that give `start` a program of its own, and those of `jobs`, start both as users do.
"""

import multiprocessing
import os
import sys
import tempfile

from sentorder import jobs
from sentorder.cli import main

_CONTEXT = multiprocessing.get_context("forkserver")
_CONTEXT.set_forkserver_preload(["tests.browser.preloaded", __name__])
_SPARE_WORKERS = 4


class _LikePopen:
    """What the tests and `jobs` use of `subprocess.Popen`."""

    def poll(self):
        return self.exitcode

    def wait(self):
        self.join()


class _SpareWorker(_LikePopen, multiprocessing.get_context("fork").Process):
    """Forked before the server has threads or files open."""

    def __init__(self, others):
        (calls, to_worker), (from_worker, messages) = os.pipe(), os.pipe()
        self.stdin, self.stdout = os.fdopen(to_worker, "wb"), os.fdopen(from_worker, "rb")
        super().__init__(target=self._work, args=(calls, messages, [self, *others]))
        self.start()
        os.close(calls), os.close(messages)

    @staticmethod
    def _work(calls, messages, spares):
        for spare in spares:  # or it would not see the server close its pipe
            spare.stdin.close(), spare.stdout.close()
        os.dup2(messages, 1)
        sys.stdin = os.fdopen(calls)
        jobs.work(os.getppid())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stdout.close(), self.stdin.close()
        self.wait()


def _command(arguments, folder, log, environment):
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv, tempfile.tempdir = ["sentorder", *arguments], None
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    spares, afresh = [], jobs._new_process
    for _ in range(_SPARE_WORKERS):
        spares.append(_SpareWorker(spares))
    jobs._new_process = lambda: spares.pop() if spares else afresh()
    main()


class Forked(_LikePopen, _CONTEXT.Process):
    def __init__(self, arguments, folder, log, environment):
        super().__init__(target=_command, args=(arguments, folder, log, environment))
        self.start()
