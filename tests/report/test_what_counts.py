"""Which grades and references enter a figure, and for whom."""

import io
from dataclasses import replace

import pandas as pd
import pytest

import sentorder
from sentorder.formats.io.files import File
from sentorder.orderers import HUMAN
from sentorder.report.analysis import study_analysis
from sentorder.report.results import Results
from sentorder.report.sections import agreement
from sentorder.store.kinds import GRADING, ORDERING
from sentorder.store.material import material_stamp
from sentorder.store.people.exclusion import exclude
from sentorder.store.people.roles import Origin, Role
from sentorder.store.runs.outputs import import_orderings
from sentorder.store.snapshot import snapshot
from sentorder.store.topic_import import import_topics
from sentorder.store.work.rounds import set_round_open
from sentorder.store.work.seeding import add_grades, add_member
from sentorder.study.fieldwork import Fieldwork
from sentorder.topic import Corpus, Reference
from tests.builders import (
    corpus_of,
    exported_answers,
    give_order,
    grade_all,
    member,
    next_task,
    open_round,
    random_topic,
    report_of,
    results_of,
    run,
)
from tests.commands import run_command

TOPICS = [random_topic(seed) for seed in range(6)]
WORDS = ["perfect", "acceptable", "poor", "unacceptable"]


def turned(topic, by):
    ids = sorted(topic.sentence_ids)
    return tuple(ids[by:] + ids[:by])


def add_systems(study, **turns):
    """Each system turns the sorted order of each topic by so much."""
    rows = [
        f"{topic.id},{system},{' '.join(turned(topic, by))}"
        for system, each in turns.items()
        for topic, by in zip(TOPICS, each, strict=False)
    ]
    import_orderings(study, File("file", "\n".join(["topic,system,order", *rows]).encode()))


def grade(study, name, word=None):
    choose = (lambda _: word) if word else (lambda texts: WORDS[len(name + texts[0]) % 4])
    grade_all(study, member(study, name, "judge"), choose)


def means(study, **chosen):
    return {s: mean.value for s, mean in results_of(study, **chosen).verdicts.means.items()}


@pytest.fixture
def topics(study):
    import_topics(study, corpus_of(TOPICS))
    return study


def test_a_method_that_was_not_before_the_judges_does_not_enter_by_coinciding(topics):
    run(topics, "chronological", "position", "random", graded=["position", "random"])
    grade(topics, "Jo")
    found = results_of(topics)
    assert "chronological" in found.methods  # whose every ordering is a graded reference
    assert set(found.verdicts.means) == {"position", "random", HUMAN}
    assert len(found.verdicts.differences) == 3


def test_nor_does_one_whose_round_was_closed_before_any_grade_was_given_there(topics):
    add_systems(topics, a=[1] * 6, early=[1, 2, 2, 2, 2, 2])
    open_round(topics, ["a"], references=False)
    grade(topics, "Jo")
    add_systems(topics, late=[1, 3, 3, 3, 3, 3])
    set_round_open(topics, 3, is_open=False)
    assert list(means(topics)) == ["a"]


def test_a_run_on_new_topics_moves_no_mean_and_a_replaced_ordering_is_no_method(study):
    import_topics(study, corpus_of(TOPICS[:3]))
    run(study, "random")
    grade(study, "Jo")
    before = means(study)
    import_topics(study, corpus_of(TOPICS))
    run(study, "random", seed=1)
    assert (means(study), results_of(study).caveats) == (before, [])
    run(study, "random", seed=2, replace=["random"])
    assert means(study) == before
    assert "3 orderings from before the latest run" in results_of(study).caveats[0]
    set_round_open(study, 1, is_open=False)
    grade(study, "Kim", "perfect")
    found = results_of(study)
    assert (set(found.verdicts.means), found.verdicts.means["random"].value) == (
        {"random", HUMAN},
        1,
    )
    assert found.caveats[0].startswith("Graded, but counting for no method")
    assert means(study, rounds=(1,)) == before


