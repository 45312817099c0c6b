from dataclasses import replace

import numpy as np
import pytest

from sentorder.errors import CannotOrder, InputError
from sentorder.orderers.preferences.majority import Majority, precedence_counts
from sentorder.orderers.preferences.source_themes import themes_of
from sentorder.text.analysis import Analysis
from tests.builders import document, extract, numbered, random_topic

RAIN, ROAD, VOTE = "Rain fell.", "Roads shut.", "Mayors voted."


def topic_of(*texts, picks):
    documents = [document(name, None, *text) for name, text in zip("ABCDE", texts, strict=False)]
    return extract(documents, *picks.split())


DISPUTED = topic_of(
    [ROAD, RAIN], [RAIN, ROAD, VOTE], [RAIN, ROAD], [ROAD, VOTE], [RAIN, VOTE], picks="A0 A1 B2"
)


def test_the_majority_overrules_the_article_that_the_sentences_came_from():
    ordering = Majority().order(Analysis(DISPUTED))
    assert ordering.sentences == (RAIN, ROAD, VOTE)
    # Rain precedes road in B and C and vote in B and E, and follows road in A: 4 - 1.
    assert ordering.steps[0].values == {
        "lead": 3,
        "times before the rest": 4,
        "times after the rest": 1,
        "sentences in its theme": 4,
    }
    assert ordering.steps[1].values["lead"] == 2  # road before vote in B and D


def test_it_goes_on_from_a_given_sentence():
    analysis, numbers = numbered(DISPUTED)
    assert Majority().order(analysis, first=numbers("B2")[0]).sentences == (VOTE, RAIN, ROAD)


def test_the_cycle_of_section_3_1_1_is_cut_by_lot():
    analysis = Analysis(topic_of([RAIN, ROAD], [ROAD, VOTE], [VOTE, RAIN], picks="A0 B0 C0"))
    assert {Majority().order(analysis, seed).sentences for seed in range(30)} == {
        (RAIN, ROAD, VOTE),
        (ROAD, VOTE, RAIN),
        (VOTE, RAIN, ROAD),
    }


def test_themes_that_never_meet_are_noted():
    ordering = Majority().order(Analysis(topic_of([RAIN], [ROAD], picks="A0 B0")))
    assert ordering.notes == ("No article orders any two themes, so the order is random.",)


def test_a_source_sentence_joins_only_its_nearest_theme_and_only_if_near_enough():
    analysis, numbers = numbered(topic_of([RAIN, ROAD, "Rain fell on roads.", VOTE], picks="A0 A1"))
    rain, road = numbers("A0 A1")
    assert themes_of(analysis, 0.3)[rain] == [(0, 0), (0, 2)]
    assert themes_of(analysis, 0.3)[road] == [(0, 1)]
    assert themes_of(analysis, 0.95)[rain] == [(0, 0)]


@pytest.mark.parametrize("seed", range(3))
def test_the_counts_are_those_of_a_plain_loop(seed):
    themes = themes_of(Analysis(random_topic(seed)), 0.3)
    expected = np.zeros((6, 6))
    for i, j, text in np.ndindex(6, 6, 3):
        a, b = ([p.line for p in themes[n] if p.document == text] for n in (i, j))
        expected[i, j] += bool(a and b and min(a) < min(b))
    assert expected.any()
    assert (precedence_counts(themes, 3) == expected).all()


def test_it_needs_source_text():
    empty = [replace(d, sentences=()) for d in DISPUTED.documents]
    with pytest.raises(CannotOrder, match="needs the text"):
        Majority().order(Analysis(replace(DISPUTED, documents=empty)))


@pytest.mark.parametrize("value", [0, 1.1, float("nan")])
def test_a_senseless_similarity_is_refused(value):
    with pytest.raises(InputError, match="theme_similarity"):
        Majority(theme_similarity=value)
