"""Opening a study, in today's format."""

import os
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from functools import cached_property
from typing import Self

from sqlalchemy import Connection, inspect, text

from sentorder.errors import StorageError, StudyError
from sentorder.store.db.backend import Store
from sentorder.store.db.copying import copy_store
from sentorder.store.db.location import store_at
from sentorder.store.db.migrations import known_formats, migrate, stored_format
from sentorder.store.db.settings import MOVED_TO, setting
from sentorder.topic import Topic

STUDY_VARIABLE = "SENTORDER_STUDY"  # tells a process that is started which study to open
_STANDING = text(
    f"SELECT version_num, (SELECT value FROM settings WHERE name = '{MOVED_TO}') "
    "FROM alembic_version"
)


class Study:
    """One study in one database. Safe to share between threads and processes."""

    def __init__(self, location: str | os.PathLike[str], *, create: bool = False) -> None:
        self.store = store = store_at(os.fspath(location), create=create)
        self.name, self.location, self.stem = store.name, store.location, store.path.stem
        self.parsed_topics: dict[str, Topic] = {}  # by digest, so an entry is never stale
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
        self.store.close()

    def reading(self) -> AbstractContextManager[Connection]:
        return self.store.reading()

    @contextmanager
    def writing(self) -> Iterator[Connection]:
        with self.store.writing() as connection:
            # Another process may have moved or upgraded the study since this one opened it.
            format, place = connection.execute(_STANDING).one()
            if place:
                raise StorageError(f"{self.name}: this study has moved to {place}; open that")
            if format != known_formats()[0]:
                raise StorageError(f"{self.name}: a newer sentorder has upgraded it; use that")
            yield connection

    @cached_property
    def uid(self) -> str:
        """Tells this study's cookies and drafts from another's at the same address."""
        with self.reading() as connection:
            return setting(connection, "uid")

    def _bring_up_to_date(self, *, create: bool) -> None:
        current, newest = checked_format(self.store, may_be_empty=create), known_formats()[0]
        if current == newest:
            return
        if current:
            self._keep_copy(current)
        with self.store.upgrading() as connection:
            migrate(connection, newest)

    def _keep_copy(self, format: str) -> None:
        """An earlier copy stays, and this one gets the next number."""
        stem, number = f"{self.store.path}.format-{format}", 1
        while os.path.lexists(copy := f"{stem}{f'-{number}' if number > 1 else ''}.bak"):
            number += 1
        copy_store(self.store, copy)


def checked_format(store: Store, *, may_be_empty: bool = False) -> str | None:
    with store.reading() as connection:
        tables, current = inspect(connection).get_table_names(), stored_format(connection)
    if not tables and may_be_empty:
        return None
    if not current or not {"topics", "orderings"} <= set(tables):
        raise StudyError(f"{store.name}: this is not a sentorder study")
    if current not in known_formats():
        raise StudyError(
            f"{store.name}: this study has format {current}, from a newer sentorder; "
            "upgrade to open it"
        )
    return current
