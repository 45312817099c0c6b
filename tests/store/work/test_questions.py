"""Rounds with a question of their own, rankings, pilots and spread orderings."""

import io
from collections import Counter
from statistics import fmean

import pandas as pd
import pytest
from scipy import stats

import sentorder
from sentorder.errors import InputError
from sentorder.experiment.plan import Plan
from sentorder.orderers import METHODS
from sentorder.report.sections import planning
from sentorder.store.kinds import GRADING, ORDERING, RANKING
from sentorder.store.work.exercises import Purpose
from sentorder.study import Study
from sentorder.study.answer_files import judges_files
from sentorder.topic import Corpus, Reference
from tests.builders import (
    corpus_of,
    earlier_task,
    give_order,
    grade_all,
    member,
    next_task,
    random_topic,
    report_of,
    results_of,
    send,
)

TOPICS = [random_topic(seed, 5) for seed in range(6)]
PLACES = {"good": "01243", "fair": "10324", "bad": "43210"}
FIVE = ["awful", "bad", "so-so: half of it works", "good", "it's `great` \"}\\"]


def order_by(topic, system, places=PLACES):
    return tuple(sorted(topic.sentence_ids)[int(place)] for place in places[system])


def add_systems(owner, places=PLACES):
    rows = [(t.id, s, " ".join(order_by(t, s, places))) for t in TOPICS for s in places]
    owner.add_orderings(pd.DataFrame(rows, columns=["topic", "system", "order"]), open_round=False)


@pytest.fixture
def owner(study):
    (owner := Study(study)).add_topics(corpus_of(TOPICS))
    add_systems(owner)
    return owner


SYSTEM_OF = {tuple(t.texts(order_by(t, s))): s for t in TOPICS for s in PLACES}


def rank_all(study, judge, place_of):
    """Returns the systems of each task, from left to right."""
    seen = []
    while task := next_task(study, judge, RANKING).task:
        texts = [tuple(task.texts[n] for n in order) for order in task.orders]
        seen.append([SYSTEM_OF.get(text, "reference") for text in texts])
        send(study, judge, task, ranks=[place_of(s, len(seen)) for s in seen[-1]], seconds=30.0)
    return seen


def test_the_same_texts_under_two_questions_are_asked_twice_and_never_pooled(study, owner):
    owner.open_round(list(PLACES), references=False)
    jo = member(study, "Jo", "judge")
    assert len(grade_all(study, jo, lambda _: "poor")) == 18
    opened = owner.open_round(["good", "bad"], references=False, question="Clear?", levels=FIVE)
    assert "Question 1: “Clear?”, on 5 levels from “awful” up to" in str(opened)
    work = next_task(study, jo, GRADING)
    assert (work.done, work.total, work.task.question.wording) == (18, 30, "Clear?")
    with pytest.raises(InputError, match="'poor' is not a grade"):
        send(study, jo, work.task, grade="poor")
    grade_all(study, jo, lambda texts: {"good": FIVE[4], "bad": "bad"}[SYSTEM_OF[texts]])

    papers, own = results_of(study), results_of(study, rounds=(2,))
    assert {s: m.value for s, m in papers.verdicts.means.items()} == dict.fromkeys(PLACES, 0.5)
    assert {s: m.value for s, m in own.verdicts.means.items()} == {"good": 5, "bad": 2}
    assert "Not pooled with it: question 1." in papers.caveats[0]
    assert "|question:1@" in own.signature
    assert [t.done for t in owner.coverage(GRADING, 1).values()] == [2] * 6
    with pytest.raises(InputError, match="different questions"):
        owner.analyze(rounds=[1, 2])
    assert "half of it works" in report_of(study, question=1).html()
    # The same question again starts with its own answers, and no others.
    owner.open_round(list(PLACES), references=False, question="Clear?", levels=FIVE)
    assert len(results_of(study, rounds=(3,)).grades) == 12


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({"levels": ["one"]}, "two to nine levels"),
        ({"levels": list("abcdefghij")}, "two to nine levels"),
        ({"levels": ["Bad", "bad"]}, "two levels are called"),
        ({"levels": [5, 4, 3]}, "must rise"),
        ({"levels": ["perfect", "acceptable", "poor", "unacceptable"]}, "from worst to best"),
        ({"levels": ["a", "b"], "rank": True}, "has no levels"),
        ({"rank": True, "references": False}, "two to five systems"),
        ({"rank": True, "spread": 2}, "for a scale"),
        ({"spread": 21}, "0 to 20"),
        ({"scale": 5}, "scale"),
    ],
)
def test_a_round_that_cannot_be_is_refused(owner, terms, why):
    with pytest.raises(InputError, match=why):
        owner.open_round(["good"], **terms)
    assert owner.rounds() == []


