import pytest

from sentorder.study.database import Study


@pytest.fixture
def study(new_location):
    with Study(new_location(), create=True) as opened:
        yield opened
