"""Copying a study of any format to a new database of either kind, all or nothing."""

from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from typing import Any, TypeAlias

from sqlalchemy import Connection, MetaData, Table, event, inspect, select

from sentorder.errors import StorageError, StudyError
from sentorder.formats.io.files import writing_whole
from sentorder.store.db.backend import Backend
from sentorder.store.db.location import backend_at
from sentorder.store.db.migrations import make_append_only
from sentorder.store.db.postgresql import count_on_from_copied_ids
from sentorder.store.db.settings import MOVE, MOVED_TO, drop_setting, put_setting
from sentorder.store.db.sqlite import SQLite

Rewrite: TypeAlias = Callable[[Table, dict[str, Any]], dict[str, Any] | None]
_ROWS_AT_ONCE = 500


def copy_database(source: Backend, location: str, move: str = "") -> str:
    """As it is at one instant, while others go on writing. Returns the copy's name.

    With the word of a `move`, the copy takes no changes yet.
    """
    with closing(backend_at(location, create=True)) as target:
        if isinstance(target, SQLite):
            _make_file(source, target, move)
        else:
            _fill(source, target, move)
        return target.name


def copy_rows(
    source: Connection, target: Connection, tables: Sequence[Table], rewrite: Rewrite
) -> None:
    """`rewrite` drops a row by giving None. A setting replaces one of its name."""
    for table in tables:
        query = select(table).order_by(*table.primary_key)
        rows = source.execute(query.execution_options(yield_per=_ROWS_AT_ONCE))
        for batch in rows.mappings().partitions():
            kept = [changed for row in batch if (changed := rewrite(table, dict(row)))]
            if table.name == "settings":
                for row in kept:
                    put_setting(target, **row)
            elif kept:
                target.execute(table.insert(), kept)
    count_on_from_copied_ids(target, tables)


def _make_file(source: Backend, target: SQLite, move: str) -> None:
    path = target.path
    # SQLite would play a leftover log into the new file.
    for taken in (path, Path(f"{path}-wal"), Path(f"{path}-journal")):
        if taken.exists():
            raise StudyError(f"{target.name}: {taken.name} exists already; choose a new name")
    with (
        writing_whole(path, StorageError, new=True) as partial,
        closing(SQLite(partial, target.name)) as draft,
    ):
        if isinstance(source, SQLite):
            source.copy_to(partial, target.name)
            with draft.upgrading() as connection:  # which checks that no row is missing
                _mark(connection, move)
        else:
            _fill(source, draft, move)


def _fill(source: Backend, target: Backend, move: str) -> None:
    with source.reading() as reading, target.upgrading() as writing:
        if inspect(writing).get_table_names():
            raise StudyError(f"{target.name}: this database is not empty; create a new one")
        tables = _tables_in(reading)
        tables.create_all(writing)
        make_append_only(writing, tables.tables)
        copy_rows(reading, writing, tables.sorted_tables, lambda _table, row: row)
        _mark(writing, move)


def _mark(connection: Connection, move: str) -> None:
    for name in (MOVED_TO, MOVE):
        drop_setting(connection, name)
    if move:
        put_setting(connection, MOVE, move)


def _tables_in(connection: Connection) -> MetaData:
    """As found, since `schema` describes the newest format only."""

    def for_either_database(_inspector: object, _table: Table, column: dict[str, Any]) -> None:
        column.update(type=column["type"].as_generic(), default=None)

    found = MetaData()
    event.listen(found, "column_reflect", for_either_database)
    found.reflect(connection)
    return found
