"""What one method made of one topic."""

import logging
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sentorder.errors import CannotOrder
from sentorder.grouping import grouped
from sentorder.orderers.base import Edge, Orderer, Step
from sentorder.orderers.functions import UserFunction
from sentorder.text.analysis import Analysis
from sentorder.wording import counted, listed


@dataclass(frozen=True)
class Outcome:
    """An order, or the reason that there is none.

    `started` holds, if asked for, the order that follows from each given first sentence.
    `untrained` marks the order of a learner that had too few references, and used built-in weights.
    """

    topic: str
    method: str
    order: tuple[str, ...] | None
    failure: str = ""
    notes: tuple[str, ...] = ()
    steps: tuple[Step[str], ...] = ()
    edges: tuple[Edge[str], ...] = ()
    started: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    untrained: bool = False


def failure_of(error: Exception, method: str) -> str:
    """One method's bug must not cost the others' results, so it is logged as a failure."""
    if isinstance(error, CannotOrder):
        return str(error)
    logging.getLogger(__name__).error("%s crashed", method, exc_info=error)
    return f"it crashed with {error!r}"


def outcome_of(
    method: str,
    orderer: Orderer,
    analysis: Analysis,
    seed: int,
    firsts: Collection[str] = (),
    notes: tuple[str, ...] = (),
    untrained: bool = False,
) -> Outcome:
    """A failure is an outcome too, but for that of a user's own function, which is raised."""
    topic = analysis.topic.id
    try:
        found = orderer.order(analysis, seed)
        # Given what it chose anyway, a method would only draw its ties anew.
        started = {
            i: found.ids
            if i == found.ids[0]
            else orderer.order(analysis, seed, analysis.numbers[i]).ids
            for i in firsts
        }
    except Exception as error:
        if isinstance(orderer, UserFunction):
            raise
        return Outcome(topic, method, None, failure_of(error, method))
    notes += found.notes
    return Outcome(
        topic, method, found.ids, "", notes, found.steps, found.edges, started, untrained
    )


def outcome_remarks(outcomes: Iterable[Outcome]) -> list[str]:
    """A line for each failure, then each note; methods with it on the same topics share it."""
    outcomes = list(outcomes)
    said = [((False, o.failure, o.method), o.topic) for o in outcomes if o.failure]
    said += [((True, note, o.method), o.topic) for o in outcomes for note in o.notes if note]
    topics_of = grouped(said).items()
    methods_of = grouped(((kind, text, tuple(on)), by) for (kind, text, by), on in topics_of)
    return [
        f"{', '.join(methods)}, {counted(len(topics), 'topic')}: {text}"
        if is_note
        else f"{', '.join(methods)} gave no order for {counted(len(topics), 'topic')} "
        f"({listed(topics, 3)}): {text}."
        for (is_note, text, topics), methods in methods_of.items()
    ]


def trace_to_json(outcome: Outcome) -> dict[str, Any]:
    return {
        "steps": [[s.before, s.after, _rounded(s.values), s.reason] for s in outcome.steps],
        "edges": [
            [e.before, e.after, round(e.weight, 6), e.source, e.reason] for e in outcome.edges
        ],
    }


def trace_from_json(
    value: Mapping[str, Any],
) -> tuple[tuple[Step[str], ...], tuple[Edge[str], ...]]:
    steps = (Step(tuple(before), tuple(after), *rest) for before, after, *rest in value["steps"])
    return tuple(steps), tuple(Edge(*edge) for edge in value["edges"])


def _rounded(values: Mapping[str, float]) -> dict[str, float]:
    return {name: float(f"{value:.6g}") for name, value in values.items()}
