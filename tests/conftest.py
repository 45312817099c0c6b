import gc
import itertools
from html import escape

import pytest
from pytest_timeout import get_env_settings

from sentorder.report.render import document
from sentorder.store.db.database import Database
from tests.postgresql import Postgres


def pytest_collection_finish():
    """The libraries stay for good, and searching them for garbage slows every test."""
    gc.freeze()
    gc.set_threshold(50_000)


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
        with request.getfixturevalue("postgres").lending() as lend:
            yield lend
    else:
        numbers = itertools.count()
        yield lambda: str(tmp_path / f"study{next(numbers)}.db")


@pytest.fixture
def undrawn_charts(monkeypatch):
    """Each picture is its chart's specification, which tells two apart just as well."""
    opening = '<svg xmlns="http://www.w3.org/2000/svg">'
    monkeypatch.setattr(document, "chart_svg", lambda spec: f"{opening}{escape(str(spec))}</svg>")
    monkeypatch.setattr(
        document,
        "printed_files",
        lambda charts: {f"charts/{n}.svg": str(each).encode() for n, each in enumerate(charts)},
    )


@pytest.fixture
def study(tmp_path):
    with Database(tmp_path / "study.db", create=True) as opened:
        yield opened
