"""Opening a study, and the transactions through which it is read and written."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cached_property
from pathlib import Path
from typing import Self

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, create_engine, event, inspect, select
from sqlalchemy.exc import DatabaseError, IntegrityError

from sentorder.errors import StorageError, StudyError
from sentorder.study import schema
from sentorder.topic import Topic

_WAIT_FOR_LOCK_SECONDS = 30
_SMALLEST_DATABASE_BYTES = 512
_migrating = threading.Lock()  # Alembic keeps its context in a global


class Study:
    """One study in one SQLite file. Safe to share between threads and processes."""

    def __init__(self, location: str | os.PathLike[str], *, create: bool = False) -> None:
        self.name = os.fspath(location)
        self.path = _path_of(self.name, create=create)
        self.location, self.stem = str(self.path), self.path.stem
        self.parsed_topics: dict[str, Topic] = {}  # by digest, so an entry is never stale
        self._engine = create_engine(
            URL.create("sqlite", database=str(self.path)),
            connect_args={"timeout": _WAIT_FOR_LOCK_SECONDS},
            max_overflow=-1,
        )
        event.listen(self._engine, "connect", _configure)
        try:
            self._bring_up_to_date(create=create)
        except BaseException:
            self.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *details: object) -> None:
        self.close()

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        """One consistent view, which blocks no writer."""
        with self._transaction("BEGIN", "read") as connection:
            yield connection

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        """All or nothing, one writer at a time, and on disk when the block ends."""
        with self._transaction("BEGIN IMMEDIATE", "written") as connection:
            yield connection

    @cached_property
    def uid(self) -> str:
        """Tells this study's cookies and drafts from another's at the same address."""
        with self.reading() as connection:
            return setting(connection, "uid")

    @contextmanager
    def _transaction(self, begin: str, verb: str) -> Iterator[Connection]:
        try:
            with self._engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except IntegrityError:
            raise  # a bug, which trying again would not mend
        except DatabaseError as error:
            raise StorageError(f"{self.name}: cannot be {verb}: {error.orig}") from error

    def _bring_up_to_date(self, *, create: bool) -> None:
        config = Config()
        scripts = Path(__file__).with_name("migrations")
        config.set_main_option("script_location", str(scripts).replace("%", "%%"))
        revisions = [s.revision for s in ScriptDirectory.from_config(config).walk_revisions()]
        with self.reading() as connection:
            tables = inspect(connection).get_table_names()
            current = MigrationContext.configure(connection).get_current_revision()
        if (tables or not create) and not {"topics", "orderings"} <= set(tables):
            raise StudyError(f"{self.name}: this is not a sentorder study")
        if tables and current not in revisions:
            raise StudyError(
                f"{self.name}: this study has format {current}, from a newer sentorder; "
                "upgrade to open it"
            )
        if current != revisions[0]:
            with _migrating:
                if current:
                    self._keep_copy(self.path.with_name(f"{self.path.name}.format-{current}.bak"))
                self._migrate(config)

    def _keep_copy(self, copy: Path) -> None:
        partial = copy.with_name(f".{copy.name}.{os.getpid()}.partial")
        try:
            with self._transaction("", f"copied to {copy.name} before its upgrade") as connection:
                connection.exec_driver_sql("VACUUM INTO ?", (str(partial),))
            if not copy.exists():  # or another process is ahead, and this copy may be upgraded
                partial.replace(copy)
        finally:
            partial.unlink(missing_ok=True)

    def _migrate(self, config: Config) -> None:
        """SQLite alters a table by rebuilding it, which its foreign keys would forbid."""
        with self._transaction("PRAGMA foreign_keys = OFF", "upgraded") as connection:
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            if connection.exec_driver_sql("PRAGMA foreign_key_check").first():
                raise StudyError(
                    f"{self.name}: cannot be upgraded, as some of its rows are missing"
                )
        self._engine.dispose()  # the next connection has its foreign keys on again
        with closing(self._engine.raw_connection()) as raw:
            raw.cursor().execute("PRAGMA journal_mode = WAL")


def _configure(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # transactions are begun in `Study._transaction`
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")
    # Fold the log into the main file after each commit, as people copy that file alone.
    connection.execute("PRAGMA wal_autocheckpoint = 1")


def _path_of(location: str, *, create: bool) -> Path:
    scheme, is_url, _ = location.partition("://")
    if is_url and not location.startswith("sqlite:///"):
        raise StudyError(f"{scheme}:// is not supported: a study is a file, or sqlite:///FILE")
    # Unlike Path.expanduser, this leaves an unknown user's name as it is.
    path = Path(os.path.expanduser(location.removeprefix("sqlite:///"))).absolute()  # noqa: PTH111
    if path.is_dir():
        raise StudyError(f"{location}: this is a folder; a study is one file, such as study.db")
    if not path.exists() and not create:
        raise StudyError(f"{location}: there is no such study; 'import' or 'serve' creates one")
    if not path.parent.is_dir():
        raise StudyError(f"{location}: the folder {path.parent} does not exist")
    # SQLite would take a very short file for an empty database, and overwrite it.
    if path.exists() and 0 < path.stat().st_size < _SMALLEST_DATABASE_BYTES:
        raise StudyError(f"{location}: this is not a sentorder study")
    return path


def setting(connection: Connection, name: str) -> str:
    """A study's setting; empty when it has none."""
    value = connection.scalar(select(schema.settings.c.value).filter_by(name=name))
    return str(value or "")


def put_setting(connection: Connection, name: str, value: str) -> None:
    connection.execute(schema.settings.delete().filter_by(name=name))
    connection.execute(schema.settings.insert().values(name=name, value=value))
