"""What one method made of one topic."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any

from sentorder.errors import CannotOrder
from sentorder.orderers.base import Edge, Orderer, Step
from sentorder.text.analysis import Analysis
from sentorder.wording import counted, listed


@dataclass(frozen=True)
class Outcome:
    """An order, or the reason that there is none.

    `started` holds, if asked for, the order that follows from each given first sentence.
    """

    topic: str
    method: str
    order: tuple[str, ...] | None
    failure: str = ""
    notes: tuple[str, ...] = ()
    steps: tuple[Step[str], ...] = ()
    edges: tuple[Edge[str], ...] = ()
    started: Mapping[str, tuple[str, ...]] = field(default_factory=dict)


def failure_of(error: Exception, method: str) -> str:
    """One method's bug must not cost the others' results, so it is logged and told as a failure."""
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
) -> Outcome:
    topic = analysis.topic.id
    try:
        found = orderer.order(analysis, seed)
        # Told what it chose anyway, a method would only draw its ties anew.
        started = {
            i: found.ids
            if i == found.ids[0]
            else orderer.order(analysis, seed, analysis.numbers[i]).ids
            for i in firsts
        }
    except Exception as error:
        return Outcome(topic, method, None, failure_of(error, method))
    return Outcome(
        topic, method, found.ids, "", notes + found.notes, found.steps, found.edges, started
    )


def outcome_remarks(outcomes: Iterable[Outcome]) -> list[str]:
    """A line for each distinct failure and note; methods with the same story share it."""
    stories = defaultdict(list)
    for outcome in outcomes:
        for told in [(False, outcome.failure), *((True, note) for note in outcome.notes)]:
            if told[1]:
                stories[outcome.method, *told].append(outcome.topic)
    tellers = defaultdict(list)
    for (method, is_note, text), topics in sorted(stories.items(), key=lambda story: story[0][1]):
        tellers[is_note, text, tuple(topics)].append(method)
    return [
        f"{', '.join(methods)}, {counted(len(topics), 'topic')}: {text}"
        if is_note
        else f"{', '.join(methods)} gave no order for {counted(len(topics), 'topic')} "
        f"({listed(topics, 3)}): {text}."
        for (is_note, text, topics), methods in tellers.items()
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
