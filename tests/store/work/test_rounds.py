from collections import Counter
from itertools import pairwise

import pytest

from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.store.kinds import GRADING
from sentorder.store.people.exclusion import exclude
from sentorder.store.runs.outputs import import_orderings
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.store.work.rounds import set_round_open
from sentorder.store.work.sequence import williams_row
from sentorder.study import Study
from sentorder.topic import Corpus
from tests.builders import (
    give_order,
    grade_all,
    member,
    next_task,
    open_round,
    random_topic,
    run,
    send,
)

TOPIC = random_topic(0, 9)


@pytest.fixture
def jo(study):
    import_topics(study, Corpus((TOPIC,)))
    return member(study, "Jo", "judge")


def offered(study, name):
    return set(grade_all(study, member(study, name, "judge"), lambda _: "poor"))


def texts(outcomes):
    return {tuple(TOPIC.texts(outcome.order)) for outcome in outcomes}


def test_a_round_is_frozen_and_a_later_run_opens_another(study, jo):
    first = texts(run(study, "random"))
    give_order(study, member(study, "Ann", "annotator"), TOPIC.texts(TOPIC.sentence_ids))
    assert offered(study, "Kim") == first  # the reference came too late
    second = texts(run(study, "position")) | {tuple(TOPIC.texts(TOPIC.sentence_ids))}
    assert [len(found.orderings) for found in Study(study).rounds()] == [1, 2]
    assert offered(study, "Lu") == first | second
    set_round_open(study, 1, is_open=False)
    assert offered(study, "Mo") == second


def test_a_rerun_replaces_a_round_that_has_no_grade(study, jo):
    run(study, "random")
    other = texts(run(study, "position"))
    again = texts(run(study, "random", seed=1))
    assert [bool(found.closed) for found in Study(study).rounds()] == [True, False, False]
    assert offered(study, "Kim") == other | again


def test_the_owner_chooses_the_methods(study, jo):
    made = run(study, "random", "chronological", "position", graded=["position"])
    assert offered(study, "Kim") == texts(o for o in made if o.method == "position")
    assert str(open_round(study, ["random"])) == "Round 2 (open): 1 ordering by random"
    assert offered(study, "Lu") == texts(o for o in made if o.method == "random")
    for systems, says in ((["topical"], "no orderings by 'topical'"), ([], "nothing to grade")):
        with pytest.raises(InputError, match=says):
            open_round(study, systems)
    assert [bool(found.closed) for found in Study(study).rounds()] == [True, False]


def test_a_grade_on_its_way_outlasts_the_round(study, jo):
    run(study, "random", "chronological")
    task = next_task(study, jo, GRADING).task
    set_round_open(study, 1, is_open=False)
    assert next_task(study, jo, GRADING).tasks == ()
    send(study, jo, task, grade="poor")
    assert len(snapshot(study).grades) == 1


def test_an_excluded_persons_reference_is_not_graded(study, jo):
    give_order(study, member(study, "Ann", "annotator"), TOPIC.texts(TOPIC.sentence_ids))
    made = texts(run(study, "random"))
    exclude(study, ["Ann"], "careless")
    assert offered(study, "Kim") == made
    exclude(study, ["Ann"], None)
    assert len(offered(study, "Lu")) == 2


def test_a_waiting_text_is_withdrawn_when_it_becomes_ones_own_reference(study, jo):
    run(study, "chronological")
    ann = member(study, "Ann", "both")
    give_order(study, ann, next_task(study, ann, GRADING).task.texts)
    assert next_task(study, ann, GRADING).task is None


@pytest.mark.parametrize("size", range(1, 9))
def test_a_williams_square_balances_places_and_neighbours(size):
    rows = [williams_row(size, row) for row in range(2 * size)]
    assert all(sorted(column) == sorted([*range(size)] * 2) for column in zip(*rows, strict=True))
    follows = Counter(pair for row in rows for pair in pairwise(row))
    assert list(follows.values()) == [2] * (size * (size - 1))


def test_no_system_tends_to_come_first(study):
    topics = [random_topic(seed) for seed in range(8)]
    import_topics(study, Corpus(tuple(topics)))
    made = {
        (t.id, system): t.sentence_ids[turn:] + t.sentence_ids[:turn]
        for t in topics
        for turn, system in enumerate("wxyz")
    }
    rows = ["topic,system,order", *(f"{t},{s},{' '.join(o)}" for (t, s), o in made.items())]
    import_orderings(study, File("file", "\n".join(rows).encode()))
    maker = {tuple(t.texts(made[t.id, system])): system for t in topics for system in "wxyz"}
    judges = [member(study, f"J{n}", "judge") for n in range(4)]
    sequences = [[maker[shown] for shown in grade_all(study, j, lambda _: "poor")] for j in judges]
    assert len({tuple(sequence) for sequence in sequences}) == 4
    for sequence in sequences:
        assert Counter(sequence[::4]) == dict.fromkeys("wxyz", 2)
    for place in zip(*sequences, strict=True):
        assert sorted(place) == list("wxyz")
