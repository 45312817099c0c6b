import json
from contextlib import closing

import pytest
from scipy import stats

import sentorder
from sentorder.demo import DATA, Demo, demo_corpus
from sentorder.experiment.design import Design
from sentorder.experiment.run import run_methods
from sentorder.experiment.signature import data_hash
from sentorder.orderers import METHODS, make_orderers
from sentorder.store.db.database import Database
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from tests.builders import exported_answers, report_of, results_of
from tests.commands import run_command
from tests.formats.reading import parse_corpus


@pytest.fixture(scope="module")
def demo():
    with closing(Demo()) as opened, Database(opened.current.study.location) as db:
        yield db


@pytest.fixture(scope="module")
def bundled(demo):
    return snapshot(demo)


def test_the_demo_is_a_complete_study(demo, bundled):
    topics = bundled.corpus.topics
    assert len(topics) >= 10
    assert [topic.language for topic in topics].count("ja") == 1
    for topic in topics:
        assert 6 <= len(topic.sentences) <= 10
        assert len([d for d in topic.documents if d.date]) in (3, 4)
        assert len(bundled.corpus.references[topic.id]) == 2
    results = results_of(demo)
    assert set(results.credits.value_counts(["system", "text"])) == {3}
    assert results.unplotted == []
    assert {answer.person.origin for answer in bundled.references + bundled.grades} == {"model"}


def test_each_grade_is_a_tenth_of_all_at_least(demo):
    shares = results_of(demo).grades["grade"].value_counts(normalize=True)
    assert (len(shares), shares.min() >= 0.1) == (4, True)


def test_a_saved_copy_is_the_same_study_and_overwrites_nothing(demo, tmp_path, monkeypatch, capsys):
    line = ("demo", "--save", tmp_path / "demo.db")
    assert [run_command(monkeypatch, capsys, *line)[0] for _ in range(2)] == [0, 2]
    with sentorder.open_study(tmp_path / "demo.db") as saved:
        grades = saved.grades()
    assert sorted(grades["score"]) == sorted(results_of(demo).grades["score"])
    assert "model-labelled" in grades.attrs["notice"]


def test_every_exported_file_says_model_labelled(demo):
    report = report_of(demo, systems=("random", "position")).files()
    texts = {n: data.decode() for n, data in report.items() if not n.endswith(("png", "pdf"))}
    for name, text in (texts | exported_answers(demo)).items():
        if name not in ("skips.csv", "method.bib"):  # which hold no answer
            assert "model-labelled, on invented news" in text.replace("{}", ""), name


def test_its_export_stays_model_labelled_in_another_study(demo, bundled, study):
    exported = parse_corpus(exported_answers(demo)["topics.jsonl"].encode(), "topics.jsonl")
    import_topics(study, exported, "topics.jsonl")
    again = snapshot(study)
    assert results_of(study).reference_mix.counting == "model"
    assert again.corpus.notice == bundled.corpus.notice != ""


def test_the_correlation_is_scipys_on_the_data_files(demo):
    grades = json.loads((DATA / "grades.json").read_bytes()).values()
    worth = {"perfect": 1, "acceptable": 0.75, "poor": 0.5, "unacceptable": 0.25}
    results = results_of(demo)
    items = [results.study.orderings[text] for text in results.texts.index]
    means = [sum(worth[g[topic][" ".join(order)][0]] for g in grades) / 3 for topic, order in items]
    expected = stats.pearsonr(results.texts["kendall"], means).statistic
    assert results.verdicts.pearson["kendall"].value == pytest.approx(expected)


def test_the_stored_run_is_what_the_methods_give(bundled):
    stored = {(o.outcome.method, o.outcome.topic): o.outcome.order for o in bundled.outputs}
    assert list(dict.fromkeys(method for method, _ in stored)) == list(METHODS)
    made = run_methods(Design(demo_corpus(), make_orderers(METHODS)))
    differing = [o.method for o in made if o.order != stored[o.method, o.topic]]
    # The SVM's solver stops within a tolerance, so on another processor a close merge may turn.
    assert differing in ([], ["agglomerative"])
    assert bundled.outputs[0].run.signature.endswith(data_hash(demo_corpus()))
