"""Backing a study up, and moving it. Both copy everything, so people's links go on working."""

from contextlib import closing
from datetime import UTC, datetime

from sentorder.errors import StudyError
from sentorder.store.db.copying import copy_store
from sentorder.store.db.database import Study, checked_format
from sentorder.store.db.location import store_at
from sentorder.store.db.settings import MOVED_TO, put_setting
from sentorder.store.runs.state import running_run


def back_up(location: str, target: str | None = None) -> str:
    """Only reads the study, so one of an older format stays as it is. Returns the copy's name."""
    with closing(store_at(location, create=False)) as store:
        checked_format(store)
        return copy_store(
            store, target or f"{store.path.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
        )


def move(study: Study, target: str) -> str:
    """The study stays where it was, to be read; a server that still has it stores no more."""
    if target == study.location:
        raise StudyError(f"{study.name}: the study is there already")
    with study.writing() as connection:  # held throughout, so that no answer falls in between
        if running_run(connection):
            raise StudyError(f"{study.name}: a run is under way; wait for it, or cancel it")
        name = copy_store(study.store, target)
        put_setting(connection, MOVED_TO, name)
    return name
