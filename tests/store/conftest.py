import pytest
from sqlalchemy import true

from sentorder.store.db.database import Database
from sentorder.store.db.schema import items
from sentorder.store.kinds import TASK_KINDS
from sentorder.store.work.slots import number_wanted, recount


def counts(connection):
    each = connection.execute(items.select().order_by("id")).all()
    return each, [number_wanted(connection, kind) for kind in TASK_KINDS.values()]


@pytest.fixture
def study(new_location):
    with Database(new_location(), create=True) as opened:
        yield opened
        # Whatever a test did, the running counts must be those that a fresh count gives.
        with opened.backend.writing() as connection:
            kept = counts(connection)
            recount(connection, true())
            assert counts(connection) == kept


@pytest.fixture(autouse=True)
def _undrawn(undrawn_charts):
    """Drawing is most of an export's time, and `tests/report` covers it."""
