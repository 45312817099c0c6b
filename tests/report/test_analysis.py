import csv
import io
import json
from dataclasses import replace
from functools import partial

import pandas as pd
import pytest
from scipy import stats

import sentorder
from sentorder.report.analysis import table_verdicts
from sentorder.report.charts.ranking import tied_sets
from sentorder.report.charts.scatter import Scatter
from sentorder.report.sections.answer import answers, fragility
from tests.commands import run_command
from tests.tables import scores, verdicts_of

TABLE = scores(40, 12, means=(0, 0.05, 2, 4), seed=1)


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    def run(name, table, *options):
        table.to_csv(tmp_path / "t.csv", index=False)
        return run_command(monkeypatch, capsys, name, tmp_path / "t.csv", *options)

    return run


def with_a_model(table):
    model = table[table["judge"] == "j00"].assign(judge="gpt", origin="model", score=table["m"])
    return pd.concat([table.assign(origin="human"), model], ignore_index=True)


def test_the_json_and_the_frames_hold_the_tables_own_figures(command):
    code, out, _ = command(
        "analyze", TABLE, "--measures", "m", "--measures", "noise", "--format", "json"
    )
    found, frames = json.loads(out), sentorder.analyze(TABLE, ["m", "noise"])
    means = TABLE.groupby("system")["score"].mean()
    assert {name: each["mean"] for name, each in found["systems"].items()} == pytest.approx(
        dict(means)
    )
    first = found["differences"][0]
    assert (first["a"], first["b"], first["difference"]) == pytest.approx(
        ("D", "C", means["D"] - means["C"])
    )
    assert first["low"] < first["low_these_judges"] < first["difference"] < first["high"]
    assert first["p_these_judges"] < first["p"] < first["p_holm"]
    points = TABLE.groupby(["topic", "system"])[["m", "score"]].mean()
    assert found["measures"]["m"]["pearson"] == pytest.approx(stats.pearsonr(*points.T.values)[0])
    assert found["alpha_low"] < found["alpha_ordinal"] < found["alpha_high"]
    assert (code, found["model_judges"], found["signature"]) == (0, {}, frames.signature)
    assert frames.systems.to_dict("index") == found["systems"]
    assert frames.differences.to_dict("records") == found["differences"]
    assert frames.measures.to_dict("index") == found["measures"]


def test_the_order_of_the_rows_changes_nothing():
    plain, shuffled = (
        sentorder.analyze(t, ["m"]) for t in (TABLE, TABLE.sample(frac=1, random_state=0))
    )
    pd.testing.assert_frame_equal(plain.differences, shuffled.differences)
    pd.testing.assert_frame_equal(plain.measures, shuffled.measures)
    assert plain.signature == shuffled.signature


def test_a_lower_rank_is_better():
    rank = TABLE.groupby(["topic", "judge"])["score"].rank(ascending=False)
    found = sentorder.analyze(TABLE.drop(columns="score").assign(rank=rank), ["m"])
    assert (found.systems.index[0], found.systems["mean"].is_monotonic_increasing) == ("D", True)
    assert found.differences["difference"][0] < 0 < 0.5 < found.measures["pearson"]["m"]
    assert answers(found.verdicts)["Better"].startswith("D is better than C, ")


def test_a_winning_reference_does_not_contradict_a_tie_among_the_rest():
    found = replace(verdicts_of(TABLE[TABLE["system"] != "C"]), yardsticks=["D"])
    told = answers(found)["Better"]
    assert told.startswith("References aside, no system is shown")
    assert "D is better than" in told


def test_the_answer_says_who_is_better_who_is_tied_and_for_whom():
    found = verdicts_of(TABLE)
    told = {q: text.replace("\N{NO-BREAK SPACE}", " ") for q, text in answers(found).items()}
    lead = found.differences[0].lead
    closest = f"{lead.value:.2f} [{lead.at_large.low:.2f}, {lead.at_large.high:.2f}]"
    worse, worst = list(found.means)[2:]
    assert told["Better"].startswith(
        f"D is better than C, {worse} and {worst}, the closest by {closest}. C is"
    )
    assert told["Tied"].startswith(f"{worse} cannot be told from {worst}, at a gap of")
    assert "m follows the scores most closely" in told["Best measure"]
    assert "It is ahead of noise" in told["Best measure"]
    assert tied_sets(list(found.means), found.tied_systems) == [[worse, worst]]
    alone = answers(verdicts_of(TABLE[TABLE["judge"] == "j00"]))
    assert all(
        "nothing can be said of other readers" in alone[q] for q in ("Better", "Best measure")
    )


def test_the_answer_says_when_two_judges_are_too_few():
    two, three = (answers(verdicts_of(scores(6, judges).eval("m = noise"))) for judges in (2, 3))
    assert "so add a third; for these two alone, r = " in two["Best measure"]
    assert "add a third" not in three["Best measure"]


def test_two_systems_share_a_line_exactly_if_they_are_tied():
    found = verdicts_of(scores(40, 20, means=[0.45 * n for n in range(8)]))
    sets = tied_sets(list(found.means), found.tied_systems)
    assert len(sets) > 2
    for pair in found.differences:
        assert any({pair.first, pair.second} <= set(each) for each in sets) is not pair.differ()


