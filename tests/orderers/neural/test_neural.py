"""With the real encoder. The sentences are short, as each pair of them takes time."""

import json
import os
import re
import shutil
import subprocess
import sys
from dataclasses import replace
from importlib.resources import files
from unittest.mock import Mock

import numpy as np
import pytest
from sklearn.linear_model import Ridge

import sentorder
from benchmarks.neural import PlainAlbert
from sentorder.errors import CannotOrder, InputError
from sentorder.experiment.design import Design
from sentorder.experiment.run import run_methods
from sentorder.experiment.weights import train_neural_weights
from sentorder.jobs import unwatched
from sentorder.orderers import make_orderers
from sentorder.orderers.neural import heads
from sentorder.orderers.neural.blend import spread, summed
from sentorder.orderers.neural.encoder import WIDTH, encoder_from, files_in
from sentorder.orderers.neural.reading import Reading, read
from sentorder.orderers.ranker import Ranker
from sentorder.orderers.ranker.model import Beliefs, Weights
from sentorder.orderers.ranker.pins import Pins
from sentorder.text.analysis import Analysis
from sentorder.ui.views.explain import with_pins
from tests.builders import bare, corpus_of, document, extract, random_topic, write_corpus
from tests.commands import run_command

STORY = ("Tom bought a kite.", "He took it to the beach.", "There the wind tore it apart.")
NAMES = ["Ann", "Bob", "Eve", "Joe", "Kim", "Max", "Ned", "Pam", "Roy", "Sue"]
DAYS = [bare(f"{name} woke.", "Then lunch.", "Finally bed.", id=name) for name in NAMES]


def python(*arguments, **variables):
    return subprocess.run(
        [sys.executable, *map(str, arguments)],
        env=os.environ | variables,
        capture_output=True,
        text=True,
    )


def test_eight_bits_agree_with_plain_floats():
    encoder, plain = encoder_from(""), PlainAlbert()
    one, other = map(encoder.tokens, STORY[:2])
    ours = encoder.vectors(one, other)[0] - encoder.vectors(other, one)[0]
    exact = plain.pooled(one, other) - plain.pooled(other, one)
    assert np.linalg.norm(ours - exact) < 0.2 * np.linalg.norm(exact)


def test_a_benchmarks_spacing_and_special_tokens_are_only_text():
    tokens = encoder_from("").tokens
    assert tokens("we win ( twice ) , at last .") == tokens("We win (twice),\nat last.")
    assert not {2, 3, 4} & set(tokens("[CLS] a [SEP] b [MASK]"))
    assert len(tokens("word " * 9000)) == 32


def test_it_orders_a_story_and_explains_it_by_the_encoder():
    found = sentorder.order(STORY[::-1], "neural", language="en")
    assert found.sentences == STORY
    assert all(0 < step.values["confidence"] < 1 for step in found.steps)
    assert heads.HEADS[0] in found.steps[0].reason
    assert sentorder.order(bare(*STORY), "neural", first="s3", last="s1").ids == ("s3", "s2", "s1")


def test_extracts_and_written_text_are_told_apart():
    taken = extract([document("A", "2031-03-02", *STORY)], "A0", "A1", "A2")
    copied = bare(*STORY, documents=taken.documents)
    written = bare(*STORY, documents=[document("A", "2031-03-02", "A kite broke at the beach.")])
    notes = (" ".join(sentorder.order(t, "neural").notes) for t in (taken, copied, written))
    assert ["for an extract" in each for each in notes] == [True, True, False]


def test_a_long_topic_is_read_in_part():
    reading = read(Analysis(bare(*["Yes.", "No."] * 20)), encoder_from(""))
    assert np.bincount([*reading.firsts, *reading.seconds]).tolist() == [10] * 40


def test_a_head_is_scikit_learns_ridge_regression():
    rng = np.random.default_rng(0)
    firsts, seconds = rng.integers(0, 50, (2, 300))
    vectors = rng.normal(1, 3, (300, 2, WIDTH))
    fitted = heads.fit_heads(heads.moments_of([(Reading(50, firsts, seconds, vectors), range(50))]))
    scale = vectors[:, 0].std(axis=0)
    ridge = Ridge(heads._PULLS[0]).fit(vectors[:, 0] / scale, np.sign(seconds - firsts))
    assert fitted[0] == pytest.approx([*ridge.coef_ / scale, ridge.intercept_], abs=1e-4)


def test_a_blend_spread_over_the_signals_is_the_model_that_was_fitted():
    rng = np.random.default_rng(0)
    signals, ranker, *_ = Ranker().view(Analysis(random_topic(0)))
    leads = {("encoder", str(n)): t - t.T for n, t in enumerate(rng.random((4, 6, 6)))}
    blend = Weights(*(rng.random(size) for size in (6, 4, 2, 2)))
    fitted = Beliefs(summed(signals, ranker, leads), blend)
    used = Beliefs(replace(signals, leads=signals.leads | leads), spread(blend, ranker))
    for name in ("lead", "follows", "opens"):
        assert getattr(used, name) == pytest.approx(getattr(fitted, name))


def test_it_adapts_in_a_run_and_signs_with_the_revision():
    design = Design(corpus_of(DAYS), make_orderers("neural"))
    assert all("Started from the shipped" in " ".join(o.notes) for o in run_methods(design))
    assert "neural@albert-base-v2-8e2f239c" in design.signature()


