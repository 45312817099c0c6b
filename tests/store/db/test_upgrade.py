"""Studies as earlier formats stored them. These files never change."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy.exc import IntegrityError

from sentorder.errors import StorageError, StudyError
from sentorder.store.bundle import import_bundle
from sentorder.store.db import database, schema
from sentorder.store.db.backup import back_up
from sentorder.store.db.database import Database
from sentorder.store.db.migrations import FORMAT, migrate
from sentorder.store.kinds import GRADING, ORDERING
from sentorder.store.people.accounts import sign_in
from sentorder.store.people.protocol import Protocol
from sentorder.store.snapshot import snapshot
from tests.builders import member, next_task, report_of, send
from tests.store.everything import STORED, contents

FIRST_RELEASED = 2


@pytest.fixture
def restore(new_location, tmp_path, monkeypatch):
    """Puts a stored study in a database as it is, and returns where."""
    monkeypatch.chdir(tmp_path)

    def restored(format, changes=""):
        with closing(sqlite3.connect("as stored")) as connection:
            connection.executescript((STORED / f"format-{format}.sql").read_text(encoding="utf-8"))
            connection.executescript(changes)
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


@pytest.mark.parametrize("format", range(FIRST_RELEASED, int(FORMAT) + 1))
def test_each_format_opens_whole(restore, format):
    kept = json.loads((STORED / f"format-{format}.json").read_bytes())
    with Database(restore(format)) as study:
        assert cut_to(contents(study, kept["tokens"]), kept["contents"]) == kept["contents"]
        with study.reading() as connection:
            assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []
        worker = sign_in(study, kept["tokens"][-1])
        send(study, worker, next_task(study, worker, GRADING).task, grade="poor")
        assert report_of(study).files()["report.html"]


def test_an_upgrade_that_fails_changes_nothing(restore, monkeypatch):
    def fail_at_the_end(connection):
        migrate(connection)
        raise StorageError("the disk is full")

    location = restore(2)
    monkeypatch.setattr(database, "migrate", fail_at_the_end)
    with pytest.raises(StorageError, match="full"):
        Database(location)
    assert rows(back_up(location, "afterwards")) == rows("as stored")


def test_an_upgrade_keeps_a_copy_and_the_rules_of_the_tables(restore):
    with Database(restore(2)) as study:
        for table, says in ((schema.people, "(?i)foreign key"), (schema.grades, "append-only")):
            with pytest.raises(IntegrityError, match=says), study.writing() as connection:
                connection.execute(table.update().values(id=table.c.id + 100))
    assert rows(f"{study.stem}.db.format-2.bak") == rows("as stored")


def test_the_format_that_was_never_released_is_refused_by_name(restore):
    with pytest.raises(StudyError, match="format 1, from before the first release"):
        restore(2, "UPDATE alembic_version SET version_num = '1'")


def test_a_bundle_of_format_2_gives_the_same_study(restore, study):
    with Database(restore(2)) as upgraded:
        whole = snapshot(upgraded)
    import_bundle(study, "old.bundle", Path("as stored").read_bytes())
    assert snapshot(study) == whole
    assert all(1 in answer.rounds for answer in whole.grades)


def test_format_2s_grades_get_their_rounds_by_their_time(restore):
    def day(number):
        return f"'2020-01-{number:02} 00:00:00.000000'" if number else "NULL"

    spans = {11: (2, 4), 12: (6, 10), 13: (8, 12), 14: (14, None)}
    days = {"early": 1, "first": 3, "late": 5, "both": 9, "later": 13, "last": 15}
    script = ["INSERT INTO orderings VALUES (99, 1, 'digest', '[]')"]
    for number, (opened, closed) in spans.items():
        script.append(f"INSERT INTO rounds VALUES ({number}, {day(opened)}, {day(closed)})")
        script += [f"INSERT INTO round_entries (round_id, ordering_id) VALUES ({number}, 99)"] * 2
    for name in days:
        script.append(
            f"INSERT INTO people (name, origin, created_at) VALUES ('{name}', 'file', {day(1)})"
        )
    for name, number in [*days.items(), ("first", 16)]:
        script.append(
            "INSERT INTO grade_answers (key, person_id, ordering_id, grade, created_at) "
            f"SELECT '{number}', id, 99, 'poor', {day(number)} FROM people WHERE name = '{name}'"
        )
    with Database(restore(2, ";".join(script))) as study:
        assert [(a.person.name, a.rounds) for a in snapshot(study).grades[-7:]] == [
            ("early", (11, 12, 13, 14)),
            ("first", (11, 12, 13, 14)),
            ("late", (11, 12, 13, 14)),
            ("both", (12, 13, 14)),
            ("later", (13, 14)),
            ("last", (14,)),
            ("first", (11, 12, 13, 14)),
        ]


def test_an_upgrade_frees_the_slots_that_a_model_had_filled(restore):
    pool = Protocol(ordering={"target": 1, "pool": True, "fastest_seconds": 0}).model_dump_json()
    changes = f"""
        UPDATE people SET origin = 'model' WHERE name = 'r1';
        UPDATE settings SET value = '{pool}' WHERE name = 'protocol';
        UPDATE settings SET value = '0' WHERE name = 'wanted:annotator';
        UPDATE items SET wanted = 0 WHERE role = 'annotator'"""
    with Database(restore(2, changes)) as study:
        # A person has ordered one of the three topics.
        assert next_task(study, member(study, "Bo", "annotator"), ORDERING).total == 2
