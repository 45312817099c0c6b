"""A real PostgreSQL server for the tests and benchmarks, on this machine's loopback address."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import psycopg

from tests import needs

PASSWORD = "s3cret"
_MEMORY = Path("/dev/shm")
_EMPTYING = """
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND pid != pg_backend_pid();
    DROP SCHEMA public CASCADE;
    CREATE SCHEMA public"""


class Postgres:
    """`durable=False` spares the disk; a killed client loses nothing by it."""

    def __init__(self, durable=False):
        self.programs = Path(needs.program("initdb", "PostgreSQL's server")).resolve().parent
        # On some disks, deleting its thousands of files takes a minute.
        in_memory = not durable and _MEMORY.is_dir() and shutil.disk_usage(_MEMORY).free > 2**31
        parent = _MEMORY if in_memory else None
        self.folder = Path(tempfile.mkdtemp(prefix="sentorder-postgresql-", dir=parent))
        self.user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
        (self.folder / "password").write_text(PASSWORD)
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.options = f"-h 127.0.0.1 -p {self.port} -k '' -c timezone=Asia/Tokyo"
        self.options += "" if durable else " -F"
        self.numbers, self.emptied = itertools.count(), []
        sign_in = ("-U", "lab", "-A", "password", "--pwfile=password")
        self.run("initdb", "data", *sign_in, "-E", "UTF8", "--no-locale", "--no-sync")

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *details):
        self.stop()
        shutil.rmtree(self.folder)

    def run(self, program, *arguments):
        command = [self.programs / program, *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.user, check=True, stdout=subprocess.DEVNULL
        )

    def start(self):
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", self.options)

    def stop(self):
        """As in a crash."""
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def url(self, database):
        return f"postgresql://lab:{PASSWORD}@127.0.0.1:{self.port}/{database}"

    def new_database(self, options=""):
        name = f"study{next(self.numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return self.url(name)

    @contextmanager
    def lending(self):
        """Gives empty databases, and empties them again. Each new one is hundreds of files."""
        lent = []

        def lend():
            lent.append(self.emptied.pop() if self.emptied else self.new_database())
            return lent[-1]

        yield lend
        for url in lent:
            with psycopg.connect(url, autocommit=True) as connection:
                connection.execute(_EMPTYING)
            self.emptied.append(url)
