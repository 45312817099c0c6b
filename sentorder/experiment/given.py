"""Orderings that other systems made, as outcomes like any method's."""

from collections.abc import Sequence

from sentorder.experiment.outcome import Outcome
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.judgements.orderings import read_orderings
from sentorder.formats.sources import Given
from sentorder.orderers import OWN_NAMES
from sentorder.topic import Topic, digest


def given_outcomes(
    given: Given, topics: Sequence[Topic], choices: Choices
) -> tuple[list[Outcome], list[str]]:
    """With the notes on what was assumed."""
    rows = read_orderings(given, topics, OWN_NAMES, log := Log(choices))
    return [Outcome(*row) for row in rows], list(map(str, log.notes))


def given_signature(outcomes: Sequence[Outcome]) -> str:
    return f"imported:{digest(sorted((o.method, o.topic, o.order) for o in outcomes))[:10]}"
