"""One registration brings a measure to every table, verdict and plot."""

import csv
import io
import json
import math
from itertools import pairwise, permutations
from statistics import fmean

import pandas as pd
import pytest
from scipy import stats

from sentorder import run_precision
from sentorder.formats.io.files import File
from sentorder.measures import MEASURES, chosen
from sentorder.measures.base import Measure, OnRanks
from sentorder.measures.scoring import Scorer
from sentorder.report.analysis import study_analysis
from sentorder.report.charts.comparison import interval_chart
from sentorder.report.sections.answer import answers
from sentorder.report.sections.plots import scatters
from sentorder.store.people.roles import Origin, Role
from sentorder.store.runs.outputs import import_orderings
from sentorder.store.topic_import import import_topics
from sentorder.store.work.seeding import add_grades, add_member
from sentorder.study import Study
from sentorder.table import Table
from sentorder.topic import Corpus, Reference
from tests.builders import exported_answers, random_topic, report_of, results_of, write_corpus
from tests.commands import run_command

TOPICS = {topic.id: topic for topic in (random_topic(seed, 5) for seed in range(8))}
NO_REFERENCE, NO_NUMBER = "t0", "t1"
SYSTEMS = {"wild": [4, 0, 3, 1, 2], "calm": [0, 1, 2, 4, 3], "fair": [2, 0, 1, 4, 3]}
GRADES = {"calm": "perfect", "fair": "poor", "wild": "unacceptable"}
WITH_IT = ("default", "jumps")
PAPERS = "Kendall’s τ, Spearman’s ρ and Avg. continuity"


def jumps(topic, order, references):
    """How far a reader moves through the sources, and a little that tells the topics apart."""
    assert not references
    places = [sorted(topic.sentence_ids).index(each) for each in order]
    far = sum(abs(a - b) for a, b in pairwise(places))
    return None if topic.id == NO_NUMBER else 100 * far + int(topic.id[1:])


def arranged(topic, places):
    return tuple(sorted(TOPICS[topic].sentence_ids)[place] for place in places)


def value(topic, system):
    return jumps(TOPICS[topic], arranged(topic, SYSTEMS[system]), ())


def mean_jumps(system):
    return fmean(value(topic, system) for topic in TOPICS if topic != NO_NUMBER)


def corpus(without=(NO_REFERENCE,)):
    """The references have nothing to do with the grades."""
    orders = list(permutations(range(5)))[::15]
    given = {
        topic: () if topic in without else (Reference("Ann", arranged(topic, order)),)
        for topic, order in zip(TOPICS, orders, strict=True)
    }
    return Corpus(tuple(TOPICS.values()), given)


ORDERINGS = "topic,system,order\n" + "".join(
    f"{topic},{system},{' '.join(arranged(topic, places))}\n"
    for topic in TOPICS
    for system, places in SYSTEMS.items()
)


@pytest.fixture
def register(monkeypatch):
    return lambda measure: monkeypatch.setitem(MEASURES, measure.name, measure)


@pytest.fixture(autouse=True)
def fourth(register):
    register(Measure("jumps", "Jumps", jumps, higher_is_better=False, needs_references=False))


def graded(study, topics, grades=GRADES):
    import_topics(study, topics)
    import_orderings(study, File("file", ORDERINGS.encode()))
    for number, name in enumerate(["Jo", "Kim", "Lu"]):
        given = [
            (topic, arranged(topic, SYSTEMS[s]), "acceptable" if n % 9 == number else grades[s])
            for n, (topic, s) in enumerate((topic, s) for topic in TOPICS for s in SYSTEMS)
        ]
        add_grades(study, add_member(study, name, [Role.JUDGE], Origin.INVITED), given)
    return study


def blocks_of(report):
    return {(block.name, isinstance(block, Table)): block for block in report.blocks}


