"""Names that can be published."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from sentorder.store.people.roles import Origin, Person, Role
from sentorder.store.snapshot import Snapshot

Record = TypeVar("Record", bound=Any)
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


def under_pseudonyms(study: Snapshot) -> Snapshot:
    """What people wrote, in comments and reasons, is as it was."""
    names = pseudonyms(study.people)
    renamed = {person: replace(person, name=names[person], worker_id=None) for person in names}
    by_name = {person.name: name for person, name in names.items()}

    def of(records: Iterable[Record]) -> tuple[Record, ...]:
        return tuple(replace(record, person=renamed[record.person]) for record in records)

    references = {
        topic: tuple(replace(reference, by=by_name[reference.by]) for reference in given)
        for topic, given in study.corpus.references.items()
    }
    return replace(
        study,
        corpus=replace(study.corpus, references=references),
        people=tuple(renamed.values()),
        answers={kind: of(given) for kind, given in study.answers.items()},
        skips=of(study.skips),
        attempts=of(study.attempts),
        consents=of(study.consents),
    )
