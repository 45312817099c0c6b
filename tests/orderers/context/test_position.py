from dataclasses import replace

import pytest

from sentorder.errors import CannotOrder
from sentorder.orderers.context.position import Position
from sentorder.text.analysis import Analysis
from sentorder.topic import Sentence, Topic
from tests.builders import bare, document, extract

LATE = document("A", "2031-03-05", "Crews came.", "Pumps ran.", "Schools opened.")
EARLY = document("B", "2031-03-02", "Rivers rose.", "Roads shut.", "Farms flooded.")


def order(topic, seed=0):
    return Position().order(Analysis(topic), seed)


def test_the_place_decides_and_then_the_date():
    ordering = order(extract([LATE, EARLY], "A0", "A1", "B1", "B2"))
    assert ordering.ids == ("A0", "B1", "A1", "B2")
    assert [step.values["place in the document"] for step in ordering.steps] == [1, 2, 2, 3]
    assert ordering.steps[1].reason == "Sentence 2 of B (2031-03-02)."
    assert ordering.notes == ()


def test_the_same_place_on_the_same_day_is_drawn():
    topic = extract([replace(LATE, date=EARLY.date), EARLY], "A0", "B0")
    assert {order(topic, seed).ids for seed in range(20)} == {("A0", "B0"), ("B0", "A0")}


def test_a_missing_date_is_noted_only_where_it_matters():
    documents = [LATE, replace(EARLY, date=None)]
    tied = order(extract(documents, "A0", "B0"))
    assert tied.ids == ("A0", "B0")
    assert "without a date" in tied.notes[0]
    assert order(extract(documents, "A1", "B0")).notes == ()


def test_an_index_is_enough_and_unknown_places_come_last():
    sentences = [
        Sentence("stray", "Cats purr."),
        Sentence("somewhere", "Dogs bark.", "B"),
        Sentence("ninth", "Owls hoot.", "A", 8),
    ]
    ordering = order(Topic("t", sentences, [replace(d, sentences=()) for d in (LATE, EARLY)]))
    assert ordering.ids == ("ninth", "somewhere", "stray")
    assert len(ordering.notes) == 2


def test_it_says_what_it_needs():
    with pytest.raises(CannotOrder, match="it needs source documents"):
        order(bare("Cats purr.", "Dogs bark."))
    sentences = [Sentence("a", "Cats purr.", "A"), Sentence("b", "Dogs bark.", "B")]
    with pytest.raises(CannotOrder, match="where the sentences stand"):
        order(Topic("t", sentences, [LATE, EARLY]))