def test_evaluate_has_it_in_every_format(tmp_path, monkeypatch, capsys):
    (tmp_path / "o.csv").write_text(ORDERINGS)
    line = ["evaluate", write_corpus(tmp_path / "t.jsonl", corpus()), "--methods", "none"]
    line += ["--orderings", tmp_path / "o.csv"]

    def printed(*options):
        added = ["--measures", "jumps"] * ("--table" not in options)
        return run_command(monkeypatch, capsys, *line, *added, *options)

    found = json.loads(printed("--format", "json")[1])
    calm = found["methods"]["calm"]
    assert (calm["jumps"], calm["topics"]) == (pytest.approx(mean_jumps("calm")), 8)
    assert calm["intervals"]["jumps"][0] < calm["jumps"] < calm["intervals"]["jumps"][1]
    assert calm["chance"]["jumps"] == pytest.approx(100 * 4 * 2 + 27 / 7)  # a step is 2 on average
    assert calm["left_out"] == {
        f"there is no reference to compare with (for {PAPERS})": 1,
        "the measure gave no number (for Jumps)": 1,
    }
    assert {cell["count"] for cell in found["table"]["calm"].values()} == {7}
    wide = {
        row["method"]: row for row in csv.DictReader(io.StringIO(printed("--format", "csv")[1]))
    }
    assert float(wide["wild"]["jumps"]) == pytest.approx(mean_jumps("wild"))
    _, table, notes = printed()
    assert f"{mean_jumps('fair'):.3f}" in table
    assert "1 order not scored, as the measure gave no number (for Jumps)" in notes
    for name in ("runs", "next", "openings"):  # these need references
        cells = json.loads(printed("--table", name, "--format", "json")[1])["table"]["calm"]
        assert 0 < max(cell["count"] for cell in cells.values()) <= 7


def test_results_plots_it_and_names_it_the_best_though_its_r_is_negative(study):
    results = results_of(graded(study, corpus()), measures=WITH_IT)
    *_, plot = plots = scatters(results)
    assert [(each.measure, len(each.points)) for each in plots] == [
        (m, 21) for m in chosen(WITH_IT)
    ]
    assert set(results.texts["topic"][plot.points.index]) == TOPICS.keys() - {NO_NUMBER}
    domain = plot.chart({}).to_dict(validate=False)["layer"][0]["encoding"]["x"]["scale"]["domain"]
    assert domain == [value("t0", "calm"), value("t7", "wild")]
    assert plot.guides == {"chance": pytest.approx(800 + 27 / 7)}
    r = stats.pearsonr(plot.points["x"], plot.points["y"]).statistic
    assert study_analysis(results).measures["pearson"]["jumps"] == pytest.approx(r)
    told = answers(results.verdicts)["Best measure"]
    assert told.startswith("Jumps follows the grades most closely, inversely, at r = −0.")
    assert (
        "3 orderings not plotted, as the measure gave no number (for Jumps)." in results.unplotted
    )
    found = {summary.system: summary.estimates["jumps"] for summary in results.method_summaries}
    leaderboard = interval_chart(found, MEASURES["jumps"], dict.fromkeys(found, "red"), [])
    assert list(leaderboard.layer[1].data["row"]) == ["calm", "fair", "wild"]


def test_a_measure_that_goes_against_its_direction_is_not_the_best(study):
    backwards = dict(zip(GRADES, reversed(GRADES.values()), strict=True))
    verdicts = results_of(graded(study, corpus(), backwards), measures=WITH_IT).verdicts
    assert verdicts.pearson["jumps"].value > 0.8
    assert verdicts.strongest(verdicts.pearson) != "jumps"


def test_the_report_and_the_points_have_it(study):
    found = blocks_of(report_of(graded(study, corpus()), measures=WITH_IT))
    methods = found["methods", True]
    cells = {row[0]: row[methods.columns.index("Jumps")] for row in methods.rows}
    assert cells["calm"].value == pytest.approx(mean_jumps("calm"))
    assert [row[:2] for row in found["paired_jumps", True].rows[:2]] == [
        ["calm", "fair"],
        ["calm", "wild"],
    ]
    verdicts = found["paired_jumps", False].chart.data.set_index(["row", "column"])
    assert verdicts["verdict"]["calm", "wild"] == "row is better"
    assert "Less is better" in found["jumps_against_grade", False].finding
    assert found["tukey_jumps", True].rows[0][2].value == mean_jumps("calm") - mean_jumps("fair")
    points = csv.DictReader(io.StringIO(exported_answers(study)["points.csv"].lstrip("\ufeff")))
    calm = {row["topic"]: row for row in points if row["methods"] == "calm"}
    assert (calm["t0"]["kendall"], float(calm["t0"]["jumps"])) == ("", value("t0", "calm"))
    assert (calm["t1"]["kendall"] != "", calm["t1"]["jumps"]) == (True, "")


