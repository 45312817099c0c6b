"""The main table, the systems' display names, and the tidy file."""

import io
import random
import re
from dataclasses import replace
from itertools import combinations

import pandas as pd
import pytest
from markdown_it import MarkdownIt
from scipy import stats

import sentorder
from sentorder.errors import InputError
from sentorder.orderers import HUMAN
from sentorder.report.analysis import study_analysis
from sentorder.report.render.paper import paper_text
from sentorder.report.render.tables import table_frame
from sentorder.report.sections.main_table import scores_table, tie_letters
from sentorder.report.selection import Selection
from sentorder.report.tidy import tidy_csv
from sentorder.report.verdicts import Comparison
from sentorder.stats import sample
from sentorder.stats.undefined import Undefined
from sentorder.store.db.database import Database
from sentorder.store.kinds import RANKING
from sentorder.study import study_report
from sentorder.table import Number, Table
from sentorder.topic import Corpus, Reference
from tests.builders import corpus_of, extract, grade_all, member, next_task, random_topic, send
from tests.commands import run_command
from tests.tables import scores, verdicts_of

TOPICS = [random_topic(seed) for seed in range(8)]
TOPICS += [  # each in a group with another
    extract(t.documents, "A0", "A1", "B2", "B3", "C4", "C5", id=f"{t.id}b") for t in TOPICS[:2]
]
SWAPS = {"good": 1, "twin": 1, "=fair": 3, "bad(w=1)": 30}
TRAP = r"*A* | <b>50%</b> & $x_1$ \ [a](b) `c`"


def swapped(topic, times, seed):
    rng, ids = random.Random(f"{topic.id}{times}{seed}"), sorted(topic.sentence_ids)
    for at in (rng.randrange(5) for _ in range(times)):
        ids[at : at + 2] = ids[at + 1], ids[at]
    return tuple(ids)


def add_systems(study, swaps, seed=0):
    rows = [(t.id, s, " ".join(swapped(t, n, seed))) for t in TOPICS for s, n in swaps.items()]
    study.add_orderings(pd.DataFrame(rows, columns=["topic", "system", "order"]), open_round=False)


def grade_round(study, systems, judges):
    """Nobody says "unacceptable", so the scale is wider than the grades."""
    study.open_round(systems)
    whole, rng = study.results()(Selection()).study, random.Random(0)
    texts = whole.entries["text"][whole.entries["round"] == max(whole.asked)]
    made = whole.outputs[whole.outputs["current"]]
    maker = dict(zip(made["text"], made["system"], strict=True))
    rows = []
    for text in texts.unique():
        topic, order = whole.orderings[text]
        tau = sentorder.kendall_tau(order, sorted(order))
        for judge in judges:
            level = min(max(round(3 * tau - 0.6 + rng.gauss(0, 0.5)), 0), 2)
            rows.append((topic, maker.get(text, HUMAN), " ".join(order), judge, 0.5 + level / 4))
    frame = pd.DataFrame(rows, columns=["topic", "system", "order", "judge", "score"])
    study.add_grades(frame.drop(columns="system").assign(methods=frame["system"]))


@pytest.fixture(scope="module")
def graded(tmp_path_factory):
    with sentorder.open_study(tmp_path_factory.mktemp("paper") / "s.db") as study:
        given = {t.id: tuple(Reference(f"r{n}", swapped(t, n, 9)) for n in (0, 1)) for t in TOPICS}
        study.add_topics(Corpus(tuple(TOPICS), given))
        add_systems(study, SWAPS)
        grade_round(study, list(SWAPS), [f"Reader {letter}" for letter in "KJIHGFEDCBA"])
        add_systems(study, {"=fair": 3}, seed=1)
        grade_round(study, ["=fair"], ["Late", "Later"])
        study.exclude("Reader C", "hurried")
        yield study


@pytest.fixture
def owner(graded, tmp_path):
    with sentorder.open_study(graded.backup(tmp_path / "copy.db")) as study:
        yield study


def csv_of(study, **part):
    frame = pd.read_csv(io.StringIO(study.table("csv", **part)))
    return frame.set_index(frame["System"].str.lstrip("'"))


