"""A study's results, kept for as long as the study does not change."""

import threading
from collections.abc import Callable
from functools import lru_cache, partial
from typing import TypeAlias

from sentorder.report.results import Results
from sentorder.report.selection import Selection
from sentorder.store.db.database import Database
from sentorder.store.material import material, material_stamp

ResultsOf: TypeAlias = Callable[[Selection], Results]
_latest: dict[str, ResultsOf] = {}
_reading = threading.Lock()


def current_results(db: Database, wanted: str = "") -> tuple[str, ResultsOf]:
    """With their stamp. Those of the `wanted` stamp are given for as long as they are kept."""
    with _reading:
        # Stamped first, so that a change in between costs a second reading, and is never missed.
        stamp = wanted if wanted in _latest else material_stamp(db)
        if stamp not in _latest:
            _latest.clear()
            _latest[stamp] = lru_cache(maxsize=6)(partial(Results, material(db)))
        return stamp, _latest[stamp]
