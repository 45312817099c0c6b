"""A study's database, opened in today's format."""

import copy
import os
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Self, TypeVar

from sqlalchemy import Connection, bindparam, inspect, select

from sentorder.errors import NotAllowed, StorageError, StudyError
from sentorder.store.db.backend import Backend
from sentorder.store.db.copying import copy_database
from sentorder.store.db.location import backend_at
from sentorder.store.db.migrations import FORMAT, UPGRADABLE, migrate, stored_format
from sentorder.store.db.schema import format_number, links
from sentorder.store.db.settings import MOVE, MOVED_TO, setting, value_of
from sentorder.topic import Topic

Found = TypeVar("Found")
_STANDING = select(format_number, value_of(MOVED_TO), value_of(MOVE))
_REVOKED = select(links.c.revoked_at).filter_by(id=bindparam("link"))


class Database(AbstractContextManager["Database"]):
    """Safe to share between threads and processes. `name` is what messages call it."""

    def __init__(
        self, location: str | os.PathLike[str], *, create: bool = False, name: str = ""
    ) -> None:
        self.backend = backend = backend_at(os.fspath(location), create=create)
        self.name = backend.name = name or backend.name
        self.location, self.stem = backend.location, backend.path.stem
        self.parsed_topics: dict[str, Topic] = {}  # by digest, so an entry is never stale
        self._link: int | None = None
        try:
            self._bring_up_to_date(create=create)
            # Tells this study's cookies and drafts from another's at the same address.
            self.uid = self.read(setting, "uid")
        except BaseException:
            self.close()
            raise

    def __exit__(self, *details: object) -> None:
        self.close()

    def close(self) -> None:
        self.backend.close()

    def opened_by(self, link: int | None) -> Self:
        """The same database, which refuses everything from the moment that the link is revoked."""
        guarded = copy.copy(self)
        guarded._link = link
        return guarded

    @contextmanager
    def reading(self) -> Iterator[Connection]:
        with self.backend.reading() as connection:
            self._check_link(connection)
            yield connection

    def read(self, query: Callable[..., Found], *arguments: object) -> Found:
        with self.reading() as connection:
            return query(connection, *arguments)

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.backend.writing() as connection:
            # Another process may have moved or upgraded the study since this one opened it.
            format, place, moving = connection.execute(_STANDING).one()
            if place:
                raise StorageError(f"{self.name}: this study has moved to {place}; open that")
            if moving:
                raise StorageError(
                    f"{self.name}: the move that made this copy has not ended. If it was cut off, "
                    "give the same command again, and delete this copy if that asks for a new name"
                )
            if format != FORMAT:
                raise StorageError(f"{self.name}: a newer sentorder has upgraded it; use that")
            self._check_link(connection)
            yield connection

    def _check_link(self, connection: Connection) -> None:
        if self._link and connection.scalar(_REVOKED, {"link": self._link}):
            raise NotAllowed(
                "This link has been revoked or replaced. Ask the study's owner for a new one."
            )

    def _bring_up_to_date(self, *, create: bool) -> None:
        if (found := checked_format(self.backend, may_be_empty=create)) == FORMAT:
            return
        if found:
            self._keep_copy(found)
        with self.backend.upgrading() as connection:
            migrate(connection)

    def _keep_copy(self, format: str) -> None:
        """An earlier copy stays, and this one gets the next number."""
        stem, number = f"{self.backend.path}.format-{format}", 1
        while os.path.lexists(name := f"{stem}{f'-{number}' if number > 1 else ''}.bak"):
            number += 1
        copy_database(self.backend, name)


def checked_format(backend: Backend, *, may_be_empty: bool = False) -> str | None:
    with backend.reading() as connection:
        tables, found = inspect(connection).get_table_names(), stored_format(connection)
    if not tables and may_be_empty:
        return None
    if not found or not {"topics", "orderings"} <= set(tables):
        raise StudyError(f"{backend.name}: this is not a sentorder study")
    if found not in (*UPGRADABLE, FORMAT):
        why = (
            "before the first release" if found == "1" else "a newer sentorder; upgrade to open it"
        )
        raise StudyError(f"{backend.name}: this study has format {found}, from {why}")
    return found