def test_a_later_round_leaves_an_earlier_one_as_it_was(topics, tmp_path, monkeypatch, capsys):
    add_systems(topics, a=[1] * 6)
    grade(topics, "Jo", "perfect")
    open_round(topics, ["a"])
    grade(topics, "Kim", "unacceptable")
    assert [means(topics, rounds=r)["a"] for r in ((1,), (2,), (1, 2))] == [1, 0.625, 0.625]
    twice = ["--round", 1, "--round", 2, "--methods", "a", "--methods", HUMAN]
    assert not run_command(
        monkeypatch, capsys, "report", topics.location, tmp_path / "r.html", *twice
    )[0]
    assert f"|systems:a,{HUMAN}|round:1,2|" in (tmp_path / "r.html").read_text()


def test_a_round_moves_no_method_that_it_does_not_hold(topics):
    add_systems(topics, a=[1] * 6)
    grade(topics, "Jo", "perfect")
    set_round_open(topics, 1, is_open=False)
    add_systems(topics, b=[1, 1, 1, 2, 2, 2])
    grade(topics, "Kim", "poor")
    assert means(topics) == {"a": 1, HUMAN: 0.75, "b": 0.625}


def test_an_excluded_judge_leaves_no_trace(topics):
    run(topics, "random")
    grade(topics, "Jo")
    before = means(topics)
    run(topics, "random", "chronological", seed=1, replace=["random"])
    set_round_open(topics, 1, is_open=False)
    add_systems(topics, other=[0, 2, 2, 2, 2, 2])
    grade(topics, "Spam", "perfect")
    exclude(topics, ["Spam"], "careless")
    # Every one of chronology's orderings is a reference that Jo graded.
    assert means(topics) == before | {"chronological": before[HUMAN]}


def test_correcting_a_reference_leaves_its_round_as_it_was(study):
    import_topics(study, Corpus(tuple(TOPICS[:1])))
    task = next_task(study, ann := member(study, "Ann", "annotator"), ORDERING).task
    give_order(study, ann, task.texts, task)
    open_round(study, [])
    grade(study, "Jo", "poor")
    give_order(study, ann, task.texts[::-1], task)
    assert means(study) == {HUMAN: 0.5}
    open_round(study, [])
    grade(study, "Kim", "perfect")
    assert (means(study), means(study, rounds=(1,))) == ({HUMAN: 1}, {HUMAN: 0.5})


def test_a_models_reference_counts_beside_a_persons_only_when_asked(study):
    order = turned(TOPICS[0], 0)
    both = (Reference("Ann", order[::-1]), Reference("A model", order, by_model=True))
    import_topics(study, Corpus(tuple(TOPICS[:1]), {"t0": both}))
    run(study, "chronological")
    found = {o: results_of(study, origins=o) for o in ("human", "model", "all")}
    assert [each.method_summaries[0].means["kendall"] for each in found.values()] == [-1, 1, 1]
    assert "1 model-labelled reference" in found["human"].caveats[0]
    assert "|origin:all|" in found["all"].signature
    assert b"references are pooled" in report_of(study, origins="all").files()["tables/methods.csv"]
    assert "two references" in Fieldwork(snapshot(study), ORDERING).agreement.reason


def test_a_models_grades_count_beside_peoples_only_when_asked(topics):
    add_systems(topics, a=[1] * 6)
    grade(topics, "Jo")
    grade(topics, "Kim")
    before, alpha = means(topics), Fieldwork(snapshot(topics), GRADING).agreement
    model = add_member(topics, "A model", [Role.JUDGE], Origin.MODEL)
    add_grades(topics, model, [(t.id, turned(t, 1), "perfect") for t in TOPICS])
    assert (means(topics), Fieldwork(snapshot(topics), GRADING).agreement) == (before, alpha)
    assert results_of(topics).verdicts.alpha.value == pytest.approx(alpha)
    assert means(topics, origins="model") == {"a": 1}
    assert means(topics, origins="all")["a"] == pytest.approx((2 * before["a"] + 1) / 3)
    assert results_of(topics, origins="model").notice == "The grades are model-labelled."


