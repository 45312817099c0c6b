import subprocess
import sys
import threading
import time
from contextlib import closing

import pytest

from sentorder.errors import StorageError, StudyError
from sentorder.experiment.plan import Plan
from sentorder.store.db import copying
from sentorder.store.db.backup import back_up, move
from sentorder.store.db.database import Database, checked_format
from sentorder.store.db.location import backend_at
from sentorder.store.kinds import GRADING
from sentorder.store.people import accounts
from sentorder.store.runs.running import start_run
from sentorder.store.topic_import import import_topics
from tests.builders import (
    corpus_of,
    every_row,
    grade_all,
    member,
    next_task,
    random_topic,
    run,
    send,
    stored,
)
from tests.store.everything import fill


@pytest.fixture(params=["to a file", "to postgresql"])
def target(request, tmp_path):
    if request.param == "to a file":
        return str(tmp_path / "copy.db")
    return request.getfixturevalue("postgres").new_database()


def answers_in(study):
    """The worker's next text may be the check, which comes at a random place."""
    return len(stored(study, "grades") + stored(study, "attempts"))


def test_a_copy_has_every_row_and_takes_more_answers_by_the_same_links(study, target):
    tokens = fill(study)
    back_up(study.location, target)
    with Database(target) as copy:
        assert every_row(copy) == every_row(study)
        worker = accounts.sign_in(copy, tokens[-1])
        send(copy, worker, next_task(copy, worker, GRADING).task, grade="poor")
        run(copy, "chronological")
        assert answers_in(copy) == answers_in(study) + 1


def test_a_backup_made_while_people_answer_is_of_one_instant(study, tmp_path):
    import_topics(study, corpus_of([random_topic(n) for n in range(25)]))
    run(study, "random", "position")
    judges = [member(study, name, "judge") for name in "ABC"]
    work = [
        threading.Thread(target=grade_all, args=(study, judge, lambda _: "poor"))
        for judge in judges
    ]
    for thread in work:
        thread.start()
    copies = []
    while any(thread.is_alive() for thread in work):
        copies.append(back_up(study.location, str(tmp_path / f"copy{len(copies)}.db")))
    final, sizes = every_row(study)["grade_answers"], set()
    for name in copies:
        with Database(name) as restored:
            rows = every_row(restored)
        given = rows["grade_answers"]
        assert given == final[: len(given)]
        assert {t.id for t in rows["tasks"] if t.state == "ended"} == {g.task_id for g in given}
        sizes.add(len(given))
    assert sizes - {0, len(final)}


def test_after_a_move_the_old_place_stores_nothing_and_the_waiting_answer_goes_to_the_new(
    study, target, tmp_path
):
    worker = accounts.sign_in(study, fill(study)[-1])
    task, before = next_task(study, worker, GRADING).task, every_row(study)
    with Database(study.location) as by_the_command:
        name = move(by_the_command, target)
    with pytest.raises(StorageError, match="has moved to") as refusal:
        send(study, worker, task, grade="poor")
    assert name in str(refusal.value)
    assert "s3cret" not in str(refusal.value)
    for place in (target, back_up(study.location, str(tmp_path / "the way back.db"))):
        with Database(place) as moved:
            assert every_row(moved) == before
            send(moved, worker, task, grade="poor")


def test_nothing_is_copied_over_anything(study, target):
    with Database(target, create=True) as other:
        before = every_row(other)
        for copy in (lambda: back_up(study.location, target), lambda: move(study, target)):
            with pytest.raises(StudyError, match=r"exists already|not empty"):
                copy()
        assert every_row(other) == before
    assert member(study, "Still here", "judge")


def test_a_copy_that_fails_leaves_nothing(study, target, tmp_path, monkeypatch):
    def fail(*_):
        raise StorageError("the disk is full")

    fill(study)
    monkeypatch.setattr(copying, "drop_setting", fail)  # its last step
    with pytest.raises(StorageError, match="full"):
        move(study, target)
    assert not list(tmp_path.glob("*copy*"))
    with closing(backend_at(target, create=True)) as store:
        assert checked_format(store, may_be_empty=True) is None
    assert member(study, "Still here", "judge")


def test_a_study_is_not_moved_from_under_a_run(study, tmp_path):
    import_topics(study, corpus_of([random_topic(0)]))
    start_run(study, Plan(["random"]))
    with pytest.raises(StudyError, match="run is under way"):
        move(study, str(tmp_path / "copy.db"))


def test_a_leftover_log_is_never_played_into_a_restored_file(study, tmp_path):
    (tmp_path / "crashed.db-wal").write_bytes(b"pages of another study")
    with pytest.raises(StudyError, match=r"crashed\.db-wal exists"):
        back_up(study.location, str(tmp_path / "crashed.db"))
    assert not (tmp_path / "crashed.db").exists()


FROM_A_FILE = pytest.mark.parametrize("new_location", ["sqlite"], indirect=True)


def takes_changes(place):
    try:
        with Database(place) as opened:
            return bool(member(opened, f"Pat {len(every_row(opened)['people'])}", "judge"))
    except StudyError:
        return False


def killed_at(function, call):
    """Runs the call in a process that gets SIGKILL as it comes to that function of `store.db`."""
    module, name = function.split(".")
    program = (
        "import os; from sentorder.store.db import backup, copying, database; "
        f"{module}.{name} = lambda *_: os.kill(os.getpid(), 9); {call}"
    )
    assert subprocess.run([sys.executable, "-c", program], check=False).returncode == -9


@FROM_A_FILE
def test_a_move_that_is_killed_never_leaves_two_places_open(study, target):
    fill(study)
    # The copy is whole, and the old place has yet to close.
    copy = "backup.copy_database = lambda *a: (copying.copy_database(*a), backup.checked_format())"
    call = f"backup.move(database.Database({study.location!r}), {target!r})"
    killed_at("backup.checked_format", f"{copy}; {call}")
    assert (takes_changes(study.location), takes_changes(target)) == (True, False)


@FROM_A_FILE
def test_a_move_that_is_killed_at_its_last_step_is_finished_by_another(study, target):
    fill(study)
    call = f"backup.move(database.Database({study.location!r}), {target!r})"
    killed_at("backup.drop_setting", call)
    assert (takes_changes(study.location), takes_changes(target)) == (False, False)
    move(study, target)
    assert (takes_changes(study.location), takes_changes(target)) == (False, True)


@FROM_A_FILE
def test_a_backup_that_is_killed_leaves_no_file(study, tmp_path):
    fill(study)
    (folder := tmp_path / "copies").mkdir()
    killed_at("copying._mark", f"backup.back_up({study.location!r}, {str(folder / 'copy.db')!r})")
    deadline = time.monotonic() + 20
    while list(folder.iterdir()) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert not list(folder.iterdir())


@pytest.mark.parametrize("copy", [move, lambda db, to: back_up(db.location, to)])
def test_of_two_copies_to_one_file_the_later_fails(study, tmp_path, monkeypatch, copy):
    target, mark = str(tmp_path / "copy.db"), copying._mark
    with Database(tmp_path / "other.db", create=True) as other:

        def let_the_other_overtake(*arguments):
            monkeypatch.undo()
            copy(other, target)
            mark(*arguments)

        monkeypatch.setattr(copying, "_mark", let_the_other_overtake)
        with pytest.raises(StudyError, match="exists"):
            copy(study, target)
    with Database(target) as made:
        assert made.uid == other.uid
    assert takes_changes(study.location)
