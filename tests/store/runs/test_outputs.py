import pytest

import sentorder
from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.store.runs.outputs import import_orderings, traced_outcomes
from sentorder.store.topic_import import import_topics
from sentorder.study import Study
from tests.builders import corpus_of, grade_all, member, random_topic, results_of, run

TOPICS = [random_topic(seed) for seed in range(3)]


@pytest.fixture
def add(study):
    import_topics(study, corpus_of(TOPICS))

    def add_rows(*rows):
        data = "\n".join(["topic,system,order", *rows]).encode()
        return str(import_orderings(study, File("mine.csv", data)))

    return add_rows


def backwards(topic):
    return f"{topic.id},mine,{' '.join(sorted(topic.sentence_ids, reverse=True))}"


def test_an_imported_system_is_scored_graded_and_plotted(study, add):
    add(backwards(TOPICS[0]))
    add(backwards(TOPICS[1]))
    assert add(backwards(TOPICS[1])) == "The study already had all of these orderings."
    assert len(grade_all(study, member(study, "Jo", "judge"), lambda _: "poor")) == 4
    results = results_of(study)
    assert (results.method_summaries[0].topics, results.method_summaries[0].means["kendall"]) == (
        2,
        -1,
    )
    assert [results.makers[text] for text in results.texts.dropna().index] == [["mine"]] * 2
    assert "imported:" in results.signature


def test_one_faulty_row_stops_the_whole_file(study, add):
    with pytest.raises(InputError, match=r"mine.csv, row 3: .*leaves out"):
        add(backwards(TOPICS[0]), backwards(TOPICS[1])[:-3])
    assert Study(study).runs() == []


def test_the_steps_and_edges_of_a_run_come_back(study, add):
    run(study, "context")
    (stored,) = traced_outcomes(study, "t0")
    fresh = sentorder.order(TOPICS[0], "context")
    assert [(s.before, s.after, s.reason) for s in stored.steps] == [
        (s.before, s.after, s.reason) for s in fresh.steps
    ]
    assert stored.steps[0].values == pytest.approx(fresh.steps[0].values, rel=1e-5)
    assert [edge.source for edge in stored.edges] == [edge.source for edge in fresh.edges] != []
