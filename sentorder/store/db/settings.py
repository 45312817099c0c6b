"""A study's named values."""

from typing import Any

from sqlalchemy import Connection, ScalarSelect, bindparam, select

from sentorder.store.db.schema import settings

MOVED_TO = "moved_to"  # once this is set, the study takes no more changes
MOVE = "move"  # a random word that the old place keeps, and the new one until it is opened
_VALUE = select(settings.c.value).filter_by(name=bindparam("name"))


def setting(connection: Connection, name: str) -> str:
    """Empty when the study has none."""
    return str(connection.scalar(_VALUE, {"name": name}) or "")


def value_of(name: str) -> ScalarSelect[Any]:
    """As a part of another statement."""
    return select(settings.c.value).filter_by(name=name).scalar_subquery()


def drop_setting(connection: Connection, name: str) -> None:
    connection.execute(settings.delete().filter_by(name=name))


def put_setting(connection: Connection, name: str, value: str) -> None:
    drop_setting(connection, name)
    connection.execute(settings.insert().values(name=name, value=value))