@pytest.mark.parametrize("seed", range(20))
def test_two_share_a_letter_exactly_if_no_test_tells_them_apart(seed):
    rng, names = random.Random(seed), [f"s{n}" for n in range(14)]
    ps = {two: rng.choice([0.01, 0.01, 0.5, Undefined("")]) for two in combinations(names, 2)}
    found = [Comparison(*two, Undefined(""), p, p) for two, p in ps.items()]
    marks = {s: set(re.findall(r"\D\d*", own)) for s, own in tie_letters(names, found).items()}
    assert all(marks.values()) and "a" in marks["s0"]
    assert {two for two in ps if not marks[two[0]] & marks[two[1]]} == {
        two for two, p in ps.items() if p == 0.01
    }


@pytest.mark.filterwarnings("ignore:Excluded")
def test_the_table_has_the_figures_of_the_answers(graded):
    table, grades = csv_of(graded), graded.grades().explode("methods")
    by_text = grades.groupby(["methods", "topic", "order"])["score"].mean()
    means = by_text.groupby(level=[0, 1]).mean().groupby(level=0).mean()
    assert table["Mean grade"].to_dict() == pytest.approx(means.to_dict())
    assert table["Mean grade"].is_monotonic_decreasing
    taus = graded.orderings().groupby("method")["kendall"].mean()
    assert table["Kendall’s τ"].dropna().to_dict() == pytest.approx(taus.to_dict())
    letters = table["Mean grade: ties"].map(set)
    tests = graded.analyze().differences
    shared = [bool(letters[a] & letters[b]) for a, b in zip(tests["a"], tests["b"], strict=True)]
    assert shared == list(~(tests["p_holm"] < 0.05)) and len(set(shared)) == 2


def test_with_no_grades_the_letters_are_from_paired_tests_of_the_measure(tmp_path):
    with sentorder.open_study(tmp_path / "s.db") as study:
        study.add_topics(corpus_of(TOPICS[2:8]))
        with pytest.raises(InputError, match="there is no table"):
            study.table()
        study.run(["chronological", "random"], grade=[])
        taus = study.orderings().pivot(index="topic", columns="method", values="kendall")
        assert stats.ttest_rel(taus["chronological"], taus["random"]).pvalue < 0.05
        table = csv_of(study)
        assert "Mean grade" not in table and list(table["Kendall’s τ: ties"]) == ["a", "b"]


def test_with_no_references_it_has_the_measures_that_need_none(tmp_path):
    with sentorder.open_study(tmp_path / "s.db") as study:
        study.add_topics(Corpus(tuple(TOPICS), {topic.id: () for topic in TOPICS}))
        add_systems(study, SWAPS)
        assert csv_of(study)["Cohesion"].count() == 4


def test_any_table_of_scores_has_one_and_a_lone_judge_speaks_for_nobody_else():
    given = scores(judges=1, means=(0, 3))
    table = scores_table(verdicts_of(given))
    frame = table_frame(table).set_index("System")
    assert frame["Mean score"].to_dict() == pytest.approx(
        dict(given.groupby("system").score.mean())
    )
    assert frame["Mean score: ties"].to_dict() == {"B": "a", "A": "b"}
    assert "not for readers at large" in table.notes[-1]


def test_latex_takes_a_column_a_page_or_further_floats(graded):
    def floats(text):
        return re.findall(r"\\begin\{(table\*?)\}", text)

    narrow = scores_table(graded.analyze().verdicts)
    assert floats(paper_text(narrow, "latex", "")) == ["table"]
    assert floats(graded.table("latex")) == ["table*"]
    wide = Table("main", "T", "", list("Sabcdefg"), [["s", *[Number(0.5, 2, 0.1, 0.9)] * 7]] * 50)
    text = paper_text(wide, "latex", "")
    assert (len(floats(text)), text.count("$0.50$"), text.count(r"\label")) == (4, 350, 1)


