"""Studies as earlier formats stored them. These files never change."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy.exc import IntegrityError

from sentorder.study import schema
from sentorder.study.database import Study
from sentorder.study.permissions import OPERATOR, Role
from sentorder.study.snapshot import snapshot
from sentorder.study.tasks import next_task
from tests.builders import grade_all

STORED = Path(__file__).with_name("stored")


def restore(name, path):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((STORED / name).read_text(encoding="utf-8"))
    return dump(path)


def dump(path):
    with closing(sqlite3.connect(path)) as connection:
        return sorted(connection.iterdump())


def test_format_1_opens_whole_after_a_copy_is_made(tmp_path):
    before = restore("format-1.sql", tmp_path / "old.db")
    with Study(tmp_path / "old.db") as study:
        stored = snapshot(study, OPERATOR)
        assert [(a.person.name, a.topic, a.order) for a in stored.references] == [
            ("r1", "flood", ("s1", "s2", "s3")),
            ("r1", "vote", ("s1", "s2", "s3")),
            ("Ann", "flood", ("s2", "s1", "s3")),
        ]
        assert [(a.person.name, a.grade, a.seconds) for a in stored.grades] == [("Jo", "poor", 4.5)]
        assert list(map(str, stored.rounds)) == [
            "Round 1 (open): 5 orderings by random, the references"
        ]
        ann, jo = stored.people[2:]
        work = next_task(study, ann, Role.ANNOTATOR)
        assert (work.done, work.total, work.task.key) == (1, 2, "a2d21fe79ace35cef9a29a98672c7761")
        assert len(grade_all(study, jo, lambda _: "poor")) == 4
        with study.reading() as connection:
            assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        with pytest.raises(IntegrityError, match="FOREIGN KEY"), study.writing() as connection:
            connection.execute(schema.people.delete())
    assert dump(tmp_path / "old.db.format-1.bak") == before