def test_a_check_goes_only_with_a_scale_that_has_its_answer(study, owner):
    owner.add_exercise(Purpose.CHECK, GRADING, "One.\nTwo.", grades=["poor"])
    owner.add_exercise(Purpose.CHECK, GRADING, "Three.\nFour.", grades=["1"])
    owner.open_round(["good"], references=False, levels=[0, 1, 2])
    seen = grade_all(study, jo := member(study, "Jo", "judge"), lambda _: "1")
    assert [texts for texts in seen if len(texts) == 2] == [("Three.", "Four.")]
    assert (work := next_task(study, jo, GRADING)).done == work.total == 7
    assert results_of(study).verdicts.means["good"].value == 1


@pytest.mark.filterwarnings("ignore")
def test_rankings_are_balanced_and_give_the_ranks_that_scipy_gives(study, owner):
    add_systems(owner, {"twin": PLACES["fair"]})
    owner.open_round([*PLACES, "twin"], references=False, rank=True)
    expected, positions = [], Counter()
    for number in range(3):

        def place_of(system, turn, number=number):
            return 1 if (turn + number) % 4 == 0 else 1 + list(PLACES).index(system)

        seen = rank_all(study, member(study, f"Judge {number}", "judge"), place_of)
        positions.update(pair for shown in seen for pair in enumerate(shown))
        given = ([place_of(s, turn) for s in (*PLACES, "fair")] for turn in range(1, 7))
        expected += map(stats.rankdata, given)
    assert set(positions.values()) == {6}
    means = dict(zip([*PLACES, "twin"], map(fmean, zip(*expected, strict=True)), strict=True))
    found = owner.analyze()
    assert found.systems["mean"].to_dict() == pytest.approx(means)
    assert found.systems.index[0] == "good"
    texts = results_of(study).verdicts
    r = stats.pearsonr(texts.values("kendall"), texts.mean_scores).statistic
    assert found.measures["pearson"]["kendall"] == pytest.approx(-r)
    table = judges_files(owner.snapshot(), results_of(study))["rankings.csv"]
    again = sentorder.analyze(pd.read_csv(io.StringIO(table)))
    pd.testing.assert_frame_equal(again.systems.sort_index(), found.systems.sort_index())
    assert again.agreement["alpha_ordinal"] == pytest.approx(found.agreement["alpha_ordinal"])
    assert "Mean rank" in report_of(study).html()


def test_a_ranking_is_checked_and_can_be_corrected(study, owner):
    owner.open_round(["good", "bad"], rank=True)
    task = next_task(study, jo := member(study, "Jo", "judge"), RANKING).task
    for ranks in ([1, 2], [0, 1, 2], [1, 2, 4]):
        with pytest.raises(InputError, match="each of the 3 texts"):
            send(study, jo, task, ranks=ranks)
    send(study, jo, task, ranks=[1, 2, 3])
    send(study, jo, task, ranks=[3, 3, 1], comment="Close.")
    answer = earlier_task(study, jo, RANKING, task.key).answer
    assert answer == {"ranks": [2, 2, 1], "comment": "Close."}
    assert sorted(owner.grades()["rank"]) == [1, 2.5, 2.5]
    with pytest.raises(InputError, match="an earlier round asks this of 6 topics"):
        owner.open_round(["bad", "good"], rank=True)


