"""Cosine similarity between bags of content words."""

from collections.abc import Sequence
from typing import Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray
from scipy import sparse

Matrix: TypeAlias = NDArray[np.float64]
Weighting: TypeAlias = Literal["binary", "counts", "tfidf"]

# Equal similarities must compare equal whatever the order of summation.
DECIMALS = 12


def unit_vectors(bags: Sequence[Sequence[str]], weighting: Weighting) -> sparse.csr_array:
    """One row of length 1 per bag, or of zeros for an empty one. IDF is over these bags."""
    vocabulary: dict[str, int] = {}
    columns = [vocabulary.setdefault(word, len(vocabulary)) for bag in bags for word in bag]
    rows = np.repeat(np.arange(len(bags)), [len(bag) for bag in bags])
    shape = (len(bags), max(1, len(vocabulary)))
    vectors = sparse.csr_array((np.ones(len(columns)), (rows, columns)), shape=shape)
    if weighting == "binary":
        vectors.data[:] = 1
    elif weighting == "tfidf":
        frequency = np.bincount(vectors.indices, minlength=shape[1])
        vectors.data *= (np.log((1 + len(bags)) / (1 + frequency)) + 1)[vectors.indices]
    lengths = np.sqrt(vectors.power(2).sum(axis=1))
    vectors.data /= np.repeat(lengths, np.diff(vectors.indptr))
    return vectors


def cosines(left: sparse.csr_array, right: sparse.csr_array) -> Matrix:
    return np.asarray((left @ right.T).toarray().round(DECIMALS))