def test_results_is_analyze_on_the_exported_grades(study):
    twins = [random_topic(seed // 2, id=f"t{seed}") for seed in range(6)]  # three groups
    import_topics(study, corpus_of(twins))
    run(study, "random", "position")
    for name in ("Jo", "Kim", "Lucy"):
        grade(study, name)
    table = pd.read_csv(io.StringIO(exported_answers(study)["grades.csv"]))
    theirs, ours = sentorder.analyze(table), results_of(study).verdicts
    assert {frozenset((c.first, c.second)): c.p_holm for c in ours.differences} == pytest.approx(
        {frozenset((c.a, c.b)): c.p_holm for c in theirs.differences.itertuples()}
    )
    assert theirs.agreement["alpha_low"] == pytest.approx(ours.alpha.at_large.low)


def test_a_studys_analysis_has_the_pages_figures_and_tests_its_models(topics):
    add_systems(topics, **{name: [by] * 6 for by, name in enumerate("abcde", 1)})
    for name in ("Jo", "Kim", "Lucy"):
        grade(topics, name)
    given = [(t.id, turned(t, by), WORDS[by % 4]) for t in TOPICS for by in range(1, 6)]
    add_grades(topics, add_member(topics, "A model", [Role.JUDGE], Origin.MODEL), given)
    results = results_of(topics)
    found, page = study_analysis(results), results.verdicts
    assert dict(found.systems["mean"]) == means(topics)
    assert list(found.differences["p_holm"]) == [c.p_holm for c in page.differences]
    assert dict(found.measures["pearson"]) == {name: r.value for name, r in page.pearson.items()}
    assert found.agreement["alpha_low"] == page.alpha.at_large.low
    assert (found.signature, found.remarks[:1]) == (results.signature, results.caveats)
    with pytest.warns(UserWarning, match="30 model-labelled"):
        exported = sentorder.analyze(
            pd.read_csv(io.StringIO(exported_answers(topics)["grades.csv"]))
        )
    pd.testing.assert_frame_equal(found.model_judges, exported.model_judges)
    assert 0 < found.model_judges["advantage"]["A model"] < 1
    assert agreement.blocks(results)[-1].finding.startswith("No verdict on A model: a verdict")
    assert "ε = 0.3, as chosen" in agreement.blocks(results_of(topics, epsilon=0.3))[-1].finding
    crowd = replace(results.study, people=results.study.people.assign(in_crowd=True))
    assert study_analysis(Results(crowd)).model_judges["epsilon"]["A model"] == 0.1
    assert study_analysis(results_of(topics, origins="all")).model_judges.empty


def test_the_analysis_of_a_study_without_grades_is_empty_and_says_why(topics):
    found = study_analysis(results_of(topics))
    assert [len(part) for part in (found.systems, found.differences, found.model_judges)] == [0] * 3
    assert {found.agreement["undefined"], *found.measures["undefined"]} == {"there is no grade yet"}


def test_no_wording_of_a_studys_notice_silences_the_figures_own(study):
    said = "Nothing here is model-labelled."
    by_model = {"t0": (Reference("A model", turned(TOPICS[0], 0), by_model=True),)}
    import_topics(study, Corpus(tuple(TOPICS[:1]), by_model, said))
    assert results_of(study).notice == f"{said} The references are model-labelled."


def test_the_stamp_changes_with_whatever_changes_a_figure(topics):
    changes = [
        lambda: None,
        lambda: add_systems(topics, a=[1] * 6),
        lambda: grade(topics, "Jo"),
        lambda: open_round(topics, ["a"]),
        lambda: exclude(topics, ["Jo"], "careless"),
        lambda: import_topics(topics, Corpus((random_topic(9),))),
        lambda: import_topics(topics, Corpus((random_topic(9, 4),))),
    ]
    stamps = [(change(), material_stamp(topics))[1] for change in changes]
    assert len(set(stamps)) == len(changes)
    assert material_stamp(topics) == stamps[-1]
