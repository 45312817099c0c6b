"""Orderings that other systems made, as outcomes like any method's."""

from collections.abc import Mapping, Sequence

from sentorder.experiment.outcome import Outcome
from sentorder.experiment.tables import CHANCE
from sentorder.formats.drafts import Log
from sentorder.formats.judgements.orderings import parse_orderings
from sentorder.orderers import METHODS
from sentorder.topic import Topic, digest

# What stands among the methods in tables and plots. No imported system may take these names.
HUMAN = "human reference"
MODEL = "model reference"
YOURS = "your order"


def given_outcomes(files: Mapping[str, bytes], topics: Sequence[Topic], log: Log) -> list[Outcome]:
    taken = {*METHODS, HUMAN, MODEL, YOURS, CHANCE}
    rows = parse_orderings(files, topics, taken, log.choices.encoding, log.notes)
    return [Outcome(*given) for given in rows]


def given_signature(outcomes: Sequence[Outcome]) -> str:
    return f"imported:{digest(sorted((o.method, o.topic, o.order) for o in outcomes))[:10]}"
