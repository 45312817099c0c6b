"""A study's file, with other programs at it and against SQLite's own advice."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import event

from sentorder.errors import StorageError, StudyError
from sentorder.store.db.backup import back_up
from sentorder.store.db.database import Database
from sentorder.store.kinds import GRADING
from sentorder.store.topic_import import import_topics
from tests.builders import corpus_of, member, next_task, random_topic, run, send, stored


@pytest.fixture
def study(tmp_path):
    with Database(tmp_path / "study.db", create=True) as opened:
        yield opened


@pytest.fixture
def grade(study):
    import_topics(study, corpus_of([random_topic(n) for n in range(30)]))
    run(study, "random")
    judge = member(study, "Pat", "judge")
    return lambda: send(study, judge, next_task(study, judge, GRADING).task, grade="poor")


MISHAPS = {
    "deleted": lambda file, _older: file.unlink(),
    "moved": lambda file, _older: file.rename(file.with_name("elsewhere.db")),
    "replaced": lambda file, older: older.replace(file),
    "overwritten": lambda file, older: shutil.copyfile(older, file),
    "-wal file was deleted": lambda file, _older: Path(f"{file}-wal").unlink(),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_nothing_counts_as_stored_in_a_file_that_nobody_will_see(study, grade, tmp_path, mishap):
    older = Path(back_up(study.location, str(tmp_path / "older.db")))
    grade()
    MISHAPS[mishap](Path(study.location), older)
    with pytest.raises(StorageError, match=f"{mishap}|malformed"):
        grade()


@pytest.mark.parametrize(("mishap", "name", "count"), [
    ("moved", "elsewhere.db", 3), ("replaced", "study.db", 0),
    ("-wal file was deleted", "study.db", 3),
])  # fmt: skip
def test_what_is_left_after_a_mishap_opens_whole(study, grade, tmp_path, mishap, name, count):
    older = Path(back_up(study.location, str(tmp_path / "older.db")))
    for _ in range(3):
        grade()
    MISHAPS[mishap](Path(study.location), older)
    with pytest.raises(StorageError):
        grade()
    study.close()
    with Database(tmp_path / name) as left, left.reading() as connection:
        assert connection.exec_driver_sql("PRAGMA integrity_check").scalar() == "ok"
        assert len(stored(left, "grades")) == count


def test_too_old_an_sqlite_is_named_before_a_file_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")
    with pytest.raises(StudyError, match=r"has SQLite 3\.34\.1, and a study needs 3\.35"):
        Database(tmp_path / "study.db", create=True)
    assert not list(tmp_path.iterdir())


def test_a_commit_reaches_the_drive_on_macos_too(study):
    with study.reading() as connection:
        for pragma, value in {"synchronous": 2, "fullfsync": 1, "wal_autocheckpoint": 0}.items():
            assert connection.exec_driver_sql(f"PRAGMA {pragma}").scalar() == value


def test_checkpoints_are_rare_and_nobody_can_commit_during_one(study, grade):
    could_commit = []

    @event.listens_for(study.backend.engine, "before_cursor_execute")
    def try_to_write(_connection, _cursor, statement, *_):
        if "wal_checkpoint" in statement:
            with closing(sqlite3.connect(study.location, timeout=0)) as other:
                try:
                    other.execute("BEGIN IMMEDIATE")
                    could_commit.append(True)
                except sqlite3.OperationalError:
                    could_commit.append(False)

    began = time.monotonic()
    for _ in range(25):
        grade()
    study.close()
    assert set(could_commit) == {False}
    assert len(could_commit) <= time.monotonic() - began + 2
