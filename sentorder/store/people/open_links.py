"""Links for a room or a crowd: whoever opens one joins as a new person, up to a cap."""

import itertools
import re
from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select, true

from sentorder.errors import InputError, NotAllowed
from sentorder.store.db.database import Database
from sentorder.store.db.schema import admissions, links, now, open_links, people, roles, tasks
from sentorder.store.kinds import kinds_for
from sentorder.store.people.accounts import (
    add_person,
    find_people,
    hashed,
    holder_of,
    new_secret,
    new_token,
)
from sentorder.store.people.roles import Origin, Person, Role

LARGEST_CAP = 100_000
RETURN_IT = "Please return your submission on Prolific."
NO_TOKEN = "none-"  # starts the hash of a link that came with a bundle
_ARRIVALS_PER_PLACE = 10  # a bound on what a leaked Prolific link lets in
_IDENTIFIER = re.compile(r"[A-Za-z0-9_-]{1,64}")


@dataclass(frozen=True)
class OpenLink:
    """A `dead` one came with a bundle, and has no address."""

    id: int
    roles: frozenset[Role]
    cap: int
    joined: int
    for_prolific: bool
    completion_code: str
    closed: bool
    finished: int
    dead: bool

    @property
    def taken(self) -> int:
        """Prolific sends another in place of whoever gives up, and does not tell us of it."""
        return self.finished if self.for_prolific else self.joined

    @property
    def is_full(self) -> bool:
        return self.taken >= self.cap or self.joined >= _ARRIVALS_PER_PLACE * self.cap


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
    return db.read(_find_links, true())


def _find_links(connection: Connection, which: ColumnElement[bool]) -> list[OpenLink]:
    link = open_links.c
    joined = select(func.count()).where(admissions.c.open_link_id == link.id)
    finished = joined.join_from(admissions, people).where(
        admissions.c.finished_at.is_not(None), people.c.exclusion.is_(None)
    )
    query = select(
        *link["id", "roles", "cap"],
        joined.scalar_subquery(),
        *link["for_prolific", "completion_code"],
        link.closed_at.is_not(None),
        finished.scalar_subquery(),
        link.token_hash.startswith(NO_TOKEN),
    )
    rows = connection.execute(query.where(which).order_by("id"))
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
        if all(link.dead for link in _find_links(connection, open_links.c.id == link_id)):
            raise InputError(f"the study has no link {link_id} that can be opened; make a new one")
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
    """Someone whose worker id or cookie is known stays the same person, and gains the roles.

    An id is no secret, so it lets a browser go on with the work, but not see what another did.
    """
    with db.writing() as connection:
        if not (found := _find_links(connection, open_links.c.token_hash == hashed(token))):
            raise NotAllowed("This link does not open this study. It may be cut short.")
        (link,) = found
        if (link.for_prolific or worker_id) and not _IDENTIFIER.fullmatch(worker_id):
            raise NotAllowed(
                "This link came without your Prolific ID. Open the study from Prolific again."
            )
        person, holder = _returning(connection, worker_id, cookie), holder_of(connection, cookie)
        # The last admission says which code is due, so an earlier one is made the last again.
        leaving = admissions.delete().filter_by(
            open_link_id=link.id, person_id=person and person.id
        )
        kept = admissions.c["person_id", "open_link_id", "created_at", "finished_at"]
        if person and (before := connection.execute(leaving.returning(*kept)).mappings().first()):
            connection.execute(admissions.insert(), dict(before))
        else:
            if link.closed or link.is_full:
                state = "takes no more people" if link.closed else "is full"
                advice = f" {RETURN_IT}" * link.for_prolific
                raise NotAllowed(f"This study {state}. Thank you for your interest.{advice}")
            person = person or _newcomer(connection, worker_id)
            connection.execute(
                admissions.insert().values(person_id=person.id, open_link_id=link.id)
            )
            for role in link.roles - person.roles:
                connection.execute(roles.insert().values(person_id=person.id, role=role))
        if not holder or holder.id != person.id:
            cookie = new_token(connection, person, for_one_browser=bool(worker_id))
        return Entry(cookie, link.roles)


class Engagement(NamedTuple):
    """What a person came for by an open link. Skips alone have not `earned` the code."""

    admission: int
    roles: frozenset[Role]
    completion_code: str
    for_prolific: bool
    earned: bool
    only_skipped: bool


def engagement(connection: Connection, person: Person, role: Role) -> Engagement | None:
    """By the last link for this role that admitted them."""
    admission = admissions.c.id.label("admission"), admissions.c.created_at.label("since")
    query = select(open_links, *admission).join(admissions)
    mine = query.where(admissions.c.person_id == person.id).order_by(admissions.c.id.desc())
    link = next((row for row in connection.execute(mine).all() if role in row.roles), None)
    if link is None:
        return None
    kinds = [kind.name for kind in kinds_for(link.roles)]
    theirs = select(*tasks.c["item_id", "decided_at"]).filter_by(person_id=person.id)
    ended = connection.execute(
        theirs.where(tasks.c.kind.in_(kinds), tasks.c.ended_at >= link.since)
    ).all()
    # The pool may have run dry during their practice.
    counting = [task for task in ended if task.item_id] or ended
    earned = any(task.decided_at for task in counting)
    offered = frozenset(map(Role, link.roles))
    terms = link.completion_code, link.for_prolific
    return Engagement(link.admission, offered, *terms, earned, bool(ended) and not earned)


def mark_finished(connection: Connection, came: Engagement) -> None:
    unfinished = admissions.update().filter_by(id=came.admission, finished_at=None)
    connection.execute(unfinished.values(finished_at=now()))


def _returning(connection: Connection, worker_id: str, cookie: str) -> Person | None:
    holder = select(links.c.person_id).filter_by(token_hash=hashed(cookie))
    known = find_people(connection, people.c.id.in_(holder))
    if any(Role.OWNER in person.roles for person in known):
        raise NotAllowed(
            "This browser is signed in as the study's owner. Try the link in a private window."
        )
    theirs = select(links.c.revoked_at)
    if worker_id:
        known = find_people(connection, people.c.worker_id == worker_id)
    else:
        theirs = theirs.filter_by(token_hash=hashed(cookie))
    if not known:
        return None
    if (ends := connection.scalars(theirs.filter_by(person_id=known[0].id)).all()) and all(ends):
        raise NotAllowed("The study's owner has ended your access to this study.")
    return known[0]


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
