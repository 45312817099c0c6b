"""Choosing source sentences: an extract to start from, and the sources of a written summary."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import regex
from scipy import sparse

from sentorder.text.analysis import Analysis
from sentorder.text.similarity import DECIMALS, unit_vectors
from sentorder.text.words import analyzer_for
from sentorder.topic import Document, Sentence, Topic, digest

RELEVANCE = 0.7  # Carbonell and Goldstein's lambda; the rest of the weight goes to novelty
_FEWEST_WORDS, _MOST_WORDS = 4, 40  # content words
_ENDS_WELL = regex.compile(r"""(?r)[\p{Sentence_Terminal}|][\p{Pe}\p{Pf}\p{Pi}"'\s]*""")
_STARTS_BADLY = regex.compile(r"\W*\p{Ll}(?!\p{Lu})")


class _Source(NamedTuple):
    text: str
    document: str
    line: int


def suggested_extract(
    documents: Sequence[Document], language: str, size: int
) -> list[tuple[str, int]]:
    """Up to `size` places, (document id, index), in the sequence in which they were chosen.

    Maximal marginal relevance (Carbonell and Goldstein 1998), with the centroid as the query.
    """
    sources = _sources(documents)
    if not sources:
        return []
    content_words = analyzer_for(language).content_words
    bags = [content_words(source.text) for source in sources]
    flaws = [_flaws(source.text, bag) for source, bag in zip(sources, bags, strict=True)]
    wordings = [_wording(source.text) for source in sources]
    chosen = _by_marginal_relevance(unit_vectors(bags, "tfidf"), flaws, wordings, size)
    return [(sources[number].document, sources[number].line) for number in chosen]


def nearest_sources(
    texts: Sequence[str], documents: Sequence[Document], language: str
) -> list[tuple[str, int] | None]:
    """Each text's own place, or else that of the most similar source sentence by TF-IDF cosine.

    None for a text that is not there and shares no content word with any sentence.
    """
    sentences = tuple(Sentence(str(n), text) for n, text in enumerate(texts) if text.strip())
    if not sentences:
        return [None] * len(texts)
    analysis = Analysis(Topic("summary", sentences, tuple(documents), language))
    found = {
        sentence.id: (analysis.documents[place.document].id, place.line)
        for sentence, place in zip(analysis.sentences, analysis.places, strict=True)
        if place is not None
    }
    return [found.get(str(number)) for number in range(len(texts))]


def _sources(documents: Sequence[Document]) -> list[_Source]:
    """Earliest first, then by content: ties fall to this order, never to that of the listing."""
    ordered = sorted(documents, key=lambda d: (not d.date, str(d.date), digest(d.sentences), d.id))
    return [
        _Source(text, document.id, line)
        for document in ordered
        for line, text in enumerate(document.sentences)
        if text.strip()
    ]


def _flaws(text: str, words: Sequence[str]) -> int:
    """In how many ways it looks like a headline, a fragment or a run-on."""
    odd_length = not _FEWEST_WORDS <= len(words) <= _MOST_WORDS
    odd_case = text.isupper() and len(regex.findall(r"\p{Lu}", text)) > len(text) / 2
    return sum(
        [odd_length, odd_case or bool(_STARTS_BADLY.match(text)), not _ENDS_WELL.match(text)]
    )


def _wording(text: str) -> str:
    """The same for copies that differ only in case, spacing, punctuation or encoding."""
    return "".join(regex.findall(r"\w", unicodedata.normalize("NFKC", text).casefold()))


def _by_marginal_relevance(
    vectors: sparse.csr_array, flaws: Sequence[int], wordings: Sequence[str], size: int
) -> list[int]:
    centroid = vectors.sum(axis=0)
    relevance = vectors @ centroid / (np.linalg.norm(centroid) or 1)
    # The formula spans 1 at most, so a flawed sentence comes after all the sound ones.
    merit = RELEVANCE * relevance - 2 * np.array(flaws)
    redundancy = np.zeros(len(flaws))
    groups = np.array(wordings, dtype=object)
    chosen: list[int] = []
    while len(chosen) < size and np.isfinite(merit).any():
        best = int((merit - (1 - RELEVANCE) * redundancy).round(DECIMALS).argmax())
        chosen.append(best)
        merit[groups == wordings[best]] = -np.inf
        redundancy = np.maximum(redundancy, vectors @ vectors[[best]].toarray()[0])
    return chosen
