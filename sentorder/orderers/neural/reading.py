"""A topic's pairs of sentences, as the encoder reads them."""

from itertools import combinations
from typing import NamedTuple
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from sentorder.orderers.neural.encoder import Encoder, Tokens
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix

MOST_PARTNERS = 10  # so that time grows with the sentences, not with their square


class Reading(NamedTuple):
    """`vectors[n]` is of sentence `firsts[n]` followed by `seconds[n]`."""

    size: int
    firsts: NDArray[np.intp]
    seconds: NDArray[np.intp]
    vectors: Matrix


def read(analysis: Analysis, encoder: Encoder) -> Reading:
    tokens, size = [encoder.tokens(s.text) for s in analysis.sentences], len(analysis)
    pairs = [
        (i, j) if _is_read_first(tokens[i], tokens[j]) else (j, i)
        for i, j in combinations(range(size), 2)
        if min(j - i, size - (j - i)) <= MOST_PARTNERS // 2
    ]
    firsts, seconds = np.array(pairs).T
    vectors = np.array([encoder.vectors(tokens[i], tokens[j]) for i, j in pairs])
    return Reading(size, firsts, seconds, vectors)


def _is_read_first(one: Tokens, other: Tokens) -> bool:
    """A pair is read one way round only, which halves the time. A hash of both says which."""
    return (crc32(repr(sorted([one, other])).encode()) % 2 == 0) == (one < other)