def test_a_name_stays_text_in_each_format(owner):
    owner.systems({"good": TRAP, "twin": "=1+1"})
    html = MarkdownIt().enable("table").render(owner.table("markdown"))
    assert ">*A* | &lt;b&gt;50%&lt;/b&gt; &amp; $x_1$ \\ [a](b) `c`</td>" in html
    assert r"\textgreater{}50\%" in owner.table("latex")
    assert {TRAP, "'=1+1"} <= set(csv_of(owner)["System"])


def test_display_names_change_the_report_in_names_alone(owner):
    def report():
        part = owner.results()(Selection(systems=(*SWAPS, HUMAN), measures=("kendall",)))
        return study_report(owner.snapshot(), part, colours={"good": 0})

    def cells(found, names):
        tables = (block for block in found.blocks if isinstance(block, Table))
        return {t.name: [[names.get(c, c) for c in row] for row in t.rows] for t in tables}

    before, stamp = report(), owner.stamp()
    names = {"good": "twin", "twin": "good", "bad(w=1)": "Worst", HUMAN: "People"}
    owner.systems(names)
    after = report()
    assert owner.stamp() != stamp
    assert (after.signature, after.data["tidy.csv"]) == (before.signature, before.data["tidy.csv"])
    old, new = cells(before, names), cells(after, {})
    files = replace(after, sections={"": after.blocks[:1]}, attached={}).files()
    assert b"| Worst |" in files["tables/main.md"] and b"\nbad(w=1)," in files["tidy.csv"]
    assert rb"\caption" in files["tables/main.tex"]
    for name in ("main", "correlations", "grades_by_method", "methods", "paired_grade"):
        assert new[name] == old[name]
    charts = "".join(
        b.chart.to_json(validate=False) for b in after.blocks if getattr(b, "chart", 0)
    )
    assert "Worst" in charts and "bad(w=1)" not in charts and HUMAN not in charts
    assert [name for name, rows in new.items() if "bad(w=1)" in str(rows)] == []


@pytest.mark.parametrize(
    ("names", "order", "says"),
    [
        ({"good": "X", "twin": " x "}, None, "cannot share the name"),
        ({"good": "Twin"}, None, "cannot share the name"),
        ({"good": "chance level"}, None, "cannot share the name"),
        ({"good": "a\0"}, None, "cannot be printed"),
        ({"good": "a" * 61}, None, "over 60 characters"),
        ({"good": "Fine"}, ["nobody"], "has no system 'nobody'"),
    ],
)
def test_a_bad_name_changes_nothing(graded, names, order, says):
    with pytest.raises(InputError, match=says):
        graded.systems(names, order=order)
    assert graded.systems().names["good"] == "good"


def test_a_later_system_is_not_merged_with_one_that_is_shown_under_its_name(owner):
    owner.systems({"good": "new"})
    add_systems(owner, {"new": 9})
    assert csv_of(owner)["Mean grade"][["new (good)", "new"]].isna().tolist() == [False, True]


def test_the_commands_name_order_and_print(owner, monkeypatch, capsys):
    def run(command, *words):
        return run_command(monkeypatch, capsys, command, owner.location, *words)

    out = run("systems", "--name", "bad(w=1)=w=1", "--order", "bad(w=1),twin")[1]
    assert out.startswith("bad(w=1)\tw=1\ntwin\ttwin\n")
    _, out, notes = run("table", "--methods", "good,bad(w=1)", "--measures", "kendall")
    assert [line.split(" | ")[0] for line in out.splitlines()[2:4]] == ["| w=1", "| good"]
    assert "Excluded: 1 person" in notes
    assert run("systems", "--name", "good")[0] == 2
    run("systems", "--name", "bad(w=1)=", "--order", "")
    assert list(csv_of(owner).index)[-1] == "bad(w=1)"


def in_one_order(analysis):
    """Systems with the very same mean may be listed either way round."""
    pairs, ends = (
        analysis.differences.copy(),
        ["low", "high", "low_these_judges", "high_these_judges"],
    )
    turned = pairs["a"] > pairs["b"]
    pairs.loc[turned, ["a", "b"]] = pairs.loc[turned, ["b", "a"]].to_numpy()
    opposite = ["difference", ends[1], ends[0], ends[3], ends[2]]
    pairs.loc[turned, ["difference", *ends]] = -pairs.loc[turned, opposite].to_numpy()
    return (
        analysis.systems.sort_index(),
        pairs.set_index(["a", "b"]).sort_index(),
        analysis.measures,
    )


