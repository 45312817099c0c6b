"""A person, how they came to the study, and the roles that say what they may do."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from sentorder.errors import InputError


class Role(StrEnum):
    OWNER = "owner"
    ANNOTATOR = "annotator"
    JUDGE = "judge"

    @property
    def audience(self) -> str:
        return self.value if self is Role.OWNER else f"{self}s"


INVITABLE = {
    "annotator": (Role.ANNOTATOR,),
    "judge": (Role.JUDGE,),
    "both": (Role.ANNOTATOR, Role.JUDGE),
}


def roles_called(name: str) -> tuple[Role, ...]:
    if name not in INVITABLE:
        raise InputError("choose a role: annotator, judge or both")
    return INVITABLE[name]


class Origin(StrEnum):
    INVITED = "invited"
    CROWD = "crowd"  # joined by an open link
    FILE = "file"  # named by an imported reference
    MODEL = "model"  # a language model, in the demo
    VISITOR = "visitor"  # whoever tries the demo

    @property
    def signs_in(self) -> bool:
        return self in (Origin.INVITED, Origin.CROWD)

    @property
    def kind(self) -> str:
        """`human`, however they came, or else `model` or `visitor`."""
        return self.value if self in (Origin.MODEL, Origin.VISITOR) else "human"


@dataclass(frozen=True)
class Person:
    """`exclusion` is why they do not count. `link` is the link that they signed in with, if any.

    If that was made for one `browser`, it opens only the answers that were given there.
    A language that is in neither `reads` nor `cannot_read` is still to be asked about.
    """

    id: int
    name: str
    roles: frozenset[Role]
    origin: Origin
    link: int | None = None
    exclusion: str | None = None
    worker_id: str | None = None
    browser: str | None = None
    reads: frozenset[str] = frozenset()
    cannot_read: frozenset[str] = frozenset()


_STEMS = {
    frozenset({Role.JUDGE}): "Judge",
    frozenset({Role.ANNOTATOR}): "Annotator",
    frozenset(): "Annotator",  # of an imported reference
}


def pseudonyms(people: Iterable[Person]) -> dict[Person, str]:
    """A person keeps their number as the study grows. A model needs no other name."""
    return {
        person: person.name
        if person.origin is Origin.MODEL or person.roles == {Role.OWNER}
        else f"{_STEMS.get(person.roles, 'Participant')} {person.id - 1}"
        for person in people
    }
