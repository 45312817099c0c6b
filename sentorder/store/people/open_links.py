"""Links for a room or a crowd: whoever opens one joins as a new person, up to a cap."""

import itertools
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from sentorder.errors import InputError, NotAllowed
from sentorder.store.db.database import Database
from sentorder.store.db.schema import admissions, links, now, open_links, people, roles, tasks
from sentorder.store.kinds import kinds_for
from sentorder.store.people.accounts import add_person, find_people, hashed, new_secret, new_token
from sentorder.store.people.roles import Origin, Person, Role

LARGEST_CAP = 100_000
_IDENTIFIER = re.compile(r"[A-Za-z0-9_-]{1,64}")


@dataclass(frozen=True)
class OpenLink:
    id: int
    roles: frozenset[Role]
    cap: int
    joined: int
    for_prolific: bool
    completion_code: str
    closed: bool


def create_open_link(
    db: Database,
    given: Collection[Role],
    cap: int,
    *,
    for_prolific: bool = False,
    completion_code: str = "",
) -> str:
    """The token, which is stored only as a hash."""
    code = completion_code.strip()
    if (code or for_prolific) and not _IDENTIFIER.fullmatch(code):
        raise InputError("give a completion code of letters and digits, such as C1A2B3D4")
    token = new_secret()
    link = {"roles": sorted(given), "for_prolific": for_prolific, "completion_code": code}
    with db.writing() as connection:
        connection.execute(
            open_links.insert().values(token_hash=hashed(token), cap=_valid_cap(cap), **link)
        )
    return token


def list_open_links(db: Database) -> list[OpenLink]:
    link = open_links.c
    joined = select(func.count()).where(admissions.c.open_link_id == link.id).scalar_subquery()
    terms = link.for_prolific, link.completion_code, link.closed_at.is_not(None)
    with db.reading() as connection:
        rows = connection.execute(
            select(*link["id", "roles", "cap"], joined, *terms).order_by("id")
        )
        return [OpenLink(n, frozenset(map(Role, held)), *rest) for n, held, *rest in rows]


def change_open_link(
    db: Database,
    link_id: int,
    *,
    cap: int | None = None,
    is_open: bool | None = None,
) -> None:
    """Closing stops newcomers; those who have joined go on."""
    with db.writing() as connection:
        change = open_links.update().filter_by(id=link_id)
        if cap is not None:
            connection.execute(change.values(cap=_valid_cap(cap)))
        if is_open is not None:
            connection.execute(change.values(closed_at=None if is_open else now()))


class Entry(NamedTuple):
    """A personal token, and the roles that the link was for."""

    token: str
    roles: frozenset[Role]


def enter(db: Database, token: str, worker_id: str = "", cookie: str = "") -> Entry:
    """Someone whose worker id or cookie is known stays the same person, and gains the roles."""
    with db.writing() as connection:
        link = connection.execute(select(open_links).filter_by(token_hash=hashed(token))).first()
        if link is None:
            raise NotAllowed("This link does not open this study. It may be cut short.")
        if (link.for_prolific or worker_id) and not _IDENTIFIER.fullmatch(worker_id):
            raise NotAllowed(
                "This link came without your Prolific ID. Open the study from Prolific again."
            )
        offered = frozenset(map(Role, link.roles))
        person = _returning(connection, worker_id, cookie)
        admitted = list(
            connection.scalars(select(admissions.c.person_id).filter_by(open_link_id=link.id))
        )
        if person is None or person.id not in admitted:
            if link.closed_at or len(admitted) >= link.cap:
                state = "takes no more people" if link.closed_at else "is full"
                raise NotAllowed(f"This study {state}. Thank you for your interest.")
            cookie = cookie if person else ""
            person = person or _newcomer(connection, worker_id)
            connection.execute(
                admissions.insert().values(person_id=person.id, open_link_id=link.id)
            )
            for role in offered - person.roles:
                connection.execute(roles.insert().values(person_id=person.id, role=role))
        return Entry(cookie if cookie and not worker_id else new_token(connection, person), offered)


class Engagement(NamedTuple):
    """What a person came for by an open link. `begun` once they have ended a task of it."""

    roles: frozenset[Role]
    completion_code: str
    for_prolific: bool
    begun: bool


def engagement(connection: Connection, person: Person, role: Role) -> Engagement | None:
    """By the last link for this role that admitted them."""
    query = select(open_links, admissions.c.created_at.label("since")).join(admissions)
    mine = query.where(admissions.c.person_id == person.id).order_by(admissions.c.id.desc())
    link = next((row for row in connection.execute(mine).all() if role in row.roles), None)
    if link is None:
        return None
    kinds = [kind.name for kind in kinds_for(link.roles)]
    ended = select(tasks.c.id).where(
        tasks.c.person_id == person.id, tasks.c.kind.in_(kinds), tasks.c.ended_at >= link.since
    )
    begun = connection.scalar(ended.limit(1)) is not None
    return Engagement(
        frozenset(map(Role, link.roles)), link.completion_code, link.for_prolific, begun
    )


def _returning(connection: Connection, worker_id: str, cookie: str) -> Person | None:
    holder = select(links.c.person_id).filter_by(token_hash=hashed(cookie))
    known = find_people(connection, people.c.id.in_(holder))
    if any(Role.OWNER in person.roles for person in known):
        raise NotAllowed(
            "This browser is signed in as the study's owner. Try the link in a private window."
        )
    live = select(links.c.id).filter_by(revoked_at=None)
    if worker_id:
        known = find_people(connection, people.c.worker_id == worker_id)
    else:
        live = live.filter_by(token_hash=hashed(cookie))
    if known and connection.scalar(live.filter_by(person_id=known[0].id).limit(1)) is None:
        raise NotAllowed("The study's owner has ended your access to this study.")
    return known[0] if known else None


def _newcomer(connection: Connection, worker_id: str) -> Person:
    name = _free_name(connection, "Worker" if worker_id else "Guest")
    person = add_person(connection, name, (), Origin.CROWD)
    connection.execute(people.update().filter_by(id=person.id).values(worker_id=worker_id or None))
    return person


def _valid_cap(cap: int) -> int:
    if not 1 <= cap <= LARGEST_CAP:
        raise InputError(f"the cap is {cap}; it must be from 1 to {LARGEST_CAP:,} people")
    return cap


def _free_name(connection: Connection, stem: str) -> str:
    taken = set(connection.scalars(select(people.c.name).where(people.c.name.startswith(stem))))
    return next(name for n in itertools.count(1) if (name := f"{stem} {n}") not in taken)