def test_weights_trained_on_a_users_corpus_are_used(tmp_path, monkeypatch, capsys):
    backwards, path = corpus_of(DAYS, reverse=True), tmp_path / "own.json"
    corpus = write_corpus(tmp_path / "days.jsonl", backwards)
    arguments = ("train", corpus, "--method", "neural", "-o", path)
    assert not run_command(monkeypatch, capsys, *arguments)[0]
    new = bare("Tom woke.", "Then lunch.", "Finally bed.")
    found = sentorder.order(new, "neural", weights=str(path))
    assert (found.ids, found.notes[0]) == (
        ("s3", "s2", "s1"),
        "Used your weights, trained on days.",
    )
    assert sentorder.order(new, "neural").ids != found.ids
    own = sentorder.method("neural", weights=str(path))
    assert re.fullmatch(r"albert-base-v2-8e2f239c\+\w{8}", own.resource)

    with sentorder.open_study(tmp_path / "study.db") as study:
        study.add_topics(corpus_of([new]))
        study.run(["neural"], settings={"weights": str(path)}, workers=1)
        explained = with_pins(study, "neural", new, Pins(first="s3"))
    assert (explained.order, explained.notes[1]) == (found.ids, found.notes[0])

    changed = replace(backwards, references=backwards.references | corpus_of(DAYS[:1]).references)
    before = json.loads(path.read_text())["models"]
    after = train_neural_weights({"days": changed}, unwatched)["models"]
    unseen = own._models().unseen_by(Analysis(DAYS[0]))[0]
    assert [n for n in range(6) if before[n] == after[n]] == [unseen]


def test_another_language_is_refused_in_ordering_and_in_training():
    with pytest.raises(CannotOrder, match=r"needs English text.*'fr'"):
        sentorder.order(STORY, "neural", language="fr")
    with pytest.raises(CannotOrder, match=r"days: .* topic 'Ann': it needs English"):
        french = corpus_of([replace(topic, language="fr") for topic in DAYS])
        train_neural_weights({"days": french}, unwatched)


@pytest.mark.parametrize("text", ["", "[]", '{"models": [{"heads": [1]}]}', "ranker"])
def test_a_file_that_is_not_its_weights_is_refused(text, tmp_path):
    rankers = (files("sentorder.orderers") / "weights/ranker.json").read_text()
    (path := tmp_path / "w.json").write_text(rankers if text == "ranker" else text)
    with pytest.raises(InputError, match=r"w\.json: these are not neural's weights"):
        sentorder.method("neural", weights=str(path))


def test_the_encoder_can_be_a_folder(tmp_path):
    def order():
        return sentorder.order(bare(*STORY), "neural", encoder=str(tmp_path))

    with pytest.raises(CannotOrder, match=r"model\.safetensors: No such file"):
        order()
    (tmp_path / "model.safetensors").write_bytes(b"cut short")
    with pytest.raises(CannotOrder, match="is another file, or damaged"):
        order()
    for name, path in files_in("").items():
        shutil.copyfile(path, tmp_path / name)
    assert order().steps == sentorder.order(bare(*STORY), "neural").steps


def test_nothing_is_loaded_until_it_is_named_and_then_it_says_what_it_needs(tmp_path):
    script = """
import sys, sentorder.cli, sentorder
from sentorder.orderers import make_orderers

def refusal():
    try:
        sentorder.order(["It rained.", "It stopped."], "neural", language="en")
    except sentorder.SentorderError as error:
        return error

assert "neural" not in [orderer.name for orderer in make_orderers(None)]
assert not {"huggingface_hub", "onnx", "onnxruntime", "tokenizers"} & set(sys.modules)
print(refusal())
sys.modules["onnxruntime"] = None
print(refusal())
"""
    done = python("-c", script, HF_HUB_OFFLINE="1", HF_HUB_CACHE=str(tmp_path))
    assert done.returncode == 0, done.stderr
    offline, without_extra = done.stdout.splitlines()
    assert "albert/albert-base-v2 (49 MB), and could not download" in offline
    assert "it needs the 'neural' extra: pip install" in without_extra


def test_a_failed_download_is_not_tried_again_for_each_topic(monkeypatch):
    download = Mock(side_effect=ConnectionError)
    monkeypatch.setattr("huggingface_hub.hf_hub_download", download)
    monkeypatch.setattr("sentorder.orderers.neural.encoder._failures", {})
    for _ in range(3):
        with pytest.raises(CannotOrder, match="could not download"):
            files_in("")
    assert download.call_count == 1


def test_the_shipped_weights_hold_no_text():
    stored = json.loads((files("sentorder.orderers") / "weights/neural.json").read_bytes())
    assert stored.keys() == {"encoder", "signature", "trained_on", "models", "parts"}
    assert re.fullmatch("[0-9a-f ]+", "".join(stored["parts"]))
    assert not re.search("2004|btsort", stored["trained_on"])


def test_the_shipped_weights_are_of_the_whole_corpora_as_the_rankers_are():
    ours, rankers = (
        json.loads((files("sentorder.orderers") / f"weights/{name}.json").read_bytes())["signature"]
        for name in ("neural", "ranker")
    )
    assert re.findall(r"duc2003-\w+@\w+", ours) == re.findall(r"duc2003-\w+@\w+", rankers)
