"""A user's own measures: a function, a plugin, or scores that were worked out elsewhere."""

import inspect
import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache
from importlib.metadata import EntryPoint
from typing import Any

from pydantic import FiniteFloat

from sentorder.arguments import checked
from sentorder.errors import InputError, UndefinedError
from sentorder.measures.base import Ids, Measure
from sentorder.orderers.code_hash import code_hash
from sentorder.topic import Topic, digest

_NAME = re.compile(r"\w[\w .:+/@%()’-]{0,39}(?<! )")
# The columns and keys that stand beside the measures in tables, and the words for sets of them.
RESERVED = frozenset({
    "all", "chance", "current", "default", "grade", "grades", "group", "intervals", "is_reference",
    "left_out", "mean_grade", "mean_rank", "rank", "ranks",
    "method", "methods", "notice", "order", "outcome", "pooled",
    "references", "run", "signature", "system", "text", "topic", "topics",
})  # fmt: skip


def check_name(name: str) -> str:
    if not _NAME.fullmatch(name):
        raise InputError(
            f"{name[:60]!r} cannot name a measure; give up to 40 letters, digits, spaces or any of "
            "_ . : + / @ % ( ) -"
        )
    if name.casefold() in RESERVED:
        raise InputError(f"{name!r} is one of sentorder's own names; call the measure otherwise")
    return name


@checked
def measure(
    function: Callable[..., Any],
    *,
    name: str = "",
    label: str = "",
    range: tuple[FiniteFloat, FiniteFloat] | None = None,
    higher_is_better: bool = True,
    chance: FiniteFloat | None = None,
) -> Measure:
    """A `function(topic, order)`, or `function(topic, order, references)`, as a measure.

    `chance` is what a random order scores, if that is known; it saves calls of the function.
    """
    if not (name := name or getattr(function, "__name__", "<lambda>").replace("<lambda>", "")):
        raise InputError('a function has no name; give sentorder.measure(function, name="mine")')
    if range and not range[0] < range[1]:
        raise InputError(f"{name}: the range is {range}; give its lowest value, then its highest")
    if range and chance is not None and not range[0] <= chance <= range[1]:
        raise InputError(f"{name}: the chance level, {chance:g}, is outside the range")
    needs_references = _takes_references(function, name)

    def value(topic: Topic, order: Ids, references: Sequence[Ids]) -> Any:
        return function(topic, order, *[list(references)] * needs_references)

    return Measure(
        check_name(name),
        check_name(label or name),
        value,
        range,
        higher_is_better,
        needs_references,
        chance,
        resource=f"function-{code_hash(function)}",
    )


def _takes_references(function: Callable[..., Any], name: str) -> bool:
    signature = inspect.signature(function)
    for arguments in (("topic", "order"), ("topic", "order", "references")):
        try:
            signature.bind(*arguments)
        except TypeError:
            continue
        return any(
            name.startswith("ref") for name in (*arguments, *list(signature.parameters)[2:3])
        )
    raise InputError(f"{name}: a measure takes (topic, order), or (topic, order, references)")


@cache
def plugin_measure(entry: EntryPoint) -> Measure:
    """One that cannot be loaded gives no number, and says why."""
    package = f"{entry.dist.name}-{entry.dist.version}" if entry.dist else entry.module
    try:
        found = entry.load()
        found = found if isinstance(found, Measure) else measure(found, name=entry.name)
    except (Exception, SystemExit) as error:
        why = f"the plugin {entry.value} fails to load: {error!r}"

        def fail(*_: object) -> None:
            raise UndefinedError(why)

        found = Measure(entry.name, entry.name, fail, needs_references=False, chance=math.nan)
    label = entry.name if found.label == found.name else found.label
    return replace(found, name=entry.name, label=label, resource=package)


def given_measure(
    name: str, scores: Mapping[tuple[str, Ids], float], *, higher_is_better: bool | None
) -> Measure:
    """`scores` are by topic id and order. It cannot score a new order, nor so find chance."""

    def value(topic: Topic, order: Ids, _references: Sequence[Ids]) -> float:
        if (topic.id, order) not in scores:
            raise UndefinedError("no score was imported")
        return scores[topic.id, order]

    resource = f"scores-{digest(sorted(scores.items()))[:10]}"
    return Measure(name, name, value, None, higher_is_better, False, math.nan, resource=resource)
