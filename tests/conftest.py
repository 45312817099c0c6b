import pytest

from sentorder.study.database import Study


@pytest.fixture
def study(tmp_path):
    with Study(tmp_path / "study.db", create=True) as opened:
        yield opened
