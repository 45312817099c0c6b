import json

import pytest
from scipy import stats

from sentorder.demo import DATA, Demo, demo_corpus
from sentorder.experiment.run import run_methods
from sentorder.experiment.signature import data_hash
from sentorder.formats import parse_corpus
from sentorder.orderers import METHODS, make_orderers
from sentorder.study.reporting.answer_files import answer_files
from sentorder.report.document import Report
from sentorder.report.results import Results
from sentorder.report.sections.correlations import measure_tests
from sentorder.report.selection import Selection
from sentorder.study.permissions import OPERATOR
from sentorder.study.snapshot import snapshot
from sentorder.study.topics import import_topics


@pytest.fixture(scope="module")
def bundled():
    demo = Demo()
    yield snapshot(demo.current.study, OPERATOR)
    demo.close()


def test_the_demo_is_a_complete_study(bundled):
    topics = bundled.corpus.topics
    assert len(topics) >= 10
    assert [topic.language for topic in topics].count("ja") == 1
    for topic in topics:
        assert 6 <= len(topic.sentences) <= 10
        assert len([d for d in topic.documents if d.date]) in (3, 4)
        assert len(bundled.corpus.references[topic.id]) == 2
    results = Results(bundled)
    shown = {item for items in results.items.values() for item in items}
    assert {len(results.grades[item]) for item in shown} == {3}
    assert results.unplotted == []
    assert {answer.person.origin for answer in bundled.references + bundled.grades} == {"model"}


def test_every_exported_file_says_model_labelled(bundled):
    report = Report(bundled, Selection(("random", "position"))).files()
    texts = {n: data.decode() for n, data in report.items() if not n.endswith(("png", "pdf"))}
    for name, text in (texts | answer_files(bundled)).items():
        if name != "skips.csv":  # which has no row
            assert "model-labelled, on invented news" in text.replace("{}", ""), name


def test_its_export_stays_model_labelled_in_another_study(bundled, study):
    exported = parse_corpus(answer_files(bundled)["topics.jsonl"].encode(), "topics.jsonl")
    import_topics(study, OPERATOR, {"topics.jsonl": exported})
    again = snapshot(study, OPERATOR)
    assert list(Results(again).items) == ["model reference"]
    assert again.corpus.notice == bundled.corpus.notice != ""


def test_the_correlation_is_scipys_on_the_data_files(bundled):
    grades = json.loads((DATA / "grades.json").read_bytes()).values()
    worth = {"perfect": 1, "acceptable": 0.75, "poor": 0.5, "unacceptable": 0.25}
    points = Results(bundled).points
    means = [
        sum(worth[g[p.item.topic][" ".join(p.item.order)]] for g in grades) / 3 for p in points
    ]
    expected = stats.pearsonr([point.values["kendall"] for point in points], means).statistic
    assert Results(bundled).fits["kendall"].r == pytest.approx(expected)


def test_the_stored_run_is_what_the_methods_give(bundled):
    stored = {(o.outcome.method, o.outcome.topic): o.outcome.order for o in bundled.outputs}
    assert list(dict.fromkeys(method for method, _ in stored)) == list(METHODS)
    # The SVM's solver stops within a tolerance, so another processor may merge in another order.
    orderers = make_orderers(method for method in METHODS if method != "agglomerative")
    for outcome in run_methods(demo_corpus(), orderers):
        assert outcome.order == stored[outcome.method, outcome.topic], outcome.method
    assert bundled.outputs[0].run.signature.endswith(data_hash(demo_corpus()))


def test_a_lead_that_rests_on_the_references_is_called_that(bundled):
    assert "without them, Kendall’s τ is highest" in measure_tests(Results(bundled)).finding
