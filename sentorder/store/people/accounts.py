"""People, and the personal links that sign them in."""

import hashlib
import secrets
from collections.abc import Collection, Sequence
from itertools import groupby
from typing import Any

from sqlalchemy import ColumnElement, Connection, bindparam, select

from sentorder.errors import InputError
from sentorder.store.db.database import Database
from sentorder.store.db.schema import OWNER_NAME, links, now, people, roles, tasks
from sentorder.store.people.languages import set_languages
from sentorder.store.people.roles import Origin, Person, Role
from sentorder.store.work.slots import release
from sentorder.topic import name_fault, repeated
from sentorder.wording import listed

_LONGEST_NAME = 100
_WITH_ROLES = select(people, roles.c.role).outerjoin_from(people, roles)
_HOLDER = (
    _WITH_ROLES.add_columns(links.c.id.label("link"), links.c.browser)
    .join(links, links.c.person_id == people.c.id)
    .where(links.c.token_hash == bindparam("hash"), links.c.revoked_at.is_(None))
)


def add_person(
    connection: Connection, name: str, given: Collection[Role], origin: Origin
) -> Person:
    if fault := name_fault(name):
        raise InputError(fault)
    insert = people.insert().values(name=name, origin=origin).returning(people.c.id)
    person_id = connection.execute(insert).scalar_one()
    for role in given:
        connection.execute(roles.insert().values(person_id=person_id, role=role))
    return Person(person_id, name, frozenset(given), origin)


def person_from_file(connection: Connection, name: str, *, by_model: bool) -> Person:
    """The one whom files call so, added if need be. A file never answers for anyone else."""
    origin = Origin.MODEL if by_model else Origin.FILE
    found = find_people(connection, people.c.name == name)
    if found and found[0].origin is not origin:
        raise InputError(f"the study has someone else called {name!r}; use another name")
    return found[0] if found else add_person(connection, name, (), origin)


def find_people(connection: Connection, *conditions: ColumnElement[bool]) -> list[Person]:
    rows = connection.execute(_WITH_ROLES.where(*conditions).order_by(people.c.id))
    return [_person(list(theirs)) for _, theirs in groupby(rows, key=lambda row: row.id)]


def _person(rows: Sequence[Any], link: int | None = None, browser: str | None = None) -> Person:
    """From a row for each of their roles."""
    row, held = rows[0], frozenset(Role(each.role) for each in rows if each.role)
    origin, asked = Origin(row.origin), row.languages or {}
    reads = frozenset(language for language in asked if asked[language])
    about = row.exclusion, row.worker_id, browser, reads, frozenset(asked) - reads
    return Person(row.id, row.name, held, origin, link, *about)


def invite(
    db: Database, names: Sequence[str], given: Collection[Role], languages: Sequence[str] = ()
) -> dict[str, str]:
    """Add people, all or none. Each name's token is returned once and stored only as a hash."""
    names = tidy_names(names)
    with db.writing() as connection:
        if taken := [person.name for person in find_people(connection, people.c.name.in_(names))]:
            raise InputError(
                f"the study already has someone called {listed(taken)}; choose another name, or "
                "give them a new link"
            )
        added = [add_person(connection, name, given, Origin.INVITED) for name in names]
        set_languages(connection, added, languages)
        return {person.name: new_token(connection, person) for person in added}


def change_languages(db: Database, names: Sequence[str], languages: Sequence[str]) -> None:
    with db.writing() as connection:
        set_languages(connection, named(connection, names), languages)


def named(connection: Connection, names: Sequence[str]) -> list[Person]:
    """These people, or an error that names those whom the study lacks."""
    by_name = {" ".join(person.name.split()): person for person in find_people(connection)}
    names = tidy_names(names)
    if unknown := [name for name in names if name not in by_name]:
        raise InputError(f"the study has nobody called {listed(unknown)}")
    return [by_name[name] for name in names]


def revoke(db: Database, names: Sequence[str], *, reissue: bool = False) -> dict[str, str]:
    """Their links stop working, also in a tab that is open. With `reissue`, each gets a new one."""
    with db.writing() as connection:
        found = named(connection, names)
        if linkless := [person.name for person in found if not person.origin.signs_in]:
            raise InputError(f"nobody called {listed(linkless)} has been invited")
        ids = [person.id for person in found]
        live = links.c.person_id.in_(ids) & links.c.revoked_at.is_(None)
        connection.execute(links.update().where(live).values(revoked_at=now()))
        release(connection, tasks.c.person_id.in_(ids))
        return {person.name: new_token(connection, person) for person in found if reissue}


def owner_token(db: Database) -> str:
    """In place of the owner's earlier links. Browsers that those signed in stay signed in."""
    with db.writing() as connection:
        (owner,) = find_people(connection, people.c.name == OWNER_NAME)
        printed = links.update().filter_by(person_id=owner.id, browser=None, revoked_at=None)
        connection.execute(printed.values(revoked_at=now()))
        return new_token(connection, owner)


def join(db: Database, token: str, cookie: str) -> str:
    """The cookie for a browser that opens a personal link; empty if that opens nothing.

    An owner's is not the link's own token, which stands in logs and lapses at the next start.
    """
    person, known = sign_in(db, token), sign_in(db, cookie)
    if (
        known
        and known.browser
        and Role.OWNER in known.roles
        and (not person or person.id == known.id)
    ):
        return cookie
    if not person or Role.OWNER not in person.roles:
        return token if person else ""
    with db.opened_by(person.link).writing() as connection:
        return new_token(connection, person, for_one_browser=True)


def sign_in(db: Database, token: str) -> Person | None:
    return db.read(holder_of, token)


def holder_of(connection: Connection, token: str) -> Person | None:
    rows = connection.execute(_HOLDER, {"hash": hashed(token)}).all()
    return _person(rows, rows[0].link, rows[0].browser) if rows else None


def tidy_names(names: Sequence[str]) -> list[str]:
    tidy = [" ".join(name.split()) for name in names if name.strip()]
    if not tidy:
        raise InputError("give at least one name")
    if twice := repeated(tidy):
        raise InputError(f"the name {listed(twice)} is given twice")
    if long := [f"{name[:20]}…" for name in tidy if len(name) > _LONGEST_NAME]:
        raise InputError(f"the name {listed(long)} is over {_LONGEST_NAME} characters long")
    if any("\ud800" <= character <= "\udfff" for character in "".join(tidy)):
        raise InputError("a name holds bytes that are not UTF-8 text")
    return tidy


def new_secret() -> str:
    return secrets.token_hex(16)  # no trailing "-" or "_" for a mail program to cut off


def new_token(connection: Connection, person: Person, *, for_one_browser: bool = False) -> str:
    token, browser = new_secret(), secrets.token_hex(8) if for_one_browser else None
    link = {"person_id": person.id, "token_hash": hashed(token), "browser": browser}
    connection.execute(links.insert(), link)
    return token


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
