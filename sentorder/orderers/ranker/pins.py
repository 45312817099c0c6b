"""What a user has fixed: a first sentence, a last, and sentences that stay together."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.wording import listed


class Layout(NamedTuple):
    """Runs of sentence numbers: those free to move, the first, and the last."""

    blocks: list[list[int]]
    head: list[int]
    tail: list[int]


@dataclass(frozen=True)
class Pins:
    """By sentence id. In each of `together`, every sentence directly follows the one before."""

    first: str | None = None
    last: str | None = None
    together: Sequence[Sequence[str]] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "together", tuple(map(_run, self.together)))

    def __bool__(self) -> bool:
        return self.first is not None or self.last is not None or bool(self.together)

    @property
    def joins(self) -> set[tuple[str, str]]:
        return {pair for run in self.together for pair in pairwise(run)}

    def layout(self, numbers: Mapping[str, int]) -> Layout:
        named = [self.first, self.last, *(name for run in self.together for name in run)]
        if unknown := [name for name in named if name is not None and name not in numbers]:
            raise InputError(f"there is no sentence {listed(dict.fromkeys(unknown))} to pin")
        runs = self._runs(list(numbers))
        head = next((run for run in runs if self.first in run), [])
        tail = next((run for run in runs if self.last in run), [])
        if head and head[0] != self.first:
            raise InputError(f"{self.first!r} cannot be first and also follow another sentence")
        if tail and tail[-1] != self.last:
            raise InputError(f"{self.last!r} cannot be last and also precede another sentence")
        if head and head is tail and len(runs) > 1:
            raise InputError("the pins leave no room between the first sentence and the last")
        free = [[numbers[name] for name in run] for run in runs if run not in (head, tail)]
        ends = ([numbers[name] for name in run] for run in (head, [] if tail is head else tail))
        return Layout(free, *ends)

    def _runs(self, names: Sequence[str]) -> list[list[str]]:
        following = dict(self.joins)
        if not len(self.joins) == len(following) == len(set(following.values())):
            raise InputError("a sentence is pinned to two different neighbours on one side")
        runs = [[name] for name in names if name not in following.values()]
        for run in runs:
            while run[-1] in following:
                run.append(following[run[-1]])
        if sum(map(len, runs)) < len(names):
            raise InputError("the sentences that are kept together form a circle")
        return runs


def _run(given: object) -> tuple[str, ...]:
    if isinstance(given, set | frozenset):
        raise InputError("a set has no order; to keep sentences together, give a list of ids")
    run = tuple(given) if isinstance(given, Iterable) and not isinstance(given, str) else ()
    if len(run) < 2:
        raise InputError("to keep sentences together, give two ids or more for each run")
    return run
