"""The systems' display names and order, as a setting of the study."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import NamedTuple

from sqlalchemy import Connection, select

from sentorder.report.naming import Naming
from sentorder.report.selected_answers import REFERENCES
from sentorder.store.db import schema
from sentorder.store.db.database import Database
from sentorder.store.db.settings import put_setting, setting
from sentorder.store.people.accounts import find_people


class Systems(NamedTuple):
    """`names` has every system's display name by its real one; `order`, those given a place."""

    names: dict[str, str]
    order: list[str]


def stored_naming(connection: Connection) -> Naming:
    return Naming(**json.loads(setting(connection, "systems") or "{}"))


def _systems(connection: Connection) -> list[str]:
    method = schema.outputs.c.method
    annotators = schema.people.c.id.in_(select(schema.references.c.person_id))
    theirs = {REFERENCES[person.origin.kind] for person in find_people(connection, annotators)}
    return [*sorted(connection.scalars(select(method).distinct())), *sorted(theirs)]


def name_systems(db: Database, names: Mapping[str, str], order: Sequence[str] | None) -> Systems:
    """As they are after any changes."""
    changes = bool(names) or order is not None
    with db.writing() if changes else db.reading() as connection:
        naming, systems = stored_naming(connection), _systems(connection)
        if changes:
            naming = naming.changed(systems, names, order)
            put_setting(connection, "systems", json.dumps(asdict(naming)))
    called = naming.among(systems)
    return Systems(
        {system: called.get(system, system) for system in naming.arranged(systems)},
        [system for system in naming.order if system in systems],
    )
