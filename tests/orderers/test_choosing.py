"""Variants, names, and plain sentences."""

import pickle

import numpy as np
import pandas as pd
import pytest

import sentorder
from sentorder import SentorderError, method
from sentorder.orderers import METHODS, OWN_NAMES, make_orderers
from sentorder.orderers.functions import plugin_class
from tests.builders import bare, random_topic

TOPIC = random_topic(0)
TEXTS = ["The match was off.", "It rained all day.", "Then they went home.", "A match was planned."]


def as_given(topic, rng):
    return topic.sentence_ids


def names(methods, settings=None):
    return [orderer.name for orderer in make_orderers(methods, settings)]


def test_a_variant_has_one_name_however_it_is_given():
    same = [
        "context(theta=0.2;w=0.5)",
        "context( w = 0.50; theta=.2 )",
        method("context", w=np.float64(0.5), theta="0.2"),
        method(method("context(theta=0.2)"), w=0.5),
    ]
    assert names(same) == ["context(theta=0.2;w=0.5)"]
    assert names("context, context(theta=0.3),context(w=1)") == ["context", "context(w=1.0)"]
    assert names(None) == list(METHODS) and names(as_given) == ["as_given"]


def test_shared_settings_rename_nothing_and_yield_to_a_methods_own():
    chosen = ["context", "context(theta=0.2)", method("context", name="usual", theta=0.3), "random"]
    assert {o.name: o.settings for o in make_orderers(chosen, {"theta": "0.4", "w": 0.1})} == {
        "context": {"theta": 0.4, "w": 0.1},
        "context(theta=0.2)": {"theta": 0.2, "w": 0.1},
        "usual": {"theta": 0.3, "w": 0.1},
        "random": {},
    }


@pytest.mark.parametrize("base", ["random", "topical", "agglomerative", "ranker", as_given])
def test_a_variant_draws_as_its_method_does(base):
    renamed = sentorder.order(TOPIC, method(base, name="other"))
    assert (renamed.method, renamed.ids) == ("other", sentorder.order(TOPIC, base).ids)


@pytest.mark.parametrize(
    ("chosen", "says"),
    [
        ([method("random", name="a"), method("position", name="a")], "two different methods"),
        ([as_given, method("random", name="as_given")], "two different methods"),
        ("context(theta=0.2,w=0.5)", r"as in context\(theta=0.2;w=0.5\)"),
        ("context(theta)", "no method is called"),
        ("context(theta=0.2;theta=0.4)", "given twice"),
        ("context(teta=0.2)", "'teta'; the settings are theta, w"),
        ("context(theta=nan)", "from 0 to 1"),
        ([lambda topic, rng: []], "has no name"),
        ([lambda topic: []], r"function\(topic, rng\)"),
        ([7], "7 is neither"),
        ("", "no method is chosen"),
    ],
)
def test_a_bad_choice_is_refused(chosen, says):
    with pytest.raises(SentorderError, match=says):
        make_orderers(chosen)


@pytest.mark.parametrize("base", ["context(w=0.1)", as_given])
def test_a_name_cannot_be_sentorders_own_or_break_a_list(base):
    for name in [*OWN_NAMES, "context(w=0.2)", "", " a", "a,b", "a|b", "a\nb", 3]:
        with pytest.raises(SentorderError, match="name"):
            method(base, name=name)


def test_a_function_cannot_pass_for_a_built_in():
    def position(topic, rng):
        return topic.sentence_ids

    with pytest.raises(SentorderError, match="'position' is one of sentorder's own names"):
        make_orderers([position])
    assert names(method(position, name="mine")) == ["mine"]


def test_a_renamed_plugin_survives_pickle():
    plugin = method(plugin_class("theirs", "nowhere:order", "theirs-1")(), name="ours")
    copy = pickle.loads(pickle.dumps(plugin))
    assert (copy, copy.name, copy.resource) == (plugin, "ours", "theirs-1")


@pytest.mark.parametrize("chosen", ["ranker", "random", as_given])
def test_plain_sentences_are_a_topic_whose_listing_order_changes_nothing(chosen):
    expected = sentorder.order(bare(*TEXTS), chosen)
    assert sentorder.order(TEXTS, chosen, language="en").ids == expected.ids
    for given in (tuple(TEXTS[::-1]), pd.Series(TEXTS, index=[9, 3, 5, 1]).sort_index()):
        assert sentorder.order(given, chosen, language="en").sentences == expected.sentences


def test_the_language_is_detected_unless_it_is_given():
    seen = []

    def spy(topic, rng):
        seen.append(topic.language)
        return topic.sentence_ids

    japanese = ["きのうは雨が降った。", "試合は中止になった。"]
    assert "'ja' was detected" in sentorder.order(japanese, spy).notes[0]
    assert not sentorder.order(japanese, spy, language="zh").notes
    sentorder.order(TOPIC, spy, language="pt_BR")
    assert seen == ["ja", "zh", "pt-BR"]


@pytest.mark.parametrize(
    ("given", "options", "says"),
    [
        ("It rained. It stopped.", {}, "a list of sentences.*not one str"),
        (pd.DataFrame({"a": TEXTS, "b": TEXTS}), {}, "not one DataFrame"),
        (pd.Series(["It rained.", None]), {}, "s2 is of the type float"),
        ([TOPIC], {}, r"one Topic such as load\(path\)\[0\]"),
        ([], {}, "no sentences"),
        (["It rained.", " "], {"language": "en"}, "'s2' has no text"),
        (TEXTS * 200, {}, "at most 500"),
        (TEXTS, {"language": "English"}, "not a language code"),
        (TOPIC, {"seed": 1.5}, "seed: .* integer"),
        (TOPIC, {"langauge": "en"}, "'langauge'"),
    ],
)
def test_what_cannot_be_ordered_is_refused(given, options, says):
    with pytest.raises(SentorderError, match=says):
        sentorder.order(given, **options)


def test_numpys_integer_is_the_same_seed():
    assert sentorder.order(TOPIC, "random", np.int64(4)) == sentorder.order(TOPIC, "random", 4)
