import pandas as pd
import pytest

import sentorder
from sentorder.errors import InputError
from sentorder.report.render.saving import write_files
from sentorder.store.bundle import make_bundle
from sentorder.study import GRADING
from tests.builders import exchange
from tests.commands import run_command

TOPICS = [f"t{n}" for n in range(6)]


def table(grades, judges=("Jo", "Kim"), **more):
    rows = [(t, s, j, grade) for t in TOPICS for s, grade in grades.items() for j in judges]
    return pd.DataFrame(rows, columns=["topic", "system", "judge", "grade"]).assign(**more)


@pytest.fixture
def owner(owner):
    owner.run(["chronological", "random", "position"])
    return owner


def means(owner, **part):
    return owner.analyze(**part).systems["mean"].to_dict()


def test_their_round_credits_only_the_systems_that_are_named(owner):
    done = owner.add_grades(table({"chronological": "perfect", "random": "poor"}))
    assert str(done) == "Imported 24 grades, as round 2."
    assert means(owner, rounds=[2]) == {"chronological": 1, "random": 0.5}
    # Round 1 has the references before the judges, and all have chronological's very orders.
    assert owner.grades()["methods"].value_counts().to_dict() == {
        ("chronological", "human reference"): 12,
        ("random",): 12,
    }
    assert set(owner.grades()["round"]) == {2}
    assert owner.grades()[["position", "seconds"]].isna().all(axis=None)


def test_a_repeat_adds_nothing_a_change_supersedes_and_a_new_name_is_credited(owner):
    owner.add_grades(table({"chronological": "perfect", "random": "poor"}))
    assert not any(owner.add_grades(table({"random": "poor"})))
    assert owner.add_grades(table({"random": "unacceptable"}, ["Jo"])) == (0, 6, None)
    assert owner.add_grades(table({"human reference": "perfect"})) == (0, 0, 3)
    assert means(owner) == {"chronological": 1, "human reference": 1, "random": 0.375}
    assert len(owner.snapshot().grades) == 30


def test_they_fill_a_pools_slots_but_a_models_do_not_and_are_not_pooled(owner):
    owner.protocol({"grading.pool": True, "grading.target": 1})
    lu = owner.sign_in(owner.invite("Lu", role="judge").rpartition("/")[2])
    before = exchange(lu, GRADING).work.total
    owner.add_grades(table({"random": "perfect"}, ["LM"], origin="model"))
    assert exchange(lu, GRADING).work.total == before
    owner.add_grades(table({"random": "poor"}, ["Jo"]))
    assert exchange(lu, GRADING).work.total < before
    assert [set(owner.grades(origin=o)["judge"]) for o in ("human", "model")] == [{"Jo"}, {"LM"}]


@pytest.mark.parametrize("new_location", ["sqlite"], indirect=True)
@pytest.mark.parametrize(
    ("row", "says"),
    [
        (("t9", "random", "Jo", "poor"), "no topic 't9'"),
        (("t0", "ranker", "Jo", "poor"), "no system 'ranker', only 'chronological'"),
        (("t0", "random", "Study owner", "poor"), "someone else called"),
        (("t0", "human reference", "Jo", "poor"), "another grade, under 'chronological'"),
        (("t0", "random", "Jo", "fine"), "fine"),
    ],
)
def test_one_faulty_row_stops_them_all(owner, row, says):
    given, before = table({"chronological": "perfect"}), owner.snapshot()
    given.loc[len(given)] = row
    with pytest.raises(InputError, match=says):
        owner.add_grades(given)
    assert owner.snapshot() == before


def turned(owner, system):
    """Gives the system other orderings, and returns them."""
    texts = owner.orderings().query("method == 'random'").assign(method=system)
    texts["order"] = [(*order[1:], order[0]) for order in texts["order"]]
    owner.add_orderings(texts)
    return texts


def test_a_grade_never_lands_on_an_ordering_that_was_not_read(owner):
    owner.add_orderings(owner.orderings().query("method == 'random'").assign(method="mine"))
    owner.add_grades(plain := table({"mine": "poor"}))
    with_orders, new = owner.grades().assign(methods="mine"), turned(owner, "mine")
    before = owner.snapshot()
    for given, says in ((plain, "graded an earlier"), (with_orders, "0 orderings .* this order")):
        with pytest.raises(InputError, match=says):
            owner.add_grades(given)
    assert owner.snapshot() == before
    assert owner.add_grades(plain.merge(new[["topic", "order"]])).added == 12


def test_the_studys_own_frame_goes_back_in_and_must_not_contradict_itself(owner):
    owner.add_grades(table({"random": "poor"}))
    assert not any(owner.add_grades(owner.grades()))
    assert owner.add_grades(owner.grades().assign(comment="Jumps.")) == (0, 12, None)
    assert not any(owner.add_grades(table({"random": "poor"})))
    assert set(owner.grades()["comment"]) == {"Jumps."}
    with pytest.raises(InputError, match=r"'perfect' does not go with the score 0\.5"):
        owner.add_grades(owner.grades().assign(grade="perfect"))
    with pytest.raises(InputError, match="lacks system"):
        owner.add_grades(owner.grades().drop(columns="methods"))


def test_numbers_that_pandas_made_decimals_name_the_same_judges(owner):
    owner.add_grades(given := table({"random": "poor"}, [1, 2]))
    assert not any(owner.add_grades(given.astype({"judge": float})))


def test_an_export_is_never_taken_for_topics(owner, tmp_path):
    owner.add_grades(table({"random": "poor"}))
    files = {
        "study.bundle": make_bundle(owner._db, anonymous=False),
        "topics.jsonl": b'{"sentences": ["One."]}',
    }
    write_files(files, folder := tmp_path / "export")
    with sentorder.open_study(tmp_path / "new.db") as new:
        with pytest.raises(InputError, match=r"study\.bundle: is a whole study"):
            new.add_topics(folder)
        assert new.add_bundle(folder).grades == 12


def test_the_command_takes_a_file(owner, tmp_path, monkeypatch, capsys):
    table({"random": "Poor"}).to_csv(path := tmp_path / "grades.csv", sep=";", index=False)
    said = run_command(monkeypatch, capsys, "import", owner.location, "--grades", path)
    assert said[:2] == (0, "Imported 12 grades, as round 2.\n")
