"""Repeated options, readings of one input, and people beside models."""

import csv
import io
import json
from dataclasses import replace
from types import SimpleNamespace

import pytest
import typer

import sentorder
from sentorder.cli import app
from sentorder.cli.repeats import RepeatsCommand
from sentorder.experiment.plan import Plan
from sentorder.topic import Corpus, Reference
from tests.builders import corpus_of, random_topic, write_corpus
from tests.commands import run_command

TOPICS = [random_topic(seed) for seed in range(10)]
PEOPLE = corpus_of(TOPICS, reverse=True)
MODELS = Corpus(
    PEOPLE.topics, {t.id: (Reference("m", tuple(sorted(t.sentence_ids)), True),) for t in TOPICS}
)
BOTH = replace(
    PEOPLE, references={t.id: PEOPLE.references[t.id] + MODELS.references[t.id] for t in TOPICS}
)
ARTICLE = "A gale hit the coast. The pier was shut. Crews mended the planks. Anglers came back."
SUMMARY = "The coast had a gale. It shut the pier. The planks were mended. The anglers are back."


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, corpus in {"people": PEOPLE, "models": MODELS, "both": BOTH}.items():
        write_corpus(tmp_path / f"{name}.jsonl", corpus)

    def call(line, code=0):
        ended, out, err = run_command(monkeypatch, capsys, *line.split())
        assert ended == code, err
        return SimpleNamespace(out=out, err=err)

    return call


def test_a_list_given_twice_is_joined(command):
    line = "evaluate people.jsonl --methods random,position --methods=position,chronological"
    report = json.loads(command(f"{line} --format json --format json").out)
    assert list(report["methods"]) == ["random", "position", "chronological"]


def test_lists_are_joined_in_a_study_s_commands_too(command):
    command("import study.db people.jsonl")
    line = "run study.db --methods random --methods position --grade random --grade position"
    assert "made 20 orders" in command(line).out
    assert {type(each) for each in typer.main.get_command(app).commands.values()} == {
        RepeatsCommand
    }


def test_files_of_orderings_all_count(command, tmp_path):
    ids = sorted(TOPICS[0].sentence_ids)
    for name, order in (("up", ids), ("down", ids[::-1])):
        (tmp_path / f"{name}.csv").write_text(f"topic,system,order\nt0,{name},{' '.join(order)}")
    line = "evaluate people.jsonl --methods none --orderings up.csv --orderings down.csv"
    methods = json.loads(command(f"{line} --format json").out)["methods"]
    assert {name: found["kendall"] for name, found in methods.items()} == {"up": -1, "down": 1}


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("order people.jsonl --seed 1 --seed 2", "--seed takes one value, but was given '1', '2'"),
        ("order people.jsonl --method random --method ranker", "--method takes one value"),
        ("order people.jsonl --method context --set w=0.1 --set w=0.2", "w takes one value"),
        ("train people.jsonl -o a.json --output b.json", "--output takes one value"),
        ("rounds study.db --references --no-references", "--no-references, not both"),
    ],
)
def test_two_values_for_one_option_are_refused(command, line, says):
    assert says in command(line, code=2).err


def write_inputs(folder):
    files = {
        "duc/docs/d061j/AP310302-0001": (
            f"<DOC>\n<DOCNO> AP310302-0001 </DOCNO>\n<TEXT>\n{ARTICLE}\n</TEXT>\n</DOC>\n"
        ),
        "duc/sums/d061jb/50": (
            f'<SUM\nDOCSET="d061"\nTYPE="MULTI"\nSIZE="50"\nSUMMARIZER="B">\n{SUMMARY}\n</SUM>'
        ),
        "news/pier/2031-03-02 post.txt": ARTICLE,
        "news/pier/summary.txt": SUMMARY,
        "rows.csv": "text,other,reference\nA gale hit.,It shut.,1\nIt shut.,A gale hit.,2\n",
    }
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def write_orders(command, path, reading):
    """In the reference's order, if the reading has one."""
    topic = json.loads(command(f"convert {reading}").out)
    listed = [{"order": [sentence["id"] for sentence in topic["sentences"]]}]
    order = (topic.get("references") or listed)[0]["order"]
    path.write_text(json.dumps({"topic": topic["id"], "system": "mine", "order": order}))


