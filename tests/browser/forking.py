"""The `sentorder` command in a fork of a process that has its libraries loaded already.

Importing them takes most of a server's start, and the tests start dozens.
"""

import multiprocessing
import os
import sys
import tempfile

_CONTEXT = multiprocessing.get_context("forkserver")
# Not the routes, which read the server's address as they are imported.
_CONTEXT.set_forkserver_preload(
    ["sentorder.cli", "sentorder.server.launch", "sentorder.ui.frame", "uvicorn", __name__]
)


def _command(arguments, folder, log, environment):
    from sentorder.cli import main

    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv, tempfile.tempdir = ["sentorder", *arguments], None
    for stream in (1, 2):
        os.dup2(os.open(log, os.O_WRONLY | os.O_APPEND), stream)
    main()


class Forked(_CONTEXT.Process):
    """With what the tests use of `subprocess.Popen`."""

    def __init__(self, arguments, folder, log, environment):
        super().__init__(target=_command, args=(arguments, folder, log, environment))
        self.start()

    def poll(self):
        return self.exitcode

    def wait(self):
        self.join()
