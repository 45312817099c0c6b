"""MinHash: recognising a document that a model has seen, without keeping its text."""

import hashlib
from functools import lru_cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from sentorder.topic import Topic, letters_of

_WINDOW = 40  # letters
_FACTORS = np.frombuffer(hashlib.shake_128(b"marks").digest(_WINDOW * 4 * 8), "<u8").reshape(-1, 4)


def document_marks(topic: Topic) -> frozenset[str]:
    """Hashes that recognise the topic's texts under other ids, splitting or small edits.

    A topic without source text is recognised by its extract.
    """
    texts = ["".join(document.sentences) for document in topic.documents if document.sentences]
    texts = texts or ["".join(sorted(sentence.text for sentence in topic.sentences))]
    return frozenset(mark for text in texts for mark in _min_hashes(text))


@lru_cache(maxsize=20_000)
def _min_hashes(text: str) -> tuple[str, ...]:
    """Texts with a share J of their windows in common share each mark with a chance of J^4."""
    letters = (letters_of(text) or text).ljust(_WINDOW).encode("utf-32-le", "replace")
    codes = np.frombuffer(letters, "<u4").astype(np.uint64)
    hashes = np.sort((sliding_window_view(codes, _WINDOW) @ _FACTORS).T)
    is_new = np.ones(hashes.shape, bool)
    is_new[:, 1:] = hashes[:, 1:] != hashes[:, :-1]
    smallest = (str(band[new][:4].tolist()) for band, new in zip(hashes, is_new, strict=True))
    return tuple(hashlib.sha256(each.encode()).hexdigest()[:12] for each in smallest)
