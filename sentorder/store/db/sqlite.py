"""A study in one file."""

import math
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, create_engine, event

from sentorder.errors import StorageError, StudyError
from sentorder.store.db.backend import WAIT_FOR_LOCK_SECONDS, Backend, to_json
from sentorder.store.db.file_watch import FileWatch

_SMALLEST_DATABASE_BYTES = 512
_OLDEST_SQLITE = (3, 35)  # the first with RETURNING
_SECONDS_BETWEEN_FOLDS = 1
_SESSION = (
    "foreign_keys = ON",
    "synchronous = FULL",
    "fullfsync = ON",  # on macOS, fsync leaves the data in the drive's cache
    "wal_autocheckpoint = 0",  # `_fold_log` does it
    "journal_size_limit = 4000000",
)


class SQLite(Backend):
    begin_reading = "BEGIN"
    begin_writing = "BEGIN IMMEDIATE"

    def __init__(self, path: Path, name: str) -> None:
        if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
            raise StudyError(
                f"{name}: this Python has SQLite {sqlite3.sqlite_version}, and a study needs 3.35 "
                "or later; use a newer Python, or PostgreSQL"
            )
        engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": WAIT_FOR_LOCK_SECONDS},
            pool_size=16,
            max_overflow=-1,
            pool_use_lifo=True,  # the last one used has the pages in its cache
            json_serializer=to_json,
        )
        super().__init__(engine, name, str(path), path)
        self._watch = FileWatch(path, name)
        # Connecting would make a new file in place of a deleted one.
        event.listen(engine, "do_connect", lambda *_: self._watch.check_name())
        event.listen(engine, "connect", _configure)
        self._folding: threading.Timer | None = None
        self._fold_is_due, self._folded_at = False, -math.inf

    def close(self) -> None:
        if self._folding:
            self._folding.cancel()
            self._fold_log()
        super().close()

    @contextmanager
    def transaction(self, begin: str, verb: str) -> Iterator[Connection]:
        self._check_name()
        with super().transaction(begin, verb) as connection:
            yield connection
        self._check_name()  # if it went meanwhile, nothing may count as stored

    @contextmanager
    def writing(self, verb: str = "written") -> Iterator[Connection]:
        with super().writing(verb) as connection:
            writes = self._watch.check_contents(connection)
            raw: Any = connection.connection.driver_connection
            changes = raw.total_changes
            yield connection
            if raw.total_changes == changes:
                return
            connection.exec_driver_sql(f"PRAGMA user_version = {writes + 1}")
        self._watch.writes = max(self._watch.writes, writes + 1)
        if self._fold_is_due:
            return
        if (wait := self._folded_at + _SECONDS_BETWEEN_FOLDS - time.monotonic()) <= 0:
            self._fold_log()
        else:
            self._fold_is_due, self._folding = True, threading.Timer(wait, self._fold_log)
            self._folding.start()

    @contextmanager
    def upgrading(self) -> Iterator[Connection]:
        """SQLite alters a table by rebuilding it, which its foreign keys would forbid."""
        with self.transaction("PRAGMA foreign_keys = OFF", "upgraded") as connection:
            connection.exec_driver_sql(self.begin_writing)
            yield connection
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise StudyError(f"{self.name}: some of its rows are missing")
        self.engine.dispose()  # the next connection has its foreign keys on again
        with self.transaction("PRAGMA journal_mode = WAL", "upgraded"):
            pass

    def copy_to(self, path: Path, name: str) -> None:
        """Exactly as it is at one instant."""
        with self.transaction("", f"copied to {name}") as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(path),))

    def _fold_log(self) -> None:
        """Into the main file, as people copy that file alone.

        Another connection holds the write lock meanwhile: before SQLite 3.51.3, a commit during
        a checkpoint could corrupt the file (the WAL-reset bug).
        """
        self._fold_is_due, self._folded_at = False, time.monotonic()
        checkpoint = self.transaction("PRAGMA wal_checkpoint(PASSIVE)", "written")
        with suppress(StudyError), self.writing(), checkpoint:
            pass

    def _check_name(self) -> None:
        try:
            self._watch.check_name()
        except StorageError:
            # Into the file that is open, as the log would corrupt one that was put in its place.
            with suppress(StudyError), super().transaction("PRAGMA wal_checkpoint(TRUNCATE)", ""):
                pass
            self.engine.dispose()
            raise


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # transactions are begun in `Backend.transaction`
    for setting in _SESSION:
        connection.execute(f"PRAGMA {setting}")


def checked_path(location: str, *, create: bool) -> Path:
    # Unlike Path.expanduser, this leaves an unknown user's name as it is.
    path = Path(os.path.expanduser(location.removeprefix("sqlite:///"))).absolute()  # noqa: PTH111
    if path.is_dir() or location.endswith(("/", os.sep)):
        raise StudyError(f"{location}: this is a folder; a study is one file, such as study.db")
    if not path.exists() and not create:
        raise StudyError(f"{location}: there is no such study; 'import' or 'serve' creates one")
    if not path.parent.is_dir():
        raise StudyError(f"{location}: the folder {path.parent} does not exist")
    # SQLite would take a very short file for an empty database, and overwrite it.
    if path.exists() and 0 < path.stat().st_size < _SMALLEST_DATABASE_BYTES:
        raise StudyError(f"{location}: this is not a sentorder study")
    return path
