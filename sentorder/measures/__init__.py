"""The registry of measures. Every page, table, plot and export takes its measures from here."""

import logging
import re
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any, TypeAlias

from sentorder.errors import InputError
from sentorder.measures.base import Measure, Measures
from sentorder.measures.field import FIELD
from sentorder.measures.own import check_name, measure, plugin_measure
from sentorder.measures.papers import CONTINUITY, KENDALL, SPEARMAN
from sentorder.measures.reference_free import REFERENCE_FREE
from sentorder.topic import repeated
from sentorder.wording import listed

Choice: TypeAlias = str | Measure
ALL, DEFAULT = "all", "default"
PAPERS = {each.name: each for each in (KENDALL, SPEARMAN, CONTINUITY)}
MEASURES = PAPERS | {each.name: each for each in (*FIELD, *REFERENCE_FREE)}


def is_built_in(name: str) -> bool:
    taken = (word for each in MEASURES.values() for word in (each.name, each.label))
    stem = re.sub("_(pooled|chance|low|high)$", "", name.casefold())  # as in a table's columns
    return stem in map(str.casefold, taken)


@cache
def _plugins() -> dict[str, EntryPoint]:
    """Each is loaded only when it is chosen."""
    found: dict[str, EntryPoint] = {}
    for entry in sorted(entry_points(group="sentorder.measures"), key=lambda entry: entry.name):
        try:
            if is_built_in(check_name(entry.name)) or entry.name in found:
                raise InputError(f"the name {entry.name!r} is taken")
            found[entry.name] = entry
        except InputError as error:
            logging.getLogger(__name__).warning("%s is left out: %s", entry.value, error)
    return found


def offered(given: Measures | None = None) -> dict[str, str]:
    """Every measure's label by its name. `given` are a study's own."""
    known = {name: each.label for name, each in MEASURES.items()}
    return known | {name: name for name in (*_plugins(), *(given or ()))}


def choices(named: str | Measure | Callable[..., Any] | Iterable[Any]) -> tuple[Choice, ...]:
    """What a user named: one or several names or functions, or names between commas."""
    if isinstance(named, str):
        return tuple(name.strip() for name in named.split(",") if name.strip())
    if isinstance(named, Iterable):
        return tuple(one for each in named for one in choices(each))
    # A copy, so that no figure from an earlier call is kept: the function may have state.
    own = replace(named) if isinstance(named, Measure) else measure(named)
    if is_built_in(own.name):
        raise InputError(
            f"{own.name!r} is one of sentorder's own names; call the measure otherwise"
        )
    return (own,)


def chosen(
    wanted: Iterable[Choice], default: Measures = PAPERS, given: Measures | None = None
) -> dict[str, Measure]:
    """In the order asked for. Methods are ranked by the first that has a value."""
    known = offered(given := given or {})
    sets: dict[Choice, Iterable[str]] = {ALL: known, DEFAULT: default}
    each_once = dict.fromkeys(one for each in wanted for one in sets.get(each, [each]))
    if unknown := [each for each in each_once if isinstance(each, str) and each not in known]:
        raise InputError(
            f"no measure is called {listed(unknown)}; choose from {', '.join(known)}, or {ALL}"
        )
    at_hand = {**MEASURES, **given}
    found = [
        at_hand.get(each) or plugin_measure(_plugins()[each]) if isinstance(each, str) else each
        for each in each_once
    ]
    if twice := repeated(word for each in found for word in {each.name, each.label}):
        raise InputError(f"two different measures are called {listed(twice)}; rename one")
    return {each.name: each for each in found}
