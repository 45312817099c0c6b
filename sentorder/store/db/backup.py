"""Backing a study up, and moving it. Both copy everything, so people's links go on working."""

from contextlib import closing
from datetime import UTC, datetime

from sentorder.errors import StudyError
from sentorder.store.db.copying import copy_database
from sentorder.store.db.database import Database, checked_format
from sentorder.store.db.location import backend_at
from sentorder.store.db.settings import MOVED_TO, put_setting
from sentorder.store.runs.state import running_run


def back_up(location: str, target: str = "") -> str:
    """Only reads the study, so one of an older format stays as it is. Returns the copy's name."""
    with closing(backend_at(location, create=False)) as backend:
        checked_format(backend)
        usual = f"{backend.path.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
        return copy_database(backend, target or usual)


def move(db: Database, target: str) -> str:
    """The study stays where it was, to be read; a server that still has it stores no more."""
    if target == db.location:
        raise StudyError(f"{db.name}: the study is there already")
    with db.writing() as connection:  # held throughout, so that no answer falls in between
        if running_run(connection):
            raise StudyError(f"{db.name}: a run is under way; wait for it, or cancel it")
        name = copy_database(db.backend, target)
        put_setting(connection, MOVED_TO, name)
    return name
