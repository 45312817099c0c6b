import pytest

import sentorder
from tests.builders import corpus_of, random_topic


@pytest.fixture
def owner(new_location):
    """With six topics, each with one reference, which is chronological."""
    with sentorder.open_study(new_location()) as opened:
        opened.add_topics(corpus_of([random_topic(seed) for seed in range(6)]))
        yield opened


@pytest.fixture(autouse=True)
def _undrawn(undrawn_charts):
    """Drawing is most of an export's time, and `tests/report` covers it."""
