"""A whole study as one file without tokens. It is a study's database, so it upgrades like one."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import Any, NamedTuple

from sqlalchemy import Connection, Table, text
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from sentorder.errors import InputError, SentorderError, StudyError
from sentorder.scratch import scratch_folder
from sentorder.store.current import count
from sentorder.store.db import schema
from sentorder.store.db.copying import copy_rows
from sentorder.store.db.database import Database
from sentorder.store.db.settings import MOVE, MOVED_TO, drop_setting
from sentorder.store.kinds import RANKING
from sentorder.store.people.accounts import find_people
from sentorder.store.people.open_links import NO_TOKEN
from sentorder.store.people.roles import pseudonyms
from sentorder.store.snapshot import Snapshot, snapshot
from sentorder.wording import counted

_MAGIC = b"SQLite format 3\0"
_OWN_SETTINGS = ("uid", "salt", "address", "port", MOVED_TO, MOVE)
_OWNER_ID = 1


class ImportedStudy(NamedTuple):
    topics: int
    references: int
    grades: int

    def __str__(self) -> str:
        return (
            f"Imported a study of {counted(self.topics, 'topic')}, "
            f"{counted(self.references, 'reference')} and {counted(self.grades, 'grade')}. "
            "Its people need new links."
        )


def is_bundle(data: bytes) -> bool:
    return data.startswith(_MAGIC)


def make_bundle(db: Database, *, anonymous: bool) -> bytes:
    """Rows are copied to a new file, as a deleted one could linger in the free pages."""
    with scratch_folder() as folder, db.reading() as source:
        names = {person.id: name for person, name in pseudonyms(find_people(source)).items()}

        def rewrite(table: Table, row: dict[str, Any]) -> dict[str, Any] | None:
            kept = _shareable(table, row)
            if kept and anonymous and table is schema.people:
                return kept | {"name": names[row["id"]], "worker_id": None}
            if kept and anonymous and table is schema.runs:  # format 2 kept the training file
                return kept | {"plan": row["plan"] | {"train": None}}
            if kept and anonymous and table is schema.background_answers and not row["choices"]:
                return kept | {"answer": row["answer"] and ""}
            return kept

        path = folder / "bundle"
        with Database(path, create=True) as bundle, bundle.writing() as target:
            copy_rows(source, target, schema.metadata.sorted_tables, rewrite)
        return path.read_bytes()


@contextmanager
def opened_bundle(name: str, data: bytes) -> Iterator[tuple[Database, Snapshot]]:
    """A temporary copy, and all that it holds; so a damaged one is refused here."""
    with scratch_folder() as folder, ExitStack() as closing:
        path = folder / "bundle"
        path.write_bytes(data)
        try:
            bundle = closing.enter_context(Database(path, name=name))
            if bundle.read(Connection.scalar, text("PRAGMA integrity_check")) != "ok":
                raise InputError(name)
            whole = snapshot(bundle)
        except StudyError as error:
            raise InputError(str(error)) from None
        except (SentorderError, SQLAlchemyError, ValueError, LookupError, TypeError):
            raise InputError(f"{name}: this bundle is damaged") from None
        yield bundle, whole


def import_bundle(db: Database, name: str, data: bytes) -> ImportedStudy:
    """Into a study that is empty, all or nothing."""
    with (
        opened_bundle(name, data) as (bundle, whole),
        bundle.reading() as source,
        db.writing() as target,
    ):
        if not is_empty(target):
            raise InputError(f"{name}: a bundle goes into an empty study, and this one is not")
        drop_setting(target, "protocol")
        target.execute(schema.rooms.delete())  # with no topic, they have shown nothing
        try:
            copy_rows(source, target, schema.metadata.sorted_tables, _shareable)
        except (IntegrityError, ValueError, TypeError):
            raise InputError(f"{name}: this bundle is damaged") from None
    judged = (*whole.grades, *whole.answers[RANKING])
    counting = (sum(a.counts for a in answers) for answers in (whole.references, judged))
    return ImportedStudy(len(whole.corpus.topics), *counting)


def is_empty(connection: Connection) -> bool:
    guests = count(connection, schema.people, schema.people.c.name != schema.OWNER_NAME)
    tables = (schema.topics, schema.exercises, schema.open_links, schema.runs)
    return not guests and not any(count(connection, table) for table in tables)


def _shareable(table: Table, row: dict[str, Any]) -> dict[str, Any] | None:
    """No token, and not the owner, whom every study has already."""
    if table in (schema.people, schema.roles) and row.get("person_id", row.get("id")) == _OWNER_ID:
        return None
    if table is schema.links or (table is schema.settings and row["name"] in _OWN_SETTINGS):
        return None
    if table is schema.rooms:
        return row | {"code": "", "closed_at": row["closed_at"] or schema.now()}
    if table is schema.open_links:
        closed = {"closed_at": row["closed_at"] or schema.now(), "completion_code": ""}
        return row | closed | {"token_hash": f"{NO_TOKEN}{row['id']}"}
    return row
