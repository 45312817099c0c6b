"""Who may do what. Every study call checks here, whatever the page has checked."""

from dataclasses import dataclass
from enum import StrEnum

from sqlalchemy import Connection, bindparam, exists, select

from sentorder.errors import NotAllowed
from sentorder.store.db.schema import links, roles


class Role(StrEnum):
    OWNER = "owner"
    ANNOTATOR = "annotator"
    JUDGE = "judge"


INVITABLE = {
    "annotator": (Role.ANNOTATOR,),
    "judge": (Role.JUDGE,),
    "both": (Role.ANNOTATOR, Role.JUDGE),
}


class Origin(StrEnum):
    INVITED = "invited"
    CROWD = "crowd"  # joined by an open link
    FILE = "file"  # named by an imported reference
    MODEL = "model"  # a language model, in the demo
    VISITOR = "visitor"  # whoever tries the demo

    @property
    def kind(self) -> str:
        """`human`, however they came, or else `model` or `visitor`."""
        return self.value if self in (Origin.MODEL, Origin.VISITOR) else "human"


@dataclass(frozen=True)
class Person:
    """`link` is the link that they signed in with, if any; `exclusion`, why they do not count."""

    id: int
    name: str
    roles: frozenset[Role]
    origin: Origin
    link: int | None = None
    exclusion: str | None = None
    worker_id: str | None = None


# Whoever can open the study's file already has every power over it.
OPERATOR = Person(0, "command line", frozenset({Role.OWNER}), Origin.INVITED)
_STANDING = select(
    exists().where(links.c.id == bindparam("link"), links.c.revoked_at.is_not(None)),
    exists().where(roles.c.person_id == bindparam("person"), roles.c.role == bindparam("role")),
)


def require(connection: Connection, person: Person, role: Role) -> None:
    """Asks the database, not `person`, so that a revoked link stops working at once."""
    if person is OPERATOR and role is Role.OWNER:
        return
    asked = {"link": person.link, "person": person.id, "role": role}
    revoked, has_role = connection.execute(_STANDING, asked).one()
    if revoked:
        raise NotAllowed(
            "This link has been revoked or replaced. Ask the study's owner for a new one."
        )
    if not has_role:
        audience = "owner" if role is Role.OWNER else f"{role}s"
        raise NotAllowed(f"This is for the study's {audience} only.")
