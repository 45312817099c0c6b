import pytest

from sentorder.experiment.plan import Plan
from sentorder.formats.io.files import File
from sentorder.store.kinds import GRADING
from sentorder.store.runs.outputs import import_orderings
from sentorder.store.runs.running import execute_run, start_run
from sentorder.store.topic_import import import_topics
from sentorder.store.work.rounds import set_round_open
from sentorder.study import Study
from tests.builders import (
    corpus_of,
    give_order,
    grade_all,
    member,
    next_task,
    random_topic,
    run,
    send,
    stored,
)
from tests.commands import run_command

TOPICS = [random_topic(seed, 8) for seed in range(5)]


def add_topics(study, number):
    import_topics(study, corpus_of(TOPICS[:number]))


@pytest.fixture
def jo(study):
    add_topics(study, 3)
    return member(study, "Jo", "judge")


def grade(study, judge):
    return len(grade_all(study, judge, lambda _: "poor"))


def runs_by_topic(study, method="random"):
    """Which run each of the method's current orderings is from."""
    current = (o for o in stored(study, "outputs") if o.current and o.outcome.method == method)
    return [o.run.id for o in sorted(current, key=lambda o: o.outcome.topic)]


def rounds(study):
    return [(len(r.outputs), len(r.references), not r.closed) for r in Study(study).rounds()]


def told(study):
    return Study(study).runs()[0].detail


@pytest.mark.parametrize("still_open", [True, False])
def test_a_run_keeps_what_is_graded_and_covers_the_new_topics(study, jo, still_open):
    run(study, "random")
    grade(study, jo)
    set_round_open(study, 1, is_open=still_open)
    add_topics(study, 5)
    assert [outcome.topic for outcome in run(study, "random", seed=1)] == ["t3", "t4"]
    assert runs_by_topic(study) == [1, 1, 1, 2, 2]
    assert told(study) == (
        "Kept 3 orderings that the judges have graded or are grading: 3 by random. "
        "Asked to replace them, this run would have changed 3."
    )
    assert rounds(study) == [(3, 3, still_open), (2, 2, True)]
    assert grade(study, jo) == 4


def test_what_is_before_the_judges_gets_no_second_round(study, jo):
    run(study, "random")
    run(study, "random")
    assert told(study) == "No round was opened, as nothing is new for the judges."
    grade(study, jo)
    assert run(study, "random", seed=1) == []
    assert (rounds(study), runs_by_topic(study)) == ([(3, 3, True)], [2, 2, 2])


def test_a_late_reference_reaches_the_judges_by_a_run_that_keeps_everything(study, jo):
    run(study, "random")
    grade(study, jo)
    give_order(study, member(study, "Ann", "annotator"), TOPICS[0].texts(TOPICS[0].sentence_ids))
    run(study, "random")
    assert (rounds(study), grade(study, jo)) == ([(3, 3, True), (0, 1, True)], 1)


def test_one_grade_holds_all_of_an_open_round_and_only_its_own_of_a_closed_one(study, jo):
    first = {tuple(TOPICS[0].texts(run(study, "random")[0].order))}
    booked = start_run(study, plan := Plan(["random"], seed=1))
    (task,) = (task for task in next_task(study, jo, GRADING).tasks if task.texts in first)
    execute_run(study, booked, plan, lambda *_: send(study, jo, task, grade="poor"))
    assert runs_by_topic(study) == [1, 1, 1]
    set_round_open(study, 1, is_open=False)
    run(study, "random", seed=1)
    assert (runs_by_topic(study), rounds(study)[1]) == ([1, 3, 3], (2, 3, True))


def test_an_order_that_only_coincides_with_a_graded_one_is_not_kept(study, jo):
    run(study, "random", "chronological", graded=["random"])
    grade(study, jo)  # the references too, which are chronological
    run(study, "random", "chronological")
    assert runs_by_topic(study, "chronological") == [2, 2, 2]
    assert [r.systems for r in Study(study).rounds()] == [("random",), ("chronological",)]
    assert grade(study, jo) == 0


def test_replacing_is_asked_for_by_name(study, jo, monkeypatch, capsys):
    run(study, "random", "position")
    grade(study, jo)
    asked = ("--methods", "random,position", "--seed", 1, "--replace", "random")
    code, out, _ = run_command(monkeypatch, capsys, "run", study.location, *asked)
    made, kept, replaced = out.splitlines()
    assert (code, made) == (0, "Run 2 made 3 orders; 0 failed.")
    assert "3 by position." in kept
    assert replaced == "Replaced 3 graded orderings, as asked."
    assert (runs_by_topic(study), runs_by_topic(study, "position")) == ([2, 2, 2], [1, 1, 1])
    assert grade(study, jo) == 3


def test_imported_orderings_replace_and_say_how_many_were_graded(study, jo):
    def add(topics, turn):
        rows = [
            f"{t.id},mine,{' '.join(t.sentence_ids[turn:] + t.sentence_ids[:turn])}" for t in topics
        ]
        data = "\n".join(["topic,system,order", *rows]).encode()
        return str(import_orderings(study, File("mine.csv", data)))

    add(TOPICS[:2], 0)
    grade(study, jo)
    assert add(TOPICS[2:3], 0) == "Imported 1 ordering by 1 system."
    assert add(TOPICS[1:3], 1) == (
        "Imported 2 orderings by 1 system. Replaced 2 orderings, 1 of them graded."
    )
    assert runs_by_topic(study, "mine") == [1, 3, 3]
    assert rounds(study) == [(2, 2, True), (1, 1, False), (2, 2, True)]
