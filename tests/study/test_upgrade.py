"""Studies as earlier formats stored them. These files never change."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy.exc import IntegrityError

from sentorder.errors import StorageError
from sentorder.report.document import Report
from sentorder.report.selection import Selection
from sentorder.study import database, schema
from sentorder.study.backup import back_up
from sentorder.study.database import Study
from sentorder.study.migrations import known_formats, migrate
from sentorder.study.people import sign_in
from sentorder.study.permissions import OPERATOR, Role
from sentorder.study.snapshot import snapshot
from sentorder.study.tasks import next_task
from tests.builders import grade_all
from tests.study.everything import STORED, contents


@pytest.fixture
def restore(new_location, tmp_path, monkeypatch):
    """Puts a stored study in a database as it is, and returns where."""
    monkeypatch.chdir(tmp_path)

    def restored(format):
        with closing(sqlite3.connect("as stored")) as connection:
            connection.executescript((STORED / f"format-{format}.sql").read_text(encoding="utf-8"))
        back_up("as stored", location := new_location())
        return location

    return restored


def rows(path):
    with closing(sqlite3.connect(path)) as connection:
        inserts = (line for line in connection.iterdump() if line.startswith("INSERT"))
        return sorted(line.replace(".000000'", "'") for line in inserts)


def cut_to(found, kept):
    """Without the fields that later versions have added."""
    if isinstance(found, dict) and isinstance(kept, dict):
        return {name: cut_to(found[name], kept[name]) for name in kept if name in found}
    if isinstance(found, list) and isinstance(kept, list) and len(found) == len(kept):
        return list(map(cut_to, found, kept))
    return found


@pytest.mark.parametrize("format", known_formats()[:-1])
def test_each_format_from_2_on_opens_whole(restore, format):
    kept = json.loads((STORED / f"format-{format}.json").read_bytes())
    with Study(restore(format)) as study:
        assert cut_to(contents(study, kept["tokens"]), kept["contents"]) == kept["contents"]
        with study.reading() as connection:
            assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        assert grade_all(study, sign_in(study, kept["tokens"][-1]), lambda _: "poor")
        assert Report(snapshot(study, OPERATOR), Selection()).files()["report.html"]


def test_an_upgrade_that_fails_changes_nothing(restore, monkeypatch):
    def fail_at_the_end(connection, to):
        migrate(connection, to)
        raise StorageError("the disk is full")

    location = restore(1)
    monkeypatch.setattr(database, "migrate", fail_at_the_end)
    with pytest.raises(StorageError, match="full"):
        Study(location)
    assert rows(back_up(location, "afterwards")) == rows("as stored")


def test_format_1_opens_whole_after_a_copy_is_made(restore):
    with Study(restore(1)) as study:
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
        with pytest.raises(IntegrityError, match=r"(?i)foreign key"), study.writing() as connection:
            connection.execute(schema.people.delete())
    assert rows(f"{study.stem}.db.format-1.bak") == rows("as stored")
