"""Backing a study up, and moving it. Both copy everything, so people's links go on working."""

import secrets
from contextlib import closing
from datetime import UTC, datetime

from sentorder.errors import StudyError
from sentorder.store.db.copying import copy_database
from sentorder.store.db.database import Database, checked_format
from sentorder.store.db.location import backend_at
from sentorder.store.db.settings import MOVE, MOVED_TO, drop_setting, put_setting, setting
from sentorder.store.runs.state import running_run
from sentorder.store.topics import damage, damaged_topics


def back_up(location: str, target: str = "") -> str:
    """Only reads the study, so one of an older format stays as it is. Returns the copy's name.

    A damaged study is copied too, for the sake of its answers, before the damage is named.
    """
    with closing(backend_at(location, create=False)) as backend:
        checked_format(backend)
        usual = f"{backend.path.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
        name = copy_database(backend, target or usual)
        with backend.reading() as connection:
            if names := damaged_topics(connection):
                raise StudyError(f"{damage(backend.name, names)}. The copy {name} has that damage")
    return name


def move(db: Database, target: str) -> str:
    """The study stays where it was, to be read; a server that still has it stores no more.

    Wherever this is killed, at most one place takes answers: the copy is made closed, and is
    opened only once the old place has closed.
    """
    if target == db.location:
        raise StudyError(f"{db.name}: the study is there already")
    if not db.read(setting, MOVED_TO):
        with db.writing() as connection:  # held throughout, so that no answer falls in between
            if running_run(connection):
                raise StudyError(f"{db.name}: a run is under way; wait for it, or cancel it")
            put_setting(connection, MOVE, word := secrets.token_hex(8))
            put_setting(connection, MOVED_TO, copy_database(db.backend, target, word))
    place, word = db.read(setting, MOVED_TO), db.read(setting, MOVE)
    with closing(backend_at(target, create=False)) as new:
        if checked_format(new, may_be_empty=True):
            with new.writing() as connection:
                if word and setting(connection, MOVE) == word:
                    drop_setting(connection, MOVE)
                    return new.name
    raise StudyError(f"{db.name}: this study has moved to {place}; open that")