def assert_read_back(results, tmp_path):
    (file := tmp_path / "tidy.csv").write_bytes(tidy_csv(results).encode())
    ours, theirs = study_analysis(results), sentorder.analyze(file, list(results.measures))
    for one, other in zip(in_one_order(ours), in_one_order(theirs), strict=True):
        pd.testing.assert_frame_equal(one, other, atol=1e-9)
    pd.testing.assert_series_equal(ours.agreement, theirs.agreement)
    without = (found.verdicts.without_references.values() for found in (ours, theirs))
    assert [r[0].value for r in next(without)] == pytest.approx([r[0].value for r in next(without)])
    assert theirs.remarks == []


@pytest.mark.parametrize("part", [{}, {"hold_out": True, "rounds": (1,)}, "crowd"])
def test_the_tidy_file_reads_back_to_the_figures_of_results(owner, part, tmp_path, monkeypatch):
    if part == "crowd":  # whose judges are left out in blocks
        monkeypatch.setattr(sample, "_MOST_CELLS", 1)
        monkeypatch.setattr(sample, "_FEWEST_BLOCKS", 4)
    results = owner.results()(Selection(**({} if part == "crowd" else part)))
    assert_read_back(results, tmp_path)


@pytest.mark.parametrize("ranks", [True, False])
def test_so_it_does_for_rankings_and_for_a_scale_with_spread_orderings(owner, ranks, tmp_path):
    terms = {"rank": True} if ranks else {"levels": list("12345"), "spread": 1, "topics": 4}
    asked = owner.open_round(
        ["good", "twin", "bad(w=1)"],
        references=False,
        close_others=True,
        question="Clear?",
        **terms,
    ).question
    owner.systems({"good": "Good"})
    rng = random.Random(0)
    with Database(owner.location) as db:
        for judge in (member(db, name, "judge") for name in "XYZ"):
            while task := next_task(db, judge, RANKING).task:
                send(db, judge, task, ranks=rng.sample([1, 2], 2))
            grade_all(db, judge, lambda _: rng.choice("234"))
    results = owner.results()(Selection(question=asked.id))
    assert_read_back(results, tmp_path)
    assert tidy_csv(results).split(",")[3] == ("rank" if ranks else "score")
    table = owner.table(question=asked.id)
    assert (
        "“Clear?”" in table and ("from 1 (best) to 3" if ranks else "from 1 to 5 (best)") in table
    )
    means = csv_of(owner, question=asked.id)[f"Mean {asked.noun}"].dropna()
    assert list(means) == sorted(means, reverse=not ranks) and "Good" in means


def test_the_tidy_file_has_what_counts_under_pseudonyms(graded):
    text = tidy_csv(graded.results()(Selection()))
    tidy = pd.read_csv(io.StringIO(text))
    assert text.startswith("system,topic,judge,score,kendall,") and "Reader" not in text
    assert (tidy["judge"].nunique(), tidy["group"].nunique()) == (12, 8)
    assert len(tidy.drop_duplicates(["topic", "order", "judge"])) == len(graded.grades())
    repeats = tidy.duplicated(["system", "topic", "judge"]).groupby(tidy["system_kind"]).any()
    assert repeats.to_dict() == {"method": False, "none": False, "reference": True}


@pytest.mark.parametrize(
    ("column", "value", "says"),
    [("system_kind", "best", "write one of"), ("scale_high", 0.3, "is not on the scale")],
)
def test_a_wrong_cell_of_a_tidy_file_is_named(graded, column, value, says):
    tidy = pd.read_csv(io.StringIO(tidy_csv(graded.results()(Selection()))), keep_default_na=False)
    with pytest.raises(InputError, match=says):
        sentorder.analyze(tidy.head(3).assign(**{column: value}))
