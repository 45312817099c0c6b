"""Measures that read the text, and need no reference."""

from collections.abc import Callable, Sequence
from functools import lru_cache

import numpy as np

from sentorder.errors import UndefinedError
from sentorder.measures.base import Ids, Measure
from sentorder.orderers.ranker.evidence import evidence_in, signals_of
from sentorder.orderers.ranker.model import JOINS_WORTH, OPENING_WORTH, Beliefs
from sentorder.orderers.ranker.search import Scores
from sentorder.orderers.ranker.shipped import shipped
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import cosines, unit_vectors
from sentorder.topic import Topic


def _cohesion(analysis: Analysis) -> Scores:
    """The mean over neighbours of the first paper's similarity: the cosine of content words."""
    n, vectors = len(analysis), unit_vectors(analysis.words, "binary")
    alike = cosines(vectors, vectors) * (1 - np.eye(n))
    return Scores(np.zeros((n, n)), alike / (n - 1), np.zeros(n), np.zeros(n))


def _rankers(analysis: Analysis) -> Scores:
    """What its search maximises, under shipped weights that have not seen the topic."""
    if len(shipped().parts_with(analysis)) > 1:
        raise UndefinedError("every set of weights was trained on some of the topic's documents")
    weights = shipped().models[shipped().unseen_by(analysis)[0]][evidence_in(analysis)]
    scores = Beliefs(signals_of(analysis), weights).scores()
    return Scores(*(table / (1 + JOINS_WORTH + OPENING_WORTH) for table in scores))


def _summed(name: str, label: str, tables: Callable[[Analysis], Scores], method: str) -> Measure:
    """A measure that adds up what an order's pairs, joins and opening are worth."""

    @lru_cache(maxsize=20_000)
    def worth(topic: Topic) -> tuple[Scores, dict[str, int]]:
        analysis = Analysis(topic)
        return tables(analysis), analysis.numbers

    def value(topic: Topic, order: Ids, _references: Sequence[Ids]) -> float:
        scores, numbers = worth(topic)
        return scores.of([numbers[sentence] for sentence in order])

    return Measure(
        name,
        label,
        value,
        needs_references=False,
        chance=lambda topic: worth(topic)[0].mean,
        maximised_by=method,
        reads_words=True,
        range=(0, 1),
        fills_range=False,
    )


REFERENCE_FREE = (
    _summed("cohesion", "Cohesion", _cohesion, "topical"),
    _summed("ranker_score", "Ranker’s score", _rankers, "ranker"),
)
