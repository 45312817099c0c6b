import pytest
from scipy import stats

from sentorder.store.people.exclusion import exclude
from sentorder.store.people.roles import OPERATOR, Role
from sentorder.store.snapshot import snapshot
from sentorder.store.topics import import_topics
from sentorder.store.work.tasks import next_task
from sentorder.study.fieldwork import Fieldwork
from sentorder.topic import Corpus
from tests.builders import member, random_topic, run, send

WORTH = {"perfect": 1, "acceptable": 0.75, "poor": 0.5, "unacceptable": 0.25}
VARIED = [*WORTH] * 2


@pytest.fixture
def work(study):
    """Has someone give these answers in turn, and returns their last task."""
    import_topics(study, OPERATOR, {"file": Corpus(tuple(random_topic(n, 4) for n in range(8)))})
    run(study, "random")

    def answer(name, role, answers, seconds):
        person = member(study, name, role)
        for given in answers:
            task = next_task(study, person, role).task
            fields = {"grade": given} if role is Role.JUDGE else {"order": given(task.texts)}
            send(study, person, task, seconds=seconds, **fields)
        return person, task

    return answer


def by_name(study, role):
    return {p.name: c for p, c in Fieldwork(snapshot(study, OPERATOR)).people(role).items()}


def test_judges_who_are_too_fast_or_always_give_one_grade_are_flagged(study, work):
    jo, last = work("Jo", Role.JUDGE, VARIED, 9.0)
    send(study, jo, last, grade="poor", seconds=0.5)  # a correction is not timed
    work("Quick", Role.JUDGE, VARIED, 1.0)
    work("Flat", Role.JUDGE, ["poor"] * 8, 9.0)
    work("New", Role.JUDGE, ["poor"] * 2, 1.0)
    found = by_name(study, Role.JUDGE)
    assert {name: conduct.flags for name, conduct in found.items()} == {
        "Jo": (),
        "Quick": ("too fast",),
        "Flat": ("always poor",),
        "New": (),
    }
    assert (found["Jo"].answers, found["Jo"].seconds, found["Flat"].agreement) == (8, 9, None)

    exclude(study, OPERATOR, ["Flat", "New", "Quick"], "flagged")
    found = by_name(study, Role.JUDGE)
    own, jos = ([WORTH[grade] for grade in given] for given in (VARIED, [*VARIED[:-1], "poor"]))
    assert found["Quick"].agreement == pytest.approx(stats.pearsonr(own, jos).statistic)
    assert found["Jo"].agreement is None
    coverage = Fieldwork(snapshot(study, OPERATOR)).topics(Role.JUDGE).values()
    assert [(topic.answers, topic.needed, topic.seconds) for topic in coverage] == [(1, 3, 9)] * 8


def test_annotators_agreement_and_a_kept_shuffle(study, work):
    def sorted_by(**options):
        return lambda texts: sorted(range(4), key=texts.__getitem__, **options)

    work("Ann", Role.ANNOTATOR, [sorted_by()] * 2, 60.0)
    assert "two references" in Fieldwork(snapshot(study, OPERATOR)).tau.reason
    work("Bo", Role.ANNOTATOR, [sorted_by(), sorted_by(reverse=True)], 60.0)
    fieldwork = Fieldwork(snapshot(study, OPERATOR))
    taus = [topic.agreement for topic in fieldwork.topics(Role.ANNOTATOR).values()]
    assert (fieldwork.tau, taus[:3]) == (0, [1, -1, None])
    work("Idle", Role.ANNOTATOR, [lambda _: [0, 1, 2, 3]] * 2, 5.0)
    assert by_name(study, Role.ANNOTATOR)["Idle"].flags == ("too fast", "keeps the shuffle")
