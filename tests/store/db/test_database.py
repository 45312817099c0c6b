import shutil
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy.exc import IntegrityError

from sentorder.errors import StudyError
from sentorder.store.db import schema
from sentorder.store.db.backup import back_up
from sentorder.store.db.database import Database
from sentorder.store.topic_import import import_topics
from sentorder.store.topics import study_corpus
from tests.builders import corpus_of, every_row, grade_all, member, random_topic, run

CORPUS = corpus_of([random_topic(0)])


def test_a_new_study_has_the_schema(study):
    with study.reading() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


@pytest.mark.parametrize("table", [schema.references, schema.grades])
def test_answers_cannot_be_changed_or_deleted(study, table):
    import_topics(study, CORPUS)
    run(study, "random")
    grade_all(study, member(study, "Jo", "judge"), lambda _: "poor")
    for statement in (table.delete(), table.update().values(seconds=1)):
        with pytest.raises(IntegrityError, match="append-only"), study.writing() as connection:
            connection.execute(statement)


def test_the_one_file_holds_everything_while_it_is_open(tmp_path):
    with Database(tmp_path / "study.db", create=True) as study:
        import_topics(study, CORPUS)
        copied = shutil.copy(study.location, tmp_path / "copy 100%?.db")
    with Database(f"sqlite:///{copied}") as copy:
        assert study_corpus(copy) == CORPUS


def test_a_study_from_a_newer_version_is_refused_by_every_way_in(study, tmp_path):
    with study.writing() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    before = every_row(study)
    for way in (Database, lambda location: back_up(location, str(tmp_path / "copy.db"))):
        with pytest.raises(StudyError, match="format 999, from a newer sentorder"):
            way(study.location)
    with pytest.raises(StudyError, match="a newer sentorder has upgraded it"):
        member(study, "Jo", "judge")  # by a server that was left running
    assert every_row(study) == before


def change(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def newer_study(path):
    Database(path, create=True).close()
    change(path, "UPDATE alembic_version SET version_num = '999'")


@pytest.mark.parametrize(
    ("make", "says"),
    [
        (lambda path: path.write_text("My thesis. " * 99), "not a database"),
        (lambda path: path.write_text("x"), "not a"),
        (lambda path: change(path, "CREATE TABLE topics (a)"), "not a sentorder study"),
        (newer_study, "from a newer sentorder"),
    ],
)
def test_a_file_that_is_not_ours_is_refused_untouched(tmp_path, make, says):
    path = tmp_path / "other.db"
    make(path)
    before = path.read_bytes()
    with pytest.raises(StudyError, match=f"other.db.*{says}"):
        Database(path, create=True)
    assert path.read_bytes() == before


def test_a_mistyped_name_makes_no_study(tmp_path):
    with pytest.raises(StudyError, match="no such study"):
        Database(tmp_path / "stduy.db")
    assert not list(tmp_path.iterdir())
