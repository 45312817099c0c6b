"""A threaded BLAS sums in an order that depends on the machine, and could tip a near tie."""

import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from typing import Any

from threadpoolctl import ThreadpoolController

_LOCK = threading.Lock()
_limit = ExitStack()
_holders = 0


@contextmanager
def one_blas_thread() -> Iterator[None]:
    """The limit is the whole process's, so of overlapping holders only the last may lift it."""
    global _holders
    with _LOCK:
        if not _holders:
            _limit.enter_context(_libraries().limit(limits=1))
        _holders += 1
    try:
        yield
    finally:
        with _LOCK:
            _holders -= 1
            if not _holders:
                _limit.close()


@cache
def _libraries() -> Any:
    # SciPy brings a BLAS of its own, and only a loaded library can be limited.
    import scipy.linalg  # noqa: F401

    return ThreadpoolController()
