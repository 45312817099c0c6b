"""Changing the protocol of a study, also one that is under way."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError
from sqlalchemy import true

from sentorder.errors import InputError
from sentorder.store.db.database import Database
from sentorder.store.db.settings import put_setting
from sentorder.store.people.background import background_questions
from sentorder.store.people.protocol import Protocol, stored_protocol
from sentorder.store.work.slots import recount
from sentorder.wording import listed


def change_protocol(db: Database, changes: Mapping[str, object]) -> Protocol:
    """Set some of the names of `Protocol.flat`, all or none; returns the whole protocol."""
    with db.writing() as connection:
        known = stored_protocol(connection).flat()
        if unknown := [name for name in changes if name not in known]:
            raise InputError(
                f"there is no setting {listed(unknown)}; choose from {', '.join(known)}"
            )
        values: dict[str, Any] = {}
        for name, value in {**known, **changes}.items():
            part, _, field = name.rpartition(".")
            unset = field == "most_each" and value in ("", "none")
            (values.setdefault(part, {}) if part else values)[field] = None if unset else value
        try:
            protocol = Protocol.model_validate(values)
        except ValidationError as error:
            problems = [f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors()]
            raise InputError.listing(problems) from None
        background_questions(protocol.background)
        put_setting(connection, "protocol", protocol.model_dump_json())
        recount(connection, true())
    return protocol
