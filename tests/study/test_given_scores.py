from dataclasses import replace

import pandas as pd
import pytest

import sentorder
from sentorder import measures
from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.report.results import Results
from sentorder.store.bundle import make_bundle
from sentorder.store.material import material
from sentorder.study.answer_files import answer_files
from sentorder.topic import Corpus, Reference
from tests.builders import corpus_of, random_topic
from tests.commands import run_command

TOPICS = [f"t{n}" for n in range(6)]
on_one_database = pytest.mark.parametrize("new_location", ["sqlite"], indirect=True)


@pytest.fixture
def owner(owner):
    """With 12 orderings, as chronological's are the references."""
    owner.run(["chronological", "random"])
    return owner


def table(system="random", topics=TOPICS, **columns):
    return pd.DataFrame({"topic": topics, "system": system, **columns})


def file(text):
    return File("s.csv", text.encode())


def values(study, name, method="random"):
    rows = study.orderings().query("method == @method").sort_values("topic")
    return [None if pd.isna(value) else value for value in rows[name]]


def test_scores_are_added_to_kept_exactly_and_never_zero_where_lacking(owner):
    given = [0.1, 1e-300, -2 / 3, 0, None, None]
    assert str(owner.add_scores(table(ppl=given), lower_is_better="ppl")) == (
        "ppl: imported 4 new scores; lower is better; 8 of 12 orderings without a score."
    )
    assert values(owner, "ppl") == given
    stamp = owner.stamp()
    assert owner.add_scores(table(ppl=given)).added == {"ppl": 0}
    assert owner.stamp() == stamp
    assert owner.add_scores(table("human reference", PPL=7)).measures == [("ppl", False, 10, 2)]
    assert values(owner, "ppl", "chronological") == [7] * 6


def test_the_results_follow_a_new_direction_a_removal_and_other_values(owner):
    owner.add_scores(pd.concat([table(m=1), table("chronological", m=2)]))
    assert list(owner._part().scores("m")) == ["chronological", "random"]
    owner.add_scores(table(m=1), lower_is_better=["m"])
    assert list(owner._part().scores("m")) == ["random", "chronological"]
    owner.remove_scores("m")
    owner.add_scores(pd.concat([table(m=3), table("chronological", m=2)]), lower_is_better="m")
    assert values(owner, "m") == [3] * 6
    owner.remove_scores(["m"])
    assert "m" not in owner.orderings()
    with pytest.raises(InputError, match="no imported scores for 'm'"):
        owner.remove_scores("m")


def test_a_bundle_and_a_backup_carry_them(owner, new_location):
    owner.add_scores(table(m=[n / 7 for n in range(6)]), lower_is_better="m")
    with sentorder.open_study(new_location()) as new:
        new.add_bundle(("bundle", make_bundle(owner._db, anonymous=True)))
        new.backup(place := new_location())
    with sentorder.open_study(place) as copy:
        copy.add_scores(table(other=1))
        assert copy.own_measures() == [("m", False, 6, 6), ("other", True, 6, 6)]
        assert values(copy, "m") == [n / 7 for n in range(6)]


def test_they_go_with_a_deleted_topic_and_are_not_counted_for_a_withdrawn_one(owner):
    owner.add_topics(corpus_of([random_topic(9)]))
    owner.add_scores(table("human reference", ["t0", "t1", "t9"], both=1, one=[None, None, 1]))
    owner.delete_topics("t9")
    owner.withdraw_topics("t0")
    assert owner.own_measures() == [("both", True, 1, 9)]
    assert owner.texts()["topic"].tolist() == sorted(TOPICS[1:] * 2)


@on_one_database
def test_our_own_tables_come_back_with_a_column_added(owner):
    for system, grade in (("random", "poor"), ("chronological", "perfect")):
        owner.add_grades(table(system, judge="Jo", grade=grade))
    texts = owner.texts().assign(score=[1 / n for n in range(3, 15)])
    assert owner.add_scores(file(texts.to_csv())).added == {"score": 12}
    assert owner.add_scores(texts).added == {"score": 0}
    assert owner.add_scores(owner.orderings().assign(b=1)).added == {"score": 0, "b": 12}
    exported = answer_files(owner.snapshot(), Results(material(owner._db)))
    for name, column in (("points.csv", "c"), ("orderings.csv", "d")):
        head, *rows = exported[name].splitlines()
        done = owner.add_scores(file("\n".join([f"{head},{column}", *(f"{r},5" for r in rows)])))
        assert {name: n for name, n in done.added.items() if n} == {column: 12}
    assert [each.name for each in owner.own_measures()] == ["score", "b", "c", "d"]
    assert "score" in owner.analyze().measures.index


@on_one_database
def test_a_fault_is_named_and_nothing_is_stored(owner, monkeypatch):
    topic = random_topic(9)
    two = (Reference("a", topic.sentence_ids), Reference("b", topic.sentence_ids[::-1]))
    owner.add_topics(Corpus((replace(topic, id="two"),), {"two": two}))
    owner.add_scores(table(m=1))
    monkeypatch.setattr(measures, "_plugins", lambda: {"plugged": None})
    stamp, random = owner.stamp(), owner.orderings().query("method == 'random'")
    for rows, says in (
        (table(new=1, m=2), "row 0: gives 'm' as 2.0, but the study has 1.0; remove"),
        (table(topics=["t0", "t77"], new=1), "row 1: the study has no topic 't77'"),
        (table("rnadom", new=1), "no system 'rnadom', only 'chronological', 'human reference'"),
        (table(order="s1 s2", new=1), "no ordering of 't0' by 'random' with the order 's1 s2'"),
        (random.assign(method="chronological"), "no ordering of 't0' by 'chronological' with"),
        (table("human reference", ["two"], new=1), "2 orderings .* say which in a column 'order'"),
        (table("random", ["two"], new=1), "0 orderings of 'two' by 'random'"),
        (
            table(["chronological", "human reference"], "t0", new=[1, 2]),
            r"row 1: gives 'new' as 2.0, but the very same ordering has 1.0 \(the table, row 0",
        ),
        (table(new=1, accuracy=1), "a measure is called 'accuracy' already"),
        (table(Plugged=1), "a measure is called 'Plugged' already"),
        (table(**{"<b>": 1}), "'<b>' cannot name a measure"),
    ):
        with pytest.raises(InputError, match=says):
            owner.add_scores(rows)
    with pytest.raises(InputError, match=r"has no measure 'nwe' .* only 'new'"):
        owner.add_scores(table(new=1), lower_is_better="nwe")
    assert owner.stamp() == stamp


@on_one_database
def test_an_old_file_does_not_score_the_orderings_that_replaced_its_own(owner):
    owner.add_scores(table(m=range(6)))
    owner.run(["random"], seed=1)
    assert values(owner, "m") == [None] * 6
    with pytest.raises(InputError, match="has the 'm' of an earlier ordering by 'random'"):
        owner.add_scores(table(m=range(6)))
    assert owner.add_scores(table(m=range(1, 7))).added == {"m": 6}


@on_one_database
def test_the_command(owner, tmp_path, monkeypatch, capsys):
    table(a=1, b=2, c=3).to_csv(path := tmp_path / "scores.csv", index=False)
    command = ("import", owner.location, "--lower-is-better", "a,c")
    code, said, _ = run_command(monkeypatch, capsys, *command, "--scores", path)
    assert (code or 0, said.count("imported 6 new scores")) == (0, 3)
    assert [each.higher_is_better for each in owner.own_measures()] == [False, True, False]
    assert "goes with --scores" in run_command(monkeypatch, capsys, *command, "--grades", path)[2]
