"""A study in one file."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import URL, Connection, create_engine, event

from sentorder.errors import StudyError
from sentorder.store.db.backend import WAIT_FOR_LOCK_SECONDS, Backend, to_json

_SMALLEST_DATABASE_BYTES = 512


class SQLite(Backend):
    begin_reading = "BEGIN"
    begin_writing = "BEGIN IMMEDIATE"

    def __init__(self, path: Path, name: str) -> None:
        engine = create_engine(
            URL.create("sqlite", database=str(path)),
            connect_args={"timeout": WAIT_FOR_LOCK_SECONDS},
            json_serializer=to_json,
            pool_size=16,
            max_overflow=-1,
            pool_use_lifo=True,  # the last one used has the pages in its cache
        )
        event.listen(engine, "connect", _configure)
        super().__init__(engine, name, str(path), path)

    @contextmanager
    def upgrading(self) -> Iterator[Connection]:
        """SQLite alters a table by rebuilding it, which its foreign keys would forbid."""
        with self.transaction("PRAGMA foreign_keys = OFF", "upgraded") as connection:
            connection.exec_driver_sql(self.begin_writing)
            yield connection
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise StudyError(f"{self.name}: some of its rows are missing")
        self.engine.dispose()  # the next connection has its foreign keys on again
        with closing(self.engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode = WAL")

    def tidy(self) -> None:
        """Fold the log into the main file, as people copy that file alone."""
        with suppress(StudyError), self.transaction("PRAGMA wal_checkpoint(PASSIVE)", "tidied"):
            pass

    def copy_to(self, path: Path, name: str) -> None:
        """Exactly as it is at one instant."""
        with self.transaction("", f"copied to {name}") as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(path),))


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # transactions are begun in `Backend.transaction`
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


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
