"""A database, and the transactions through which it is read and written."""

import json
import threading
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import ClassVar

from sqlalchemy import Connection, Engine, exc

from sentorder.errors import StorageError, StudyError

WAIT_FOR_LOCK_SECONDS = 30


class Encoded:
    """A large JSON value, encoded before a write, so that other writers need not wait for that."""

    def __init__(self, value: object) -> None:
        self.text = json.dumps(value)


def to_json(value: object) -> str:
    return value.text if isinstance(value, Encoded) else json.dumps(value)


class Backend:
    """`name` is for messages and has no password; `location` opens the database again.

    `path` is its file, or for a server the name that a copy in the working folder would have.
    """

    begin_reading: ClassVar[str]
    begin_writing: ClassVar[str]
    begin_lookups: ClassVar[str] = ""  # within a transaction of many small statements

    def __init__(self, engine: Engine, name: str, location: str, path: Path) -> None:
        self.engine, self.name, self.location, self.path = engine, name, location, path
        # Threads queue here. Left to SQLite they would poll, and a latecomer could go first.
        self._turn = threading.Lock()
        self._closed = False

    def close(self) -> None:
        self._closed = True
        self.engine.dispose()

    def reading(self) -> AbstractContextManager[Connection]:
        """One consistent view, which blocks no writer."""
        return self.transaction(self.begin_reading, "read")

    @contextmanager
    def writing(self, verb: str = "written") -> Iterator[Connection]:
        """All or nothing, one writer at a time in any process, and on disk when the block ends."""
        if not self._turn.acquire(timeout=WAIT_FOR_LOCK_SECONDS):
            raise StorageError(f"{self.name}: cannot be {verb}: another change takes too long")
        try:
            with self.transaction(self.begin_writing, verb) as connection:
                yield connection
        finally:
            self._turn.release()

    def upgrading(self) -> AbstractContextManager[Connection]:
        """Writing that may change the tables themselves."""
        return self.writing("upgraded")

    @contextmanager
    def transaction(self, begin: str, verb: str) -> Iterator[Connection]:
        if self._closed:
            raise StudyError(f"{self.name}: this study is closed; open it again")
        try:
            with self.engine.begin() as connection:
                connection.exec_driver_sql(begin)
                yield connection
        except exc.IntegrityError:
            raise  # a bug, which trying again would not fix
        except json.JSONDecodeError as error:
            raise StudyError(f"{self.name}: is damaged: a row holds {error.doc[:40]!r}") from error
        except exc.TimeoutError as error:
            raise StorageError(f"{self.name}: cannot be {verb}: it is too busy") from error
        except (exc.DatabaseError, exc.InterfaceError) as error:
            self.engine.dispose()  # a connection made to a read-only file would stay read-only
            cause = str(error.orig).partition("\n")[0]
            raise StorageError(f"{self.name}: cannot be {verb}: {cause}") from error
