import json
import re

import pandas as pd
import pytest

import sentorder
from sentorder.errors import InputError
from sentorder.report.selection import Selection
from sentorder.study import GRADING
from tests.builders import corpus_of, every_row, exchange, random_topic
from tests.commands import run_command

pytestmark = pytest.mark.filterwarnings("ignore:(?!Left out)")
on_a_file = pytest.mark.parametrize("new_location", ["sqlite"], indirect=True)


@pytest.fixture
def owner(owner):
    """With 12 orderings in round 1, as chronological's are the references."""
    owner.run(["chronological", "random"])
    return owner


def graded(owner, good, bad, rounds=()):
    """By a model that knows the right order."""
    corpus = owner.corpus()
    right = [list(t.texts(corpus.reference_orders(t)[0])) for t in corpus.topics]
    texts = owner.blind_texts(rounds)["texts"]
    return {text["key"]: good if text["sentences"] in right else bad for text in texts}


@on_a_file
def test_each_ordering_comes_once_shuffled_with_nothing_of_its_maker(owner):
    owner.protocol({"grading.guidelines": "Read it aloud."})
    work = owner.blind_texts()
    assert sorted(" ".join(t["sentences"]) for t in work["texts"]) == sorted(owner.texts()["text"])
    assert (work["guidelines"], work["levels"][0]["label"]) == ("Read it aloud.", "unacceptable")
    assert not re.search("chronological|random|reference", json.dumps(work))
    assert all(text["sources"] for text in work["texts"])
    owner.protocol({"grading.sources": False})
    assert [t["sources"] for t in owner.blind_texts()["texts"]] == [[]] * 12
    owner.open_round(["chronological", "random"])
    first, second = ([t["sentences"] for t in owner.blind_texts([n])["texts"]] for n in (1, 2))
    assert first != second and sorted(first) == sorted(second)
    owner.withdraw_topics("t0")
    assert len(owner.blind_texts()["texts"]) == 10


def test_grades_of_an_own_scale_join_a_closed_round_with_its_spread_orderings(owner):
    owner.open_round(["chronological", "random"], levels=["1", "2", "3"], spread=1)
    owner.close_round(2)
    given = graded(owner, 3.0, "1", [2])
    assert owner.add_model_grades(given, "LM") == (18, 0, None)
    assert not any(owner.add_model_grades(given, " LM "))
    found = owner.analyze(rounds=[2])
    assert found.systems["mean"].to_dict() == {
        "chronological": 3,
        "human reference": 3,
        "random": 1,
    }
    assert "model-labelled" in found.notice
    assert "no person has graded" in found.model_judges["undefined"]["LM"]
    assert owner.add_model_grades(graded(owner, 3, 2, [2]), "LM").corrected == 12
    rows = owner.grades(question=1)
    assert (set(rows["round"]), set(rows["origin"]), set(rows["score"])) == ({2}, {"model"}, {2, 3})
    assert owner.grades(question=0).empty


@on_a_file
def test_they_fill_no_slot_and_move_no_figure_of_the_peoples(owner):
    owner.protocol({"grading.pool": True, "grading.target": 1})
    lu = owner.sign_in(owner.invite("Lu", role="judge").rpartition("/")[2])
    owner.add_model_grades(graded(owner, "Poor", "perfect"), "LM")
    assert exchange(lu, GRADING).work.total == 12
    row = {"topic": ["t0", "t1"], "system": "random", "judge": "Jo", "grade": "poor"}
    owner.add_grades(pd.DataFrame(row))
    owner.open_round(["random"], levels=["bad", "good"])
    owner.add_model_grades(graded(owner, "good", "bad", [3]), "LM")
    owner.add_model_grades(graded(owner, "good", "bad", [3]), "Another")
    assert list(owner.grades()["judge"]) == ["Jo", "Jo"]


@on_a_file
def test_a_round_that_was_not_given_out_credits_no_system_by_a_chance_match(owner):
    owner.open_round(["random"], references=False, topics=2)
    owner.add_model_grades(graded(owner, "perfect", "poor", [2]), "LM")
    placed = owner.results()(Selection()).study.round_grades
    assert placed.groupby("round")["given_there"].any().to_dict() == {1: False, 2: True}


@on_a_file
def test_what_is_refused_changes_nothing(owner, tmp_path):
    good = graded(owner, "perfect", "poor")
    key = next(iter(good))
    with sentorder.open_study(tmp_path / "other.db") as other:
        other.add_topics(corpus_of([random_topic(0)]))
        with pytest.raises(InputError, match="no round yet"):
            other.blind_texts()
        other.run(["random"])
        foreign = graded(other, "perfect", "poor")
    owner.open_round(["chronological", "random"], rank=True)
    for rounds, says in (([], "different questions"), ([2], "rankings"), ([9], "no round 9")):
        with pytest.raises(InputError, match=says):
            owner.blind_texts(rounds)
    before = every_row(owner._db)
    for given, name, says in (
        (good | foreign, "LM", "row 12: this study gave out no text"),
        (good | {key: "fine"}, "LM", "'fine' is not a grade"),
        (good | {key: 1}, "LM", "'1' is not a grade"),
        (pd.DataFrame({"key": key, "grade": ["poor", "perfect"]}), "LM", "another grade"),
        ({key: None}, "LM", "every grade is empty"),
        (good, "Study owner", "someone else"),
        (good, " ", "name"),
    ):
        with pytest.raises(InputError, match=says):
            owner.add_model_grades(given, name)
    assert every_row(owner._db) == before


@on_a_file
def test_the_commands_give_out_and_take_back(owner, tmp_path, monkeypatch, capsys):
    work = json.loads(run_command(monkeypatch, capsys, "blind", owner.location, "--round", "1")[1])
    assert work == owner.blind_texts()
    first, *rest = (text["key"] for text in work["texts"])
    file = tmp_path / "grades.csv"
    file.write_text("\n".join(["key;grade;comment", f"{first};;", *(f"{k};poor;Hm" for k in rest)]))
    words = "import", owner.location, "--grades", file, "--model", "LM"
    _, out, err = run_command(monkeypatch, capsys, *words)
    assert (out, "1 text with no grade" in err) == ("Imported 11 grades.\n", True)
    assert set(owner.grades()["comment"]) == {"Hm"}