def test_a_measure_of_which_less_is_better_is_not_ranked_under_noise():
    told = answers(verdicts_of(TABLE.assign(m=-TABLE["m"])))["Best measure"]
    assert told.startswith("m follows the scores most closely, inversely, at r = −0.9")
    assert "It is ahead of noise" in told


def test_systems_with_one_order_keep_their_own_scores():
    table = TABLE[TABLE["system"] > "B"].assign(order="a b c")
    found = sentorder.analyze(table.drop(columns=["m", "noise"])).systems["mean"]
    assert dict(found) == pytest.approx(dict(table.groupby("system")["score"].mean()))


def test_the_plot_loses_no_point_and_its_line_stays_on_the_scale():
    found = verdicts_of(TABLE.assign(score=TABLE["score"].clip(0, 1)))
    plot = Scatter(found, "measure m")
    assert (plot.marks()["count"].sum(), plot.marks("A")["count"].sum()) == (160, 40)
    assert plot.marks().sort_values("count")["area"].is_monotonic_increasing
    heights = plot.line[["low", "y", "high"]].to_numpy()
    assert (heights.min() >= 0, heights.max()) == (True, pytest.approx(1))
    assert plot.line["x"].max() < plot.points["x"].max()


@pytest.mark.parametrize("name", ["analyze", "agreement"])
def test_models_are_not_pooled_with_people_unless_asked(command, name):
    def printed(table, *options):
        return json.loads(command(name, table, "--format", "json", *options)[1])

    alone, beside = printed(TABLE), printed(with_a_model(TABLE))
    pooled = printed(with_a_model(TABLE), "--origin", "all")
    assert alone["alpha_ordinal"] == beside["alpha_ordinal"] != pooled["alpha_ordinal"]
    assert (
        "160 model-labelled" in beside["notes"][0],
        "pooled, as asked" in pooled["notes"][0],
    ) == (True, True)
    if name == "analyze":
        assert beside["model_judges"]["gpt"]["advantage"] > 0.5


@pytest.mark.parametrize(
    ("table", "says"),
    [
        (TABLE[TABLE["system"] == "A"], "it has one system, 'A'"),
        (TABLE.assign(topic=TABLE["topic"] + TABLE["system"]), "no two have a topic in common"),
        (
            TABLE[TABLE["judge"] == "j00"].assign(judge=TABLE["system"]),
            "each system has one of its own",
        ),
        (TABLE.assign(score=3), "the scores are constant: every one is 3"),
        (TABLE.assign(group="all"), "one group of topics"),
        (pd.concat([TABLE, TABLE[:1]]), "already has what 'j00' gave 'A' on topic 't000'"),
    ],
)
def test_a_table_that_cannot_be_analysed_names_the_cause(command, tmp_path, table, says):
    code, out, errors = command("analyze", table, "--report", tmp_path / "out")
    assert (code, out, says in errors, (tmp_path / "out").exists()) == (2, "", True, False)
    with pytest.raises(sentorder.SentorderError, match=says):
        sentorder.analyze(table)


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        ({"origin": "humans"}, "origin: .* 'human'"),
        ({"table": [[1, 2]]}, "give a path or a DataFrame"),
        ({"table": "missing.csv"}, "missing.csv"),
        ({"measures": None}, "measures: "),
        ({"measures": [len]}, "measures: "),
        ({"measures": ["mm"]}, "no column for the measure 'mm'"),
    ],
)
def test_misuse_names_its_cause(arguments, says):
    with pytest.raises(sentorder.SentorderError, match=says):
        sentorder.analyze(**{"table": TABLE, **arguments})


def test_every_format_and_the_report_keep_text_as_text(command, tmp_path):
    names = {"A": "=1+1", "B": "50% & $x_1$", "C": "</script>"}
    table = TABLE.replace({"system": names}).rename(columns={"m": "../a.b:Q", "noise": "topic x"})
    run = partial(command, "analyze", table, "--measures", "../a.b:Q,topic x", "--format")
    rows = list(csv.DictReader(io.StringIO(run("csv")[1])))
    assert {row["system"] for row in rows if row["part"] == "systems"} == {
        "'=1+1",
        "D",
        *list(names.values())[1:],
    }
    assert r"50\% \& \$x\_1\$" in run("latex")[1]
    assert run("table", "--report", tmp_path / "out")[1].startswith(
        "Better: D is better than </script>"
    )
    assert "script>" not in (tmp_path / "out/report.html").read_text()
    assert "../a.b:Q" in next(tmp_path.glob("out/charts/measure_*_against_grade.svg")).read_text()
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out", "t.csv"]


def test_a_lead_that_rests_on_the_references_is_called_that():
    rows = pd.DataFrame({"text": range(40), "score": [1, 2, 2, 9] * 10, "judge": "Jo"})
    rows = rows.assign(topic=rows["text"] // 4, group=rows["text"] // 4, system=rows["text"] % 4)
    measures = pd.DataFrame({"peak": [0, 1, 0, 50] * 10, "slope": [1, 2, 2, 2.5] * 10})
    found = table_verdicts(rows.astype({"system": str}), measures)
    found = replace(found, texts=found.texts.assign(is_reference=rows["score"] == 9))
    assert fragility(found) == (
        " That rests on the 10 orderings equal to a reference: without them, slope is highest."
    )
