"""Orderings that other systems made, as outcomes like any method's."""

from collections.abc import Mapping, Sequence

from sentorder.experiment.outcome import Outcome
from sentorder.formats.drafts import Log
from sentorder.formats.judgements.orderings import parse_orderings
from sentorder.orderers import OWN_NAMES
from sentorder.topic import Topic, digest


def given_outcomes(files: Mapping[str, bytes], topics: Sequence[Topic], log: Log) -> list[Outcome]:
    rows = parse_orderings(files, topics, OWN_NAMES, log.choices.encoding, log.notes)
    return [Outcome(*given) for given in rows]


def given_signature(outcomes: Sequence[Outcome]) -> str:
    return f"imported:{digest(sorted((o.method, o.topic, o.order) for o in outcomes))[:10]}"
