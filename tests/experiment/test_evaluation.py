import json
import warnings
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import sentorder
from sentorder import SentorderError, method
from tests.builders import bare, corpus_of, random_topic, write_corpus
from tests.commands import run_command
from tests.transcripts import blocks, read

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

CORPUS = corpus_of([*(random_topic(seed) for seed in range(3)), bare("One.", "Two.", id="bare")])


@pytest.fixture
def file(tmp_path):
    return write_corpus(tmp_path / "topics.jsonl", CORPUS)


@pytest.fixture
def command(monkeypatch, capsys):
    return partial(run_command, monkeypatch, capsys)


def as_given(topic, rng):
    return topic.sentence_ids


def test_python_gives_the_commands_figures_and_warns_of_failures(file, command):
    methods = "experts,context,context(theta=0.9;w=0.5)"
    options = ("--methods", methods, "--seed", 2, "--set", "w=0.1", "--format", "json")
    printed = json.loads(command("evaluate", file, *options)[1])
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        frame = sentorder.evaluate(file, methods, seed=2, settings={"w": 0.1})
    assert (frame.index.name, list(frame.index)) == ("method", methods.split(","))
    assert list(frame.columns) == ["kendall", "spearman", "continuity", "topics"]
    for name, row in frame.to_dict("index").items():
        assert row.items() <= printed["methods"][name].items()
    assert frame.attrs["signature"] == printed["signature"]
    assert "experts,context(w=0.1),context(theta=0.9;w=0.5)|" in printed["signature"]
    assert "built-in-weights:experts=3" in printed["signature"]
    said = [str(warning.message) for warning in caught]
    assert set(said) <= set(printed["notes"]) and "gave no order for 1 topic" in said[0]


def test_the_signature_shows_functions_and_aliases(file):
    frame = sentorder.evaluate(file, [as_given, method("context", name="loose", theta=0.2)])
    assert list(frame.index) == ["as_given", "loose"]
    assert "methods:as_given@function-" in frame.attrs["signature"]
    assert ",loose=context(theta=0.2)|" in frame.attrs["signature"]


def test_other_systems_orderings_stand_beside_methods_or_alone(file, tmp_path):
    rows = pd.DataFrame({"topic": ["bare"], "system": ["as_given"], "order": [["s2", "s1"]]})
    rows.assign(order="s2 s1").to_csv(tmp_path / "mine.csv", index=False)
    alone = sentorder.evaluate(file, [], orderings=rows)
    assert alone[["kendall", "topics"]].to_dict("index") == {
        "as_given": {"kendall": -1, "topics": 1}
    }
    beside = sentorder.evaluate(file, "random", orderings=tmp_path / "mine.csv")
    assert beside.drop("random").equals(alone)
    with pytest.raises(SentorderError, match="'as_given' is both a method and a system"):
        sentorder.evaluate(file, as_given, orderings=rows)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"topics": "absent.jsonl"}, "absent.jsonl"),
        ({"train": "absent.jsonl"}, "absent.jsonl"),
        ({"orderings": ["absent.csv"]}, "absent.csv"),
        ({"methods": "best"}, "no method is called 'best'"),
        ({"methods": []}, "no method is chosen"),
        ({"settings": {"teta": 1}}, "'teta'"),
        ({"settings": "theta=1"}, "settings: .* dictionary"),
        ({"combine": "all"}, "combine: .* 'any', 'mean' or 'best'"),
        ({"origin": "robot"}, "origin: .* 'human'"),
        ({"seed": "one"}, "seed: .* integer"),
        ({"folds": 2.5}, "folds: .* integer"),
        ({"workers": 0}, "workers: .* greater than 0"),
        ({"scheduler": "8786"}, "not a scheduler's address"),
    ],
)
def test_misuse_is_named(file, options, says):
    with pytest.raises(SentorderError, match=says):
        sentorder.evaluate(**{"topics": file, "methods": "context", **options})


def test_the_order_command_takes_a_variant(tmp_path, command):
    file = write_corpus(tmp_path / "one.jsonl", corpus_of(CORPUS.topics[:1]))
    line = json.loads(command("order", file, "--method", "context(w=0.1)", "--format", "jsonl")[1])
    assert line["method"] == "context(w=0.1)"
    assert tuple(line["order"]) == sentorder.order(CORPUS.topics[0], "context", w=0.1).ids


@pytest.mark.parametrize("page", ["experiments", "methods", "your-systems"])
def test_the_manuals_example_runs(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("topics.jsonl").write_text(blocks(read("docs/formats.md"), "json")[0], encoding="utf-8")
    exec(blocks(read(f"docs/{page}.md"), "python")[-1], names := {})
    assert page == "methods" or list(names["scores"]["topics"]) == [1, 1, 1]


def test_a_numpy_seed_is_the_same_seed(file):
    plain, other = (sentorder.evaluate(file, "random", seed=seed) for seed in (3, np.int64(3)))
    assert plain.equals(other) and plain.attrs == other.attrs
