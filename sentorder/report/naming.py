"""What the owner calls the systems in a paper, and the order in which they stand there."""

import unicodedata
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from sentorder.errors import InputError
from sentorder.orderers import CHANCE, HUMAN, MODEL, SPREAD, YOURS
from sentorder.wording import CONTROL, listed

LONGEST_NAME = 60
_ALWAYS_THERE = (HUMAN, MODEL, YOURS, CHANCE, SPREAD)


def _as_read(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


@dataclass(frozen=True)
class Naming:
    """Both are by the systems' real names."""

    names: Mapping[str, str] = field(default_factory=dict)
    order: Sequence[str] = ()

    def arranged(self, systems: Iterable[str]) -> list[str]:
        """Those that have no place come last, as they were."""
        places = {system: place for place, system in enumerate(self.order)}
        return sorted(systems, key=lambda system: places.get(system, len(places)))

    def among(self, systems: Iterable[str]) -> dict[str, str]:
        """The display names. One that a later system has as its real name is told from it."""
        taken = {_as_read(s) for s in (*systems, *_ALWAYS_THERE) if s not in self.names}
        found = {}
        for system, name in self.names.items():
            while _as_read(name) in taken:
                name = f"{name} ({system})"
            taken.add(_as_read(name))
            found[system] = name
        return found

    def changed(
        self, systems: Collection[str], names: Mapping[str, str], order: Sequence[str] | None
    ) -> "Naming":
        """An empty name gives a system its own again."""
        if unknown := [s for s in (*names, *(order or ())) if s not in systems]:
            raise InputError(
                f"the study has no system {listed(unknown)}; it has {listed(systems, 30)}"
            )
        if order and (twice := [s for s in dict.fromkeys(order) if order.count(s) > 1]):
            raise InputError(f"the order has {listed(twice)} twice")
        given = {system: " ".join(name.split()) for system, name in names.items()}
        kept = {s: name for s, name in {**self.names, **given}.items() if name not in ("", s)}
        called = {system: kept.get(system, system) for system in (*systems, *_ALWAYS_THERE)}
        for system, name in ((system, called[system]) for system in given):
            if system in kept and len(name) > LONGEST_NAME:
                raise InputError(f"the name for {system!r} is over {LONGEST_NAME} characters long")
            if system in kept and CONTROL.search(name):
                raise InputError(f"the name for {system!r} has a character that cannot be printed")
            alike = [s for s, theirs in called.items() if _as_read(theirs) == _as_read(name)]
            if alike[1:] and not kept.keys().isdisjoint(alike):
                raise InputError(f"{listed(alike)} cannot share the name {name!r}")
        return Naming(kept, self.order if order is None else list(order))
