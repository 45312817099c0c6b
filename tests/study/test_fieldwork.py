import pytest
from scipy import stats

from sentorder.store.counts import coverage, who_did_what
from sentorder.store.kinds import GRADING, ORDERING
from sentorder.store.people.exclusion import exclude
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.study import Tally
from sentorder.study.fieldwork import Fieldwork
from sentorder.topic import Corpus
from tests.builders import member, next_task, random_topic, run, send

WORTH = {"perfect": 1, "acceptable": 0.75, "poor": 0.5, "unacceptable": 0.25}
VARIED = [*WORTH] * 2


@pytest.fixture
def work(study):
    """Has someone give these answers in turn, and returns their last task."""
    import_topics(study, Corpus(tuple(random_topic(n, 4) for n in range(8))))
    run(study, "random")

    def answer(name, kind, answers, seconds):
        person = member(study, name, kind.role)
        for given in answers:
            task = next_task(study, person, kind).task
            fields = {"grade": given} if kind is GRADING else {"order": given(task.texts)}
            send(study, person, task, seconds=seconds, **fields)
        return person, task

    return answer


def by_name(study, kind):
    return {p.name: c for p, c in Fieldwork(snapshot(study), kind).people().items()}


def test_judges_who_are_too_fast_or_always_give_one_grade_are_flagged(study, work):
    jo, last = work("Jo", GRADING, VARIED, 9.0)
    send(study, jo, last, grade="poor", seconds=0.5)  # a correction is not timed
    work("Quick", GRADING, VARIED, 1.0)
    work("Flat", GRADING, ["poor"] * 8, 9.0)
    work("New", GRADING, ["poor"] * 2, 1.0)
    found = by_name(study, GRADING)
    assert {name: conduct.flags for name, conduct in found.items()} == {
        "Jo": (),
        "Quick": ("too fast",),
        "Flat": ("always poor",),
        "New": (),
    }
    assert (found["Jo"].answers, found["Jo"].seconds, found["Flat"].agreement) == (8, 9, None)

    exclude(study, ["Flat", "New", "Quick"], "flagged")
    found = by_name(study, GRADING)
    own, jos = ([WORTH[grade] for grade in given] for given in (VARIED, [*VARIED[:-1], "poor"]))
    assert found["Quick"].agreement == pytest.approx(stats.pearsonr(own, jos).statistic)
    assert found["Jo"].agreement is None
    assert [t.seconds for t in Fieldwork(snapshot(study), GRADING).topics().values()] == [9] * 8
    assert study.read(coverage, GRADING) == {f"t{n}": Tally(1, 3) for n in range(8)}
    assert study.read(who_did_what, GRADING) == [("Jo", f"t{n}", 1) for n in range(8)]


def test_annotators_agreement_and_a_kept_shuffle(study, work):
    def sorted_by(**options):
        return lambda texts: sorted(range(4), key=texts.__getitem__, **options)

    work("Ann", ORDERING, [sorted_by()] * 2, 60.0)
    assert "two references" in Fieldwork(snapshot(study), ORDERING).agreement.reason
    work("Bo", ORDERING, [sorted_by(), sorted_by(reverse=True)], 60.0)
    fieldwork = Fieldwork(snapshot(study), ORDERING)
    taus = [topic.agreement for topic in fieldwork.topics().values()]
    assert (fieldwork.agreement, taus) == (0, [1, -1])
    work("Idle", ORDERING, [lambda _: [0, 1, 2, 3]] * 2, 5.0)
    assert by_name(study, ORDERING)["Idle"].flags == ("too fast", "keeps the shuffle")