def test_a_study_with_no_reference_is_plotted_and_ranked_by_it(study):
    graded(study, corpus(without=TOPICS))
    assert [plot.measure for plot in scatters(results_of(study))] == ["cohesion", "ranker_score"]
    found = blocks_of(report_of(study, measures=("kendall", "jumps")))
    best = f"The lowest Jumps is {mean_jumps('calm'):.2f}, for calm."
    assert found["methods", False].finding.endswith(best)
    assert [row[0] for row in found["methods", True].rows[:3]] == ["calm", "fair", "wild"]


@pytest.mark.parametrize(
    "function",
    [
        lambda *_: None,
        lambda *_: math.nan,
        lambda *_: math.inf,
        lambda _, order, references: run_precision(order, *references, n=9),
    ],
)
def test_what_is_no_number_is_left_out(register, function):
    register(Measure("mine", "Mine", function))
    order = arranged("t2", range(5))
    scorer = Scorer(measures=chosen(["kendall", "mine"]))
    assert scorer.one(TOPICS["t2"], order, [order]) == {"kendall": 1}
    assert scorer.chance(TOPICS["t2"], [order]) == {"kendall": 0}


@pytest.mark.parametrize(("combine", "expected"), [("any", 1), ("mean", 2), ("best", 1)])
@pytest.mark.parametrize(
    "place_of_the_first",
    [
        lambda _, order, references: min(each.index(order[0]) for each in references),
        OnRanks(lambda ranks: ranks[..., 0].min(axis=-1)),
    ],
)
def test_the_best_of_several_references_is_the_lowest_where_less_is_better(
    register, place_of_the_first, combine, expected
):
    register(Measure("mine", "Mine", place_of_the_first, higher_is_better=False))
    order, *references = (arranged("t2", map(int, each)) for each in ("01234", "10234", "12304"))
    scorer = Scorer(combine, chosen(["mine", "jumps"]))
    assert scorer.one(TOPICS["t2"], order, references)["mine"] == expected
    assert scorer.one(TOPICS["t2"], order, []).keys() == {"jumps"}


def test_the_ceiling_is_of_the_orderings_that_the_best_measure_has(study):
    results = results_of(graded(study, corpus()), measures=("jumps",))
    grades = results.grades[results.grades["text"].isin(results.plotted.index)]
    table = grades.pivot(index="text", columns="judge", values="score")
    alpha = 3 / 2 * (1 - table.var().sum() / table.sum(axis=1).var())  # Cronbach's is ICC(3,k)
    assert (len(table), results.verdicts.ceiling.value) == (21, pytest.approx(alpha**0.5))


def test_tiny_scores_of_unstated_direction_are_readable_and_turned_by_the_grades(study):
    rows = [(t, s, value(t, s) * 1e-12) for t in TOPICS if t != NO_NUMBER for s in SYSTEMS]
    Study(graded(study, corpus())).add_scores(pd.DataFrame(rows, columns=["topic", "system", "p"]))
    found = blocks_of(report_of(study, measures=("p",)))
    lowest = fmean(score for _, system, score in rows if system == "calm")
    assert found["methods", False].finding.endswith(f"The lowest p is {lowest:.2e}, for calm.")
    assert str(found["methods", True].rows[0][3]) == f"{lowest:.3e}"
    assert found["measure_ranking", True].rows[0][:2] == ["1", "p, turned"]
    assert found["plan_for_measures", True].rows[0][0].startswith("p, in units of ")
