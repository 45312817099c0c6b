"""Which of a study's languages each person reads."""

import json
from collections.abc import Collection, Mapping, Sequence

from sqlalchemy import Connection, select

from sentorder.errors import InputError
from sentorder.store.db.schema import exercises, items, people, tasks
from sentorder.store.db.settings import setting
from sentorder.store.people.roles import Person, Role
from sentorder.store.work.slots import release
from sentorder.text.languages import base_language, language_code
from sentorder.wording import listed


def study_languages(connection: Connection) -> tuple[str, ...]:
    """Of the topics that are not withdrawn."""
    return tuple(json.loads(setting(connection, "languages") or "[]"))


def is_asked(person: Person, languages: Collection[str]) -> bool:
    """In a study of one language, only if something is on record of them."""
    on_record = person.reads or person.cannot_read
    return person.origin.signs_in and bool(len(languages) > 1 or (languages and on_record))


def record_languages(connection: Connection, person: Person, reads: Mapping[str, bool]) -> None:
    """In place of what was on record. They give back what they hold and cannot read."""
    connection.execute(people.update().filter_by(id=person.id).values(languages=dict(reads)))
    if not reads:
        return
    read = [language for language in reads if reads[language]]
    unread = [language for language in reads if not reads[language]]
    drills = connection.execute(select(*exercises.c["id", "language"]))
    foreign = [row.id for row in drills if base_language(row.language) not in read]
    of_item = select(items.c.language).filter_by(id=tasks.c.item_id).scalar_subquery()
    unreadable = of_item.in_(unread) | tasks.c.exercise_id.in_(foreign)
    release(connection, tasks.c.person_id == person.id, unreadable)


def set_languages(connection: Connection, whose: Sequence[Person], names: Sequence[str]) -> None:
    """By the owner, with codes or English names. With none, these people are asked again."""
    if unasked := [p.name for p in whose if not p.origin.signs_in or p.roles == {Role.OWNER}]:
        raise InputError(f"nobody called {listed(unasked)} has been invited")
    languages = study_languages(connection)
    read = {language_code(name, languages) for name in names}
    reads = {language: language in read for language in sorted({*languages, *read})}
    for person in whose:
        record_languages(connection, person, reads if read else {})
