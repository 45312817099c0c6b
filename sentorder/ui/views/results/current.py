"""The study's results, kept for as long as the study does not change."""

import threading
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import lru_cache, partial

from sentorder.errors import StorageError
from sentorder.report.results import Results
from sentorder.report.sections.plots import scatters
from sentorder.report.selection import Selection
from sentorder.store.db.database import Study
from sentorder.store.material import material, material_stamp
from sentorder.store.people.roles import OPERATOR, Person

_latest: dict[Hashable, Callable[[Selection], Results]] = {}
_reading = threading.Lock()


def current_results(study: Study, owner: Person) -> Callable[[Selection], Results]:
    """A function that gives any part of the study as it is now."""
    # Stamped first, so that a change in between costs a second reading, and is never missed.
    stamp = material_stamp(study, owner)
    with _reading:
        if stamp not in _latest:
            _latest.clear()
            _latest[stamp] = lru_cache(maxsize=4)(partial(Results, material(study, owner)))
        return _latest[stamp]


def prepare_results(study: Study) -> None:
    """As the server starts, since finding the groups reads every article."""
    with suppress(StorageError):  # the page will say so
        scatters(current_results(study, OPERATOR)(Selection()))