def test_nobody_ranks_their_own_order_and_equal_orders_are_not_asked(study):
    (owner := Study(study)).add_topics(Corpus(tuple(TOPICS)))
    add_systems(owner, PLACES | {"twin": PLACES["good"]})
    with pytest.raises(InputError, match="all have the same order of 6 topics"):
        owner.open_round(["good", "twin"], references=False, rank=True)
    owner.open_round(["good", "bad"], references=False, rank=True)
    both = member(study, "Bo", "both")
    assert next_task(study, both, RANKING).total == 6
    give_order(
        study,
        both,
        TOPICS[0].texts(order_by(TOPICS[0], "bad")),
        next_task(study, both, ORDERING).task,
    )
    assert len(rank_all(study, both, lambda *_: 1)) == 5


def test_a_pilot_stays_out_of_the_results_and_feeds_the_planner(study, owner):
    owner.open_round(list(PLACES), references=False, pilot=True, topics=5)
    grades = ["perfect", "acceptable", "poor", "unacceptable"]
    judges = [member(study, name, "judge") for name in "ABC"]
    for n, judge in enumerate(judges):
        grade_all(study, judge, lambda texts, n=n: grades[(len(texts[0]) + n * len(texts[1])) % 4])
    results = results_of(study)
    assert (len(results.grades), len(owner.grades(question=1))) == (0, 45)
    assert "from the pilot’s 3 judges" in planning.grades_plan(results, planning.Aim()).notes[0]
    loads = (owner.round_load(["good"], references=False, close_others=c) for c in (False, True))
    assert [load.each for load in loads] == [21, 6]
    owner.open_round(["good"], references=False, close_others=True)
    assert len(grade_all(study, judges[0], lambda _: "poor")) == 6
    assert list(results_of(study).verdicts.means) == ["good"]


def test_spread_orderings_cover_tau_part_it_from_continuity_and_are_no_method(study):
    topics = [random_topic(seed, 8) for seed in range(10)]
    (owner := Study(study)).add_topics(corpus_of(topics))
    assert owner.round_load([], references=False, spread=6).added == 60
    assert owner.open_round([], references=False, spread=6).spread == 60
    grade_all(study, member(study, "Jo", "judge"), lambda texts: "poor")
    results = results_of(study)
    tau, continuity = results.texts["kendall"], results.texts["continuity"]
    assert (len(tau), tau.min() < -0.6, 0.85 < tau.max() < 1) == (60, True, True)
    assert ((tau > 0.6) & (continuity < 0.1)).any()
    assert ((tau < 0.2) & (continuity > 0.3)).any()
    assert (results.verdicts.means, results.methods, owner.overview().systems) == ({}, [], ())
    assert results.caveats == ["For the measures and agreement only: 60 spread orderings."]
    again = owner.open_round([], references=False, spread=6)
    assert not again.orderings & owner.rounds()[0].orderings


@pytest.mark.filterwarnings("ignore")
def test_a_round_that_nobody_chose_holds_a_few_and_its_load_is_known_before(study):
    orders = {t.id: sorted(t.sentence_ids) for t in TOPICS[:2]}
    given = {
        t: (Reference("A", tuple(o)), Reference("B", (*o[1:], o[0]))) for t, o in orders.items()
    }
    (owner := Study(study)).add_topics(Corpus(tuple(TOPICS[:2]), given))
    told = "That adds at most 10 texts. A judge then has up to 10 texts, about 10 minutes at 60 s"
    assert str(owner.run_load(Plan(None))).startswith(told)
    owner.run()
    (found,) = owner.rounds()
    assert found.systems == ("random", "chronological", "agglomerative", "ranker")
    assert {a.person.name for a in owner.snapshot().references if a.id in found.references} == {
        "A",
        "B",
    }
    assert (len(found.references), owner.overview().systems) == (2, tuple(METHODS))
    assert str(owner.run_load(Plan(None))).startswith("That adds 0 texts.")
    owner.run()
    assert len(owner.rounds()) == 1
