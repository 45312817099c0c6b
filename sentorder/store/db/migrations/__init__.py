"""Making a new study's tables, and bringing those of a released format up to today's."""

import secrets
from collections.abc import Iterable
from importlib import import_module

from sqlalchemy import ColumnElement, Connection, Table, inspect, select

from sentorder.store.db import schema

FORMAT = "3"
UPGRADABLE = ("2",)  # oldest first; each has a module here that leads to the next


def stored_format(connection: Connection) -> str | None:
    if not inspect(connection).has_table(schema.format_number.name):
        return None
    return connection.scalar(select(schema.format_number))


def migrate(connection: Connection) -> None:
    """The format is read under the write lock, as another process may have come first."""
    found = stored_format(connection)
    if found is None:
        _create(connection)
    for number in UPGRADABLE[UPGRADABLE.index(found) :] if found in UPGRADABLE else ():
        import_module(f"{__name__}.from_format_{number}").upgrade(connection)
    connection.execute(schema.format_number.update().values(version_num=FORMAT))


def _create(connection: Connection) -> None:
    schema.metadata.create_all(connection)
    schema.format_number.create(connection)
    make_append_only(connection, schema.metadata.tables)
    owner = schema.people.insert().values(name=schema.OWNER_NAME, origin="invited")
    owner_id = connection.scalar(owner.returning(schema.people.c.id))
    connection.execute(schema.roles.insert().values(person_id=owner_id, role="owner"))
    connection.execute(schema.format_number.insert().values(version_num=FORMAT))
    for name in ("uid", "salt"):
        connection.execute(schema.settings.insert().values(name=name, value=secrets.token_hex(8)))


def make_append_only(connection: Connection, tables: Iterable[str]) -> None:
    """For those of these tables that hold answers."""
    refusal, run = "answers are append-only", connection.exec_driver_sql
    for table in sorted(schema.APPEND_ONLY.intersection(tables)):
        if connection.dialect.name == "sqlite":
            for change in ("UPDATE", "DELETE"):
                run(
                    f"CREATE TRIGGER {table}_no_{change.lower()} BEFORE {change} ON {table} "
                    f"BEGIN SELECT RAISE(ABORT, '{refusal}'); END"
                )
            continue
        run(
            "CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
            f"$$ BEGIN RAISE restrict_violation USING MESSAGE = '{refusal}'; END $$"
        )
        run(
            f"CREATE TRIGGER {table}_no_change BEFORE UPDATE OR DELETE OR TRUNCATE ON {table} "
            "EXECUTE FUNCTION refuse_change()"
        )


def delete_imported(connection: Connection, answers: Table, which: ColumnElement[bool]) -> None:
    """The one exception to the triggers: rows that a file gave, and no person in this study."""
    name, run = answers.name, connection.exec_driver_sql
    deleting = answers.delete().where(which, answers.c.task_id.is_(None))
    if connection.dialect.name == "sqlite":
        for change in ("update", "delete"):
            run(f"DROP TRIGGER {name}_no_{change}")
        connection.execute(deleting)
        make_append_only(connection, [name])
    else:  # dropping it would wait for every reader
        run(f"ALTER TABLE {name} DISABLE TRIGGER {name}_no_change")
        connection.execute(deleting)
        run(f"ALTER TABLE {name} ENABLE TRIGGER {name}_no_change")
