"""A user's own function as a method."""

import threading
import traceback
from functools import partial

import pytest

import sentorder
from sentorder import SentorderError, method
from sentorder.errors import CannotOrder
from sentorder.experiment import run
from sentorder.experiment.design import Design
from sentorder.orderers import make_orderers
from sentorder.orderers.code_hash import code_hash
from sentorder.orderers.functions import plugin_class
from tests.builders import corpus_of, random_topic

TOPIC = random_topic(0)
CORPUS = corpus_of([TOPIC, random_topic(1)])


def as_given(topic, rng, step=1):
    return topic.sentence_ids[::step]


def test_it_gets_the_topic_that_it_would_as_a_plugin():
    plugin = plugin_class("as_given", f"{__name__}:as_given", "mine-1")()
    assert sentorder.order(TOPIC, as_given) == sentorder.order(TOPIC, plugin)


def test_its_further_parameters_are_its_settings():
    backwards = sentorder.order(TOPIC, method(as_given, step=-1))
    assert backwards.method == "as_given(step=-1)"
    assert backwards.ids == sentorder.order(TOPIC, as_given).ids[::-1]
    assert backwards.ids == sentorder.order(TOPIC, as_given, step=-1).ids
    for settings, says in (({"stpe": 1}, "the settings are step"), ({"step": [1]}, "a number")):
        with pytest.raises(SentorderError, match=says):
            method(as_given, **settings)


@pytest.mark.parametrize("error", [KeyError("x"), CannotOrder("x"), SystemExit(1)], ids=repr)
def test_its_error_is_raised_as_it_is(error):
    def faulty(topic, rng):
        raise error

    orderers = make_orderers(["random", faulty])
    for call in (
        partial(sentorder.order, TOPIC, faulty),
        partial(run.run_methods, Design(CORPUS, orderers)),
    ):
        with pytest.raises(type(error)) as raised:
            call()
        assert raised.value is error and "In faulty, topic 't0'" in error.__notes__
        assert "faulty" in [frame.name for frame in traceback.extract_tb(raised.tb)]


@pytest.mark.parametrize(
    ("answer", "says"),
    [
        (lambda topic: None, "returned NoneType"),
        (lambda topic: set(topic.sentence_ids), "returned set"),
        (lambda topic: topic.sentences, "holds Sentence"),
        (lambda topic: [topic.sentence_ids], "holds tuple"),
        (lambda topic: ["s1", *topic.sentence_ids[:-1]], "repeats 's1' and leaves out 's6'"),
    ],
)
def test_an_answer_that_is_no_order_is_refused(answer, says):
    orderers = [method(lambda topic, rng: answer(topic), name="mine")]
    with pytest.raises(SentorderError, match=f"mine, topic 't0': .*{says}"):
        run.run_methods(Design(CORPUS, orderers))


def test_what_does_not_pickle_stays_here_unless_workers_are_asked_for(monkeypatch):
    lock = threading.Lock()

    def locked(topic, rng):
        with lock:
            return topic.sentence_ids

    monkeypatch.setattr(run, "_ORDERS_WORTH_A_PROCESS", 0)
    assert all(outcome.order for outcome in run.run_methods(Design(CORPUS, [method(locked)])))
    with pytest.raises(SentorderError, match=r"only one.*pickle"):
        run.run_methods(Design(CORPUS, [method(locked)], workers=2))


def test_a_closure_and_its_error_travel_to_workers_and_back():
    class Unready(Exception):
        def __init__(self, *, code):
            super().__init__(f"code {code}")

    def mine(topic, rng, code=0):
        if code:
            raise Unready(code=code)
        return rng.permutation(topic.sentence_ids)

    here = run.run_methods(Design(CORPUS, [method(mine)]))
    assert run.run_methods(Design(CORPUS, [method(mine)], workers=2)) == here
    with pytest.raises(Unready, match="code 7") as raised:
        run.run_methods(Design(CORPUS, [method(mine, code=7)], workers=2))
    assert "in mine" in "".join(traceback.format_exception(raised.value))


NOTEBOOK = """
LIMIT, text, calls = 1, "unrelated", []
def helper(s): return len(s.text) + 2
def make(scale):
    def mine(topic, rng, power=3):
        calls.append(mine)
        return sorted(topic.sentences, key=lambda s: helper(s) * scale ** power > LIMIT)
    return mine
function = make(4)
"""


def hash_of(source):
    exec(source, names := {})
    return code_hash(names["function"])


def test_the_hash_follows_the_code_and_nothing_else():
    edits = [("= 1,", "= 9,"), ("+ 2", "- 2"), ("=3", "=9"), ("(4)", "(9)"), ("sorted", "min")]
    edits += [("s.text", "s.id"), ("", "")]
    assert len({hash_of(NOTEBOOK.replace(*edit)) for edit in edits}) == len(edits)
    for edit in [("unrelated", "other"), ("[]", "[0]"), ("\n", "  # moved\n\n")]:
        assert hash_of(NOTEBOOK.replace(*edit)) == hash_of(NOTEBOOK)


def test_the_hash_looks_into_partials_and_objects():
    class Model:
        def __init__(self, step):
            self.step, self.again = step, self.__call__

        def __call__(self, topic, rng):
            return as_given(topic, rng, self.step)

    callables = [partial(as_given, step=1), partial(as_given, step=-1), Model(1), Model(-1)]
    assert len(set(map(code_hash, callables))) == len(callables)
    assert code_hash(Model(1)) == code_hash(callables[2])
