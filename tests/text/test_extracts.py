import random

import numpy as np
import pytest
from sklearn.feature_extraction.text import TfidfVectorizer

from sentorder.text.extracts import RELEVANCE, nearest_sources, suggested_extract
from sentorder.text.words import analyzer_for
from tests.builders import WORDS, document, random_topic

FLOOD = "The river flooded the town and closed the bridge."
DOCUMENTS = [
    document("B", "2031-03-03", FLOOD.replace("the", "The"), "Schools reopened as repair ended."),
    document(
        "A", "2031-03-02", "River Flood Closes Town Bridge", FLOOD, "The river.",
        "the river flood in the town " * 20 + "ended.",
    ),
]  # fmt: skip


def test_flawed_sentences_come_last_and_a_copy_never():
    chosen = suggested_extract(DOCUMENTS, "en", 99)
    assert chosen[:2] == [("A", 1), ("B", 1)]
    assert sorted(chosen[2:]) == [("A", 0), ("A", 2), ("A", 3)]
    assert suggested_extract(DOCUMENTS, "en", 2) == chosen[:2]


def test_nothing_to_choose():
    assert suggested_extract([], "en", 3) == suggested_extract(DOCUMENTS, "en", 0) == []
    assert suggested_extract([document("A", None, " ", "It is.")], "en", 3) == [("A", 1)]


def test_against_the_formula_in_plain_loops():
    rng = random.Random(0)
    texts = [f"The {' '.join(rng.choices(WORDS, k=8))}." for _ in range(30)]
    words = analyzer_for("en").content_words
    vectors = TfidfVectorizer(analyzer=words).fit_transform(texts).toarray()
    query = vectors.mean(axis=0) / np.linalg.norm(vectors.mean(axis=0))
    chosen = []

    def marginal(n):
        repeated = max((vectors[n] @ vectors[other] for other in chosen), default=0)
        return RELEVANCE * vectors[n] @ query - (1 - RELEVANCE) * repeated

    for _ in range(8):
        chosen.append(max(set(range(30)) - set(chosen), key=marginal))
    assert suggested_extract([document("A", None, *texts)], "en", 8) == [("A", n) for n in chosen]


@pytest.mark.parametrize("seed", range(5))
def test_the_listing_of_documents_does_not_matter(seed):
    documents = [*random_topic(seed).documents, *(document(name, None, FLOOD) for name in "XY")]
    assert suggested_extract(documents, "en", 99) == suggested_extract(documents[::-1], "en", 99)


def test_nearest_sources():
    texts = ["The schools are open again.", "Nothing alike.", " ", FLOOD, FLOOD]
    expected = [("B", 1), None, None, ("A", 1), ("A", 1)]
    assert nearest_sources(texts, DOCUMENTS, "en") == expected
    assert nearest_sources(texts, DOCUMENTS[::-1], "en") == expected
    assert nearest_sources(texts, [], "en") == [None] * 5
    assert nearest_sources([], DOCUMENTS, "en") == []
