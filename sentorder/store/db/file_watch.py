"""Noticing that a study's file is no longer the one that was opened.

SQLite itself goes on writing to a deleted file, and to its cached pages of an overwritten one.
"""

from contextlib import suppress
from pathlib import Path

from sqlalchemy import Connection

from sentorder.errors import StorageError
from sentorder.store.db.settings import setting


def _identity(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        return (found := path.stat()).st_dev, found.st_ino
    return None


class FileWatch:
    """A study only grows: neither its size nor its count of `writes` ever falls."""

    def __init__(self, path: Path, name: str) -> None:
        self._path, self._log, self._name = path, Path(f"{path}-wal"), name
        self._file: tuple[int, int] | None = None
        self._uid, self._size, self.writes = "", 0, 0

    def check_name(self) -> None:
        found = _identity(self._path)
        self._file = self._file or found
        if found != self._file:
            raise self._fault("deleted, moved or replaced")

    def check_contents(self, connection: Connection) -> int:
        """Under the write lock. Returns the count of writes, which is kept in `user_version`."""
        seen, log = connection.info, _identity(self._log)
        if seen.setdefault("log", log) not in (log, None):
            connection.engine.dispose()  # the last connection to close saves what the log held
            connection.invalidate()
            raise StorageError(f"{self._name}: its -wal file was deleted while it was open")
        try:
            found = self._path.stat()
        except OSError:
            raise self._fault("deleted") from None
        if found.st_size < self._size:
            raise self._fault("overwritten")
        if changed := found.st_mtime_ns != seen.get("modified"):
            connection.exec_driver_sql("PRAGMA shrink_memory")  # forgets the cached pages
        writes: int = connection.exec_driver_sql("PRAGMA user_version").scalar_one()
        if changed:
            uid = setting(connection, "uid")
            if self._uid not in ("", uid) or writes < self.writes:
                raise self._fault("overwritten")
            self._uid, self._size, seen["modified"] = uid, found.st_size, found.st_mtime_ns
        return writes

    def _fault(self, how: str) -> StorageError:
        return StorageError(
            f"{self._name}: the file was {how} while it was open; open the right one anew"
        )
