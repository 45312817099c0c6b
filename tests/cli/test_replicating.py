import csv
import io
import zipfile
from dataclasses import replace

import pandas as pd
import pytest
from scipy import stats

import sentorder
from sentorder.experiment import published
from sentorder.experiment.design import Design
from sentorder.experiment.replication import PAPERS_METHODS, replicate
from sentorder.experiment.trials import ablation, first_given
from sentorder.jobs import unwatched
from sentorder.orderers import make_orderers
from sentorder.report.render.tables import table_frame
from sentorder.report.replication import replication_report
from sentorder.report.selection import Selection
from sentorder.table import Table
from sentorder.topic import Corpus
from tests.builders import corpus_of, random_topic, write_corpus
from tests.commands import run_command

# Not English, so that WordNet is neither loaded nor of use.
TOPICS = [random_topic(seed, 4, language="pt") for seed in range(6)]
OURS, TSC = "Kendall’s τ, ours", "Kendall’s τ, published (TSC-3)"


def replicated(corpus, **options):
    return replicate(Design(corpus, make_orderers(PAPERS_METHODS), **options), unwatched)


def frames(report):
    found = {b.name: table_frame(b) for b in report.blocks if isinstance(b, Table)}
    return {name: frame.set_index(frame.columns[0]) for name, frame in found.items()}


@pytest.fixture(scope="module")
def found():
    return replicated(corpus_of(TOPICS))


@pytest.fixture(scope="module")
def tables(found):
    return frames(replication_report(found, "topics"))


def test_ours_stand_beside_the_published_figures(tables):
    scores = tables["bollegala_table_2"]
    assert list(scores.loc["chronological", [OURS, TSC]]) == [1, 0.587]  # as are the references
    assert list(scores.loc["chance level", [OURS, TSC]]) == [pytest.approx(0), ""]
    assert list(tables["bollegala_figure_13"].loc["chronological"].iloc[:1]) == [1]
    assert tables["li_table_4"].loc["majority", "Positive, published (DUC 2004)"] == 0.618
    changes = tables["bollegala_table_3"]["Change, published (TSC-3)"]
    brackets = [-0.205, -0.071, -0.083, -0.079, -0.249, -0.095, -0.110, -0.105]
    assert list(changes) == [*brackets, -0.383, -0.164, -0.148, -0.165]


def test_one_run_gives_what_the_separate_experiments_do(found, tables):
    design = replace(found.design, orderers=make_orderers(["random", "context"]))
    for name, row in first_given(design, unwatched).means.items():
        assert tables["li_table_2"].loc[name, OURS] == row["τ"].mean
        assert tables["li_first_given"].loc[name, OURS] == row["τ, first sentence given"].mean
    alone = ablation(design, unwatched).means
    for criterion in published.WITHOUT_CRITERION:
        ours = tables["bollegala_table_3"].loc[f"{criterion}: Kendall’s τ", "Change, ours"]
        assert ours == alone[f"without {criterion}"]["Change in τ"].mean
    assert any(abs(row["Change in τ"].mean) > 0.01 for row in alone.values())


def test_the_tests_of_significance_are_scipys(found, tables):
    taus = {
        name: [sentorder.kendall_tau(o.order, sorted(o.order)) for o in own]
        for name in published.FIRST_SCORES
        for own in [[o for o in found.outcomes if o.method == name]]
    }
    f = tables["bollegala_anova"].loc["Kendall’s τ", "F, ours"]
    assert f == pytest.approx(stats.f_oneway(*taus.values()).statistic)
    theirs, ours = stats.tukey_hsd(*taus.values()), tables["bollegala_tukey"]
    expected = [theirs.statistic[5, 1], theirs.pvalue[5, 1]]
    assert list(ours.loc["topical: Kendall’s τ", ["Lead, ours", "p, ours"]]) == pytest.approx(
        expected
    )


def test_what_a_source_cannot_give_is_listed_with_the_reason(tables):
    contents = tables["contents"]
    assert len(contents) == 14
    for place, ours, reason in [
        ("Bollegala et al., Table 1", "missing", "no topic has two references"),
        ("Bollegala et al., Figure 10", "missing", "has no grades"),
        ("Bollegala et al., Figures 15 to 17", "missing", "has no grades"),
        ("Bollegala et al., Table 2", "given", ""),
        ("Li et al., Table 2", "in part", "WordNet is English"),
    ]:
        assert contents.loc[place, "Ours"] == ours and reason in contents.loc[place, "Why not all"]
    assert tables["bollegala_table_1"].loc["Kendall’s τ", "Mean, published (TSC-3)"] == 0.694


@pytest.mark.filterwarnings("ignore")
@pytest.mark.parametrize("with_references", [True, False])
def test_a_studys_grades_give_the_figures_of_the_judges(tmp_path, with_references):
    topics = TOPICS[:3]
    corpus = corpus_of(topics) if with_references else Corpus(tuple(topics))
    given = {"chronological": ["perfect", "acceptable"], "random": ["poor", "unacceptable"]}
    rows = [(t.id, s, f"J{n}", g) for t in topics for s in given for n, g in enumerate(given[s])]
    with sentorder.open_study(tmp_path / "study.db") as study:
        study.add_corpus(corpus, "topics")
        orderings = study.run(list(given)) and study.orderings()
        study.add_grades(pd.DataFrame(rows, columns=["topic", "system", "judge", "grade"]))
        results = study.results()(Selection())
    report = replication_report(replicated(results.corpus), "study", results)
    tables = frames(report)
    shares = tables["bollegala_figure_10"].filter(regex="Perfect.*(ours|published)")
    assert list(shares.loc["chronological"]) == [0.5, 0.24, 1, 0.53]
    assert list(tables["bollegala_w"].iloc[0]) == [pytest.approx(1), 0.873]
    reasons = tables["contents"]["Why not all"]
    if not with_references:
        assert reasons["Li et al., Table 2"] == "no topic has a reference"
        return
    grade = orderings["method"].map({"chronological": 0.875, "random": 0.375})
    r = tables["bollegala_figures_15_to_17"].loc["Kendall’s τ", "Pearson’s r, ours"]
    assert r == pytest.approx(stats.pearsonr(orderings["kendall"], grade).statistic)
    assert "this split leaves 2" in reasons["Bollegala et al., Table 3"]
    assert {"grades", "kendall_against_grade"} <= {block.name for block in report.blocks}


def test_the_command_takes_a_file_or_a_study(tmp_path, monkeypatch, capsys):
    def call(line):
        return run_command(monkeypatch, capsys, *line.split())

    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "few.jsonl", corpus_of(TOPICS[:2]))
    assert call("replicate few.jsonl out.zip --seed 3 --train few.jsonl")[:2] == (0, "out.zip\n")
    with zipfile.ZipFile("out.zip") as files:
        assert "charts/bollegala_figure_13.pdf" in files.namelist()
        assert "the grid needs development data" in files.read("report.html").decode()
        row = next(csv.DictReader(io.StringIO(files.read("tables/li_table_2.csv").decode())))
    assert "|seed:3|" in row["signature"] and "|train:file@" in row["signature"]
    code, _, err = call("replicate few.jsonl out.zip")
    assert code == 2 and "exists already" in err
    call("import study.db few.jsonl")
    assert call("replicate study.db")[:2] == (0, "study-replication.html\n")
    assert "there is no grade yet" in (tmp_path / "study-replication.html").read_text("utf-8")
