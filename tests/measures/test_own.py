"""A function as a measure."""

import math
import re
from dataclasses import replace

import pytest

import sentorder
from sentorder.demo import demo_corpus
from sentorder.errors import InputError
from tests.builders import write_corpus
from tests.transcripts import blocks, read

CORPUS = replace(demo_corpus(), topics=demo_corpus().topics[:4])
FIRST = CORPUS.topics[0].id


@pytest.fixture
def scored(tmp_path):
    path = write_corpus(tmp_path / "topics.jsonl", CORPUS)

    def score(*measures):
        with pytest.warns(UserWarning) as notes:
            found = sentorder.evaluate(path, "chronological", measures=measures)
        return found, " ".join(str(note.message) for note in notes)

    return score


@pytest.mark.parametrize(
    ("answer", "why"),
    [
        (lambda: 1 / 0, f"the measure failed, as with ZeroDivisionError.* on topic '{FIRST}'"),
        (lambda: None, "the measure gave no number"),
        (lambda: math.inf, "the measure gave no number"),
        (lambda: "7", "the measure gave a str, not a number"),
        (lambda: 11, "the measure gave a value outside its range, 0 to 10"),
    ],
)
def test_a_failure_is_counted_and_named_and_is_no_zero(scored, answer, why):
    def mine(topic, order):
        return answer() if topic.id == FIRST else 7

    found, notes = scored(sentorder.measure(mine, range=(0, 10)))
    assert found["mine"]["chronological"] == 7
    assert re.search(f"chronological: 1 order not scored, as {why} .for mine", notes)


def test_the_signature_has_its_code_and_direction(scored):
    one, other = (
        scored(sentorder.measure(function, name="mine", higher_is_better=False))[0].attrs[
            "signature"
        ]
        for function in (lambda topic, order: 1, lambda topic, order: 2)
    )
    assert one != other
    assert re.search(r"measures:kendall,spearman,continuity,mine@function-\w+\(lower\)", one)


@pytest.mark.parametrize(
    ("named", "why"),
    [
        ("pmr", "no measure is called 'pmr'; choose from kendall"),
        (lambda topic, order: 1, "a function has no name"),
        (len, r"a measure takes \(topic, order\)"),
        (sentorder.measure(lambda t, o: 1, name="Kendall"), "own names"),
    ],
)
def test_what_is_no_measure_is_refused(named, why):
    with pytest.raises(InputError, match=why):
        sentorder.evaluate("unread.jsonl", measures=[named])


@pytest.mark.filterwarnings("ignore")
def test_the_manuals_example_runs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_corpus(tmp_path / "topics.jsonl", CORPUS)
    exec(blocks(read("docs/measures.md"), "python")[0], names := {})
    assert names["scores"]["jolt"].between(0, 100).all()