@pytest.mark.parametrize(
    "readings",
    [
        ("duc", "duc --mapped"),
        ("news", "news --summary-is-reference"),
        ("news --summary-is-reference", "news --summary-is-reference --mapped"),
        ("rows.csv", "rows.csv --column other=text --column text="),
    ],
)
@pytest.mark.parametrize("step", [1, -1])
def test_orders_of_another_reading_are_refused(command, tmp_path, readings, step):
    made, scored = readings[::step]
    write_inputs(tmp_path)
    write_orders(command, tmp_path / "other.jsonl", made)
    write_orders(command, tmp_path / "same.jsonl", scored)
    command(f"import study.db {scored}")
    assert "is of other sentences" in command("import study.db --orderings other.jsonl", 2).err
    assert "Imported 1 ordering" in command("import study.db --orderings same.jsonl").out
    if scored != "news":  # which has no reference to score against
        line = f"evaluate {scored} --methods none --format json --orderings"
        assert "same options, such as --mapped" in command(f"{line} other.jsonl", 2).err
        assert json.loads(command(f"{line} same.jsonl").out)["methods"]["mine"]["kendall"] == 1


@pytest.mark.parametrize(
    ("origin", "kendall", "part", "says"),
    [
        ("both.jsonl", -1, "", "not pooled: 10 model-labelled references."),
        ("both.jsonl --origin model", 1, "model", "The references are model-labelled."),
        ("both.jsonl --origin all", 1, "all", "pooled, as asked: 10 of 20 are model-labelled."),
        ("models.jsonl", 1, "model", "The references are model-labelled."),
        ("people.jsonl --origin model", -1, "", "No reference is model-labelled"),
    ],
)
def test_evaluate_says_whose_references_count(command, origin, kendall, part, says):
    line = f"evaluate {origin} --methods chronological"
    report = json.loads(command(f"{line} --format json").out)
    assert report["methods"]["chronological"]["kendall"] == kendall
    assert report["signature"].partition("|origin:")[2].partition("|")[0] == part
    assert says in report["notes"][0]
    assert says in next(csv.DictReader(io.StringIO(command(f"{line} --format csv").out)))["notice"]
    assert says in command(f"{line} --format latex").out.replace("{}", "")
    assert says in command(line).err


def test_learners_are_taught_by_people_alone(command):
    line = "evaluate people.jsonl --methods experts --format json --train"
    people, both, models = (
        json.loads(command(f"{line} {name}.jsonl").out) for name in ("people", "both", "models")
    )
    assert (both["methods"], both["signature"]) == (people["methods"], people["signature"])
    assert both["methods"] != models["methods"]
    assert "|origin:human|train-origin:model|" in models["signature"]
    assert "The training references are model-labelled." in models["notes"]


def test_a_study_s_run_is_taught_by_people_alone():
    assert Plan(["experts"]).design(BOTH).corpus == PEOPLE


def test_train_pools_no_files(command, tmp_path):
    def weights(arguments):
        said = command(f"train {arguments} -o out.json").err
        return json.loads((tmp_path / "out.json").read_text()), said

    found, said = weights("people.jsonl models.jsonl")
    assert found == weights("people.jsonl")[0]
    assert "not pooled: 10 model-labelled references" in said
    assert weights("both.jsonl --origin all")[0]["signature"].endswith("|origin:all")


def test_load_references_pools_only_when_asked(tmp_path):
    path = write_corpus(tmp_path / "both.jsonl", BOTH)
    person, model = BOTH.reference_orders(TOPICS[0])
    for asked, expected, says in (
        ({}, [person], "not pooled"),
        ({"origin": "model"}, [model], "model-labelled|not pooled"),
        ({"origin": "all"}, [person, model], "pooled, as asked"),
    ):
        with pytest.warns(UserWarning, match=says):
            assert sentorder.load_references(path, **asked)["t0"] == expected
    with pytest.raises(sentorder.SentorderError, match="choose from 'human', 'model', 'all'"):
        sentorder.load_references(path, origin="robot")
