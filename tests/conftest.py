import itertools

import pytest
from pytest_timeout import get_env_settings

from sentorder.store.db.database import Database
from tests.postgresql import Postgres


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_teardown(item):
    """A failure ends a test's time limit, so its clean-up gets one of its own."""
    item.ihook.pytest_timeout_cancel_timer(item=item)
    if (settings := get_env_settings(item.config)).timeout:
        item.ihook.pytest_timeout_set_timer(item=item, settings=settings)


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def new_location(request, tmp_path):
    """Gives places for new studies; a test that uses it runs on both kinds of database."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database
    numbers = itertools.count()
    return lambda: str(tmp_path / f"study{next(numbers)}.db")


@pytest.fixture
def study(tmp_path):
    with Database(tmp_path / "study.db", create=True) as opened:
        yield opened
