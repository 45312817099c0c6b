"""Where a study stands, and what its owner should do next."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from sqlalchemy import select, union

from sentorder.store.current import (
    WITHDRAWN,
    count,
    current_grades,
    current_outputs,
    current_rankings,
    current_references,
    unpooled_references,
)
from sentorder.store.db.database import Database
from sentorder.store.db.schema import (
    items,
    links,
    open_links,
    people,
    references,
    round_entries,
    rounds,
    topics,
)
from sentorder.store.kinds import GRADING, ORDERING, RANKING, TASK_KINDS, TaskKind
from sentorder.store.people.accounts import find_people
from sentorder.store.people.languages import study_languages
from sentorder.store.people.protocol import Protocol, stored_protocol
from sentorder.store.people.roles import Origin, Person, Role
from sentorder.store.runs.state import running_run
from sentorder.store.work.allocation import Allocation, Tally
from sentorder.store.work.exercises import find_exercises
from sentorder.text.languages import base_language, language_name
from sentorder.wording import counted


class NextStep(NamedTuple):
    title: str
    detail: str
    where: Literal["topics", "people", "methods", "rounds", "progress", "results"]
    role: Role | None = None  # whom to invite


@dataclass(frozen=True)
class Overview:
    """`orderings` are those in open rounds, and `grades` take in the rankings.

    `recruiting` are the roles that open links offer.
    """

    protocol: Protocol
    people: tuple[Person, ...]
    topics: int
    topics_without_run: int
    references: int
    imported_references: int
    references_in_no_round: int
    systems: tuple[str, ...]
    orderings: int
    grades: int
    running: bool
    progress: dict[TaskKind, dict[Person, Tally]]
    revoked: frozenset[Person]
    without_link: frozenset[Person]  # they came with a bundle
    recruiting: frozenset[Role]
    languages: tuple[str, ...]
    exercise_languages: frozenset[tuple[Role, str]]

    @property
    def unread_languages(self) -> list[str]:
        """A warning for each that nobody in a role reads, once someone has said what they read."""
        warnings = []
        for role in (Role.ANNOTATOR, Role.JUDGE):
            members = [p for p in self.people if role in p.roles and p.origin.signs_in]
            members = [p for p in members if not p.exclusion and p not in self.revoked]
            said = [p for p in members if p.reads or p.cannot_read]
            drilled = {language for own, language in self.exercise_languages if own is role}
            for language in sorted(drilled.union(self.languages)):
                is_asked = language in self.languages
                unable = [p for p in said if language in p.cannot_read or not is_asked]
                if unable and not any(language in person.reads for person in members):
                    what = "topics" if is_asked else "practice items and checks"
                    open_to = len(members) - len(unable) if is_asked else 0
                    warnings.append(
                        f"No {role} reads {language_name(language)}, so its {what} go to nobody."
                        + f" Still to be asked: {counted(open_to, role)}." * bool(open_to)
                    )
        return warnings

    @property
    def next_step(self) -> NextStep:
        annotators, judges = self.progress[ORDERING], self.progress[GRADING]
        if not self.topics:
            detail = "A topic is a set of sentences to order, with the articles that they are from."
            return NextStep("Import topics", detail, "topics")
        if not (self.references or annotators or ORDERING.role in self.recruiting):
            detail = (
                "Their orders are the references that every method is measured against. "
                "If they must consent, put the text under Protocol first."
            )
            return NextStep("Invite annotators", detail, "people", ORDERING.role)
        if not self.references:
            detail = "No reference is in yet. Each annotator needs a link."
            return NextStep("Wait for the annotators", detail, "progress")
        if self.running:
            return NextStep("Wait for the run", "The methods are at work.", "methods")
        if self.topics_without_run:
            detail = f"They have yet to order {counted(self.topics_without_run, 'topic')}."
            if busy := sum(load.total > load.done for load in annotators.values()):
                detail += f" There is still work for {counted(busy, 'annotator')}."
            return NextStep("Run the methods", detail, "methods")
        if not self.orderings and not self.grades:
            detail = "Choose the methods whose orderings the judges will see."
            return NextStep("Open a grading round", detail, "rounds")
        if not judges and GRADING.role not in self.recruiting:
            detail = f"They grade {counted(self.orderings, 'ordering')}, blind."
            return NextStep("Invite judges", detail, "people", GRADING.role)
        if not self.grades:
            detail = "No grade is in yet. Each judge needs a link."
            return NextStep("Wait for the judges", detail, "progress")
        detail = f"See how well each measure follows the {counted(self.grades, 'grade')} so far."
        return NextStep("Read the results", detail, "results")


def overview(db: Database) -> Overview:
    with db.reading() as connection:
        protocol, everyone = stored_protocol(connection), find_people(connection)
        made, given = current_outputs().subquery(), current_references()
        imported = given.join(people).where(people.c.origin == Origin.FILE)
        in_a_round = references.c.ordering_id.in_(select(round_entries.c.ordering_id))
        ungraded = unpooled_references().where(~in_a_round)
        signed_in = set(connection.scalars(select(links.c.person_id).filter_by(revoked_at=None)))
        linked = set(connection.scalars(select(links.c.person_id)))
        live = topics.c.id.not_in(WITHDRAWN)
        offers = connection.scalars(select(open_links.c.roles).filter_by(closed_at=None)).all()

        graded = select(items.c.ordering_id).filter_by(kind=GRADING.name, open=True)
        ranked = (
            select(round_entries.c.ordering_id).join(rounds).where(rounds.c.closed_at.is_(None))
        )
        ranking = select(items.c.question_id).filter_by(kind=RANKING.name)
        offered = union(graded, ranked.where(rounds.c.question_id.in_(ranking)))

        def progress(kind: TaskKind) -> dict[Person, Tally]:
            members = [person for person in everyone if kind.role in person.roles]
            return {p: Allocation(connection, p, kind, protocol).progress() for p in members}

        return Overview(
            protocol=protocol,
            people=tuple(everyone),
            topics=count(connection, topics, live),
            topics_without_run=count(
                connection, topics, live, topics.c.id.not_in(select(made.c.topic_id))
            ),
            references=count(connection, given.subquery()),
            imported_references=count(connection, imported.subquery()),
            references_in_no_round=count(connection, ungraded.subquery()),
            systems=tuple(
                dict.fromkeys(connection.scalars(select(made.c.method).order_by(made.c.id)))
            ),
            orderings=count(connection, offered.subquery()),
            grades=sum(
                count(connection, q().subquery()) for q in (current_grades, current_rankings)
            ),
            running=running_run(connection) is not None,
            progress={kind: progress(kind) for kind in TASK_KINDS.values()},
            revoked=frozenset(p for p in everyone if p.id in linked and p.id not in signed_in),
            without_link=frozenset(p for p in everyone if p.origin.signs_in and p.id not in linked),
            recruiting=frozenset(Role(role) for roles in offers for role in roles),
            languages=study_languages(connection),
            exercise_languages=frozenset(
                (each.kind.role, base_language(each.language))
                for each in find_exercises(connection)
                if not each.retired
            ),
        )
