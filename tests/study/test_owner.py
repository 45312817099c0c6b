import traceback

import pandas as pd
import pytest
from scipy import stats

import sentorder
from sentorder import SentorderError
from sentorder.study import GRADING
from tests.builders import exchange

on_a_file = pytest.mark.parametrize("new_location", ["sqlite"], indirect=True)


def longest(topic, rng):
    return [s.id for s in sorted(topic.sentences, key=lambda s: (-len(s.text), s.text))]


def test_the_frames_hold_what_counts(owner):
    owner.run(["chronological", "random", longest], grade=["random", "longest"])
    judges = [owner.sign_in(link[-32:]) for link in owner.invite(["Jo", "Kim"], "judge").values()]
    shown = []
    for judge in judges:
        while task := exchange(judge, GRADING).work.task:
            exchange(
                judge, GRADING, {"key": task.key, "task": task.key, "grade": "poor", "seconds": 4.0}
            )
            shown.append(task)
    exchange(
        judges[0],
        GRADING,
        {"key": "corrected", "task": shown[0].key, "grade": "perfect", "seconds": 1.0},
    )
    owner.exclude("Kim", "always poor")

    grades, topics = owner.grades().sort_values("position"), owner.corpus().topics
    texts = {topic.id: topic.texts for topic in topics}
    assert [tuple(texts[g.topic](g.order)) for g in grades.itertuples()] == [
        task.texts for task in shown[:18]
    ]
    first = grades.iloc[0][["judge", "origin", "round", "position", "grade", "score", "seconds"]]
    assert list(first) == ["Jo", "human", 1, 1, "perfect", 1.0, 4.0]
    assert set(grades["methods"]) == {("random",), ("longest",), ("human reference",)}

    references = owner.references().set_index("topic")
    assert references["order"].to_dict() == {t.id: tuple(sorted(t.sentence_ids)) for t in topics}
    orderings = owner.orderings()
    assert len(orderings) == 18
    for row in orderings.itertuples():
        ranks = [references["order"][row.topic].index(i) for i in row.order]
        assert row.kendall == pytest.approx(stats.kendalltau(ranks, range(6)).statistic)


def test_an_empty_study_gives_empty_frames_with_their_columns(new_location):
    with sentorder.open_study(new_location()) as study:
        frames = study.grades(), study.references(), study.orderings()
        assert [len(frame) for frame in frames] == [0, 0, 0]
        assert all({"topic", "order"} <= set(frame) for frame in frames)
        with pytest.raises(SentorderError, match="no grade"):
            study.analyze()


@on_a_file
def test_two_settings_of_one_method_are_two_systems(owner):
    done = owner.run(["context", sentorder.method("context", theta=0.05)])
    assert list(owner.orderings()["method"].unique()) == ["context", "context(theta=0.05)"]
    assert "context,context(theta=0.05)" in done.signature


@on_a_file
def test_a_name_stands_for_one_system(owner):
    owner.run([longest])
    theirs = owner.orderings().rename(columns={"method": "system"})
    owner.add_orderings(theirs.assign(system="theirs"))
    backwards = theirs.assign(order=[order[::-1] for order in theirs["order"]])
    for clash in (
        lambda: owner.add_orderings(backwards),
        lambda: owner.run([sentorder.method(longest, name="theirs")]),
        lambda: owner.run([sentorder.method("random", name="longest")]),
    ):
        with pytest.raises(SentorderError, match="another system called"):
            clash()
    assert len(owner.runs()) == 2


@on_a_file
def test_an_error_in_ones_own_function_comes_with_its_traceback_and_stores_nothing(owner):
    def broken(topic, rng):
        return 1 / 0

    with pytest.raises(ZeroDivisionError) as raised:
        owner.run(["random", broken])
    assert "return 1 / 0" in "".join(traceback.format_exception(raised.value))
    assert owner.orderings().empty
    assert owner.run("random").id == 2


@on_a_file
@pytest.mark.parametrize(
    ("misuse", "says"),
    [
        (lambda s: s.add_topics("absent.jsonl"), "absent.jsonl"),
        (lambda s: s.add_topics(pd.DataFrame({"text": ["A."]}), extarct=3), "extarct"),
        (lambda s: s.add_grades("absent.csv"), "absent.csv"),
        (lambda s: s.add_bundle(__file__), "neither a bundle"),
        (lambda s: s.run(["chronologic"]), "chronologic"),
        (lambda s: s.run(method=["random"]), "method: Unexpected"),
        (lambda s: s.run("random", seed="x"), "seed: "),
        (lambda s: s.run("random", settings={"thetta": 1}), "thetta"),
        (lambda s: s.run("random", grade=["position"]), "position"),
        (lambda s: s.invite("Ada", role="owner"), "choose a role"),
        (lambda s: s.invite(3, role="judge"), "names: "),
        (lambda s: s.invite(pd.Series(["Ada", None]), role="judge"), "names: "),
        (lambda s: sentorder.open_study("new.db", creat=False), "creat: "),
        (lambda s: sentorder.order(["One.", "Two."], together=5), "together: "),
        (lambda s: s.invite("Ada", role="judge", address="lab.example"), "address"),
        (lambda s: s.grades(origin="people"), "origin"),
        (lambda s: s.analyze(method="random"), "method"),
        (lambda s: s.close_round(7), "no round 7"),
        (lambda s: (s.close(), s.grades()), "closed"),
        (lambda s: (s.close(), s.invite("Ada", role="judge")), "closed"),
        (lambda s: sentorder.open_study(None), "location: "),
    ],
)
def test_misuse_is_refused_by_its_cause(owner, misuse, says):
    with pytest.raises(SentorderError, match=says):
        misuse(owner)


@on_a_file
def test_a_study_goes_whole_through_a_backup_and_a_move(owner, tmp_path):
    link = owner.invite("Ada", role="both", address="https://lab.example/x/")
    assert link.startswith("https://lab.example/x/join/")
    for name in (owner.backup(tmp_path / "copy.db"), owner.move(tmp_path / "moved.db")):
        with sentorder.open_study(name, create=False) as copy:
            assert copy.references().equals(owner.references())
            assert copy.sign_in(link[-32:]).person.name == "Ada"
