"""Links for a room or a crowd: whoever opens one joins as a new person, up to a cap."""

import itertools
import re
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from sentorder.errors import InputError, NotAllowed
from sentorder.study.database import Study
from sentorder.study.people import add_person, find_people, hashed, new_secret, new_token
from sentorder.study.permissions import Origin, Person, Role, require
from sentorder.study.schema import links, now, open_links, people

LARGEST_CAP = 100_000
WORKER_PARAMETER = "PROLIFIC_PID"
_IDENTIFIER = re.compile(r"[A-Za-z0-9_-]{1,64}")
_REVOKED = "The study's owner has ended your access to this study."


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
    study: Study,
    owner: Person,
    given: Collection[Role],
    cap: int,
    *,
    for_prolific: bool = False,
    completion_code: str = "",
) -> str:
    """The token, which is stored only as a hash."""
    code = completion_code.strip()
    if not given or Role.OWNER in given:
        raise InputError("choose a role: annotator, judge or both")
    if (code or for_prolific) and not _IDENTIFIER.fullmatch(code):
        raise InputError("give a completion code of letters and digits, such as C1A2B3D4")
    token = new_secret()
    link = {"roles": sorted(given), "for_prolific": for_prolific, "completion_code": code}
    with study.writing() as connection:
        require(connection, owner, Role.OWNER)
        connection.execute(
            open_links.insert().values(token_hash=hashed(token), cap=_valid_cap(cap), **link)
        )
    return token


def open_link_address(address: str, token: str, *, for_prolific: bool = False) -> str:
    """Prolific fills in the placeholder for each worker."""
    query = f"?{WORKER_PARAMETER}={{{{%{WORKER_PARAMETER}%}}}}" if for_prolific else ""
    return f"{address.rstrip('/')}/open/{token}{query}"


def list_open_links(study: Study, owner: Person) -> list[OpenLink]:
    joined = select(func.count()).where(people.c.open_link_id == open_links.c.id).scalar_subquery()
    with study.reading() as connection:
        require(connection, owner, Role.OWNER)
        return [
            OpenLink(
                row.id,
                frozenset(map(Role, row.roles)),
                row.cap,
                row.joined,
                row.for_prolific,
                row.completion_code,
                row.closed_at is not None,
            )
            for row in connection.execute(select(open_links, joined.label("joined")).order_by("id"))
        ]


def change_open_link(study: Study, owner: Person, link_id: int, cap: int, *, closed: bool) -> None:
    """Closing stops newcomers; those who have joined go on."""
    with study.writing() as connection:
        require(connection, owner, Role.OWNER)
        change = open_links.update().filter_by(id=link_id)
        connection.execute(change.values(cap=_valid_cap(cap), closed_at=now() if closed else None))


def enter(study: Study, token: str, worker_id: str = "", cookie: str = "") -> str:
    """A personal token: of the same person if the worker id or the cookie is known, else new."""
    with study.writing() as connection:
        link = connection.execute(select(open_links).filter_by(token_hash=hashed(token))).first()
        if link is None:
            raise NotAllowed("This link does not open this study. It may be cut short.")
        if (link.for_prolific or worker_id) and not _IDENTIFIER.fullmatch(worker_id):
            raise NotAllowed(
                "This link came without your Prolific ID. Open the study from Prolific again."
            )
        if worker_id:
            known = find_people(connection, people.c.worker_id == worker_id)
        else:
            holder = select(links.c.person_id).filter_by(token_hash=hashed(cookie))
            known = find_people(connection, people.c.id.in_(holder))
        if known:
            return _resume(connection, known[0], "" if worker_id else cookie)
        if link.closed_at:
            raise NotAllowed("This study takes no more people. Thank you for your interest.")
        joined = select(func.count()).where(people.c.open_link_id == link.id)
        if connection.execute(joined).scalar_one() >= link.cap:
            raise NotAllowed("This study is full. Thank you for your interest.")
        name = _free_name(connection, "Worker" if worker_id else "Guest")
        person = add_person(connection, name, [Role(role) for role in link.roles], Origin.CROWD)
        joining = people.update().values(open_link_id=link.id, worker_id=worker_id or None)
        connection.execute(joining.filter_by(id=person.id))
        return new_token(connection, person)


def completion(connection: Connection, person: Person) -> tuple[str, bool]:
    """The code of the link that the person came by, if any, and whether it is Prolific's."""
    query = select(open_links).join(people).where(people.c.id == person.id)
    link = connection.execute(query).first()
    return (link.completion_code, link.for_prolific) if link else ("", False)


def _resume(connection: Connection, person: Person, cookie: str) -> str:
    if Role.OWNER in person.roles:
        raise NotAllowed(
            "This browser is signed in as the study's owner. Try the link in a private window."
        )
    live = set(
        connection.scalars(
            select(links.c.token_hash).filter_by(person_id=person.id, revoked_at=None)
        )
    )
    if not live or (cookie and hashed(cookie) not in live):
        raise NotAllowed(_REVOKED)
    return cookie or new_token(connection, person)


def _valid_cap(cap: int) -> int:
    if not 1 <= cap <= LARGEST_CAP:
        raise InputError(f"the cap is {cap}; it must be from 1 to {LARGEST_CAP:,} people")
    return cap


def _free_name(connection: Connection, stem: str) -> str:
    taken = set(connection.scalars(select(people.c.name).where(people.c.name.startswith(stem))))
    return next(name for n in itertools.count(1) if (name := f"{stem} {n}") not in taken)
