"""A study's results, kept for as long as the study does not change."""

import threading
from collections.abc import Callable, Hashable
from functools import lru_cache, partial

from sentorder.report.results import Results
from sentorder.report.selection import Selection
from sentorder.store.db.database import Database
from sentorder.store.material import material, material_stamp

_latest: dict[Hashable, Callable[[Selection], Results]] = {}
_reading = threading.Lock()


def current_results(db: Database) -> Callable[[Selection], Results]:
    # Stamped first, so that a change in between costs a second reading, and is never missed.
    stamp = material_stamp(db)
    with _reading:
        if stamp not in _latest:
            _latest.clear()
            _latest[stamp] = lru_cache(maxsize=4)(partial(Results, material(db)))
        return _latest[stamp]
