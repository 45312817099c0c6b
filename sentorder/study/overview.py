"""Where a study stands, and what its owner should do next."""

from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from sqlalchemy import Connection, Select, func, select

from sentorder.study.current import current_grades, current_outputs, current_references
from sentorder.study.database import Study
from sentorder.study.people import find_people
from sentorder.study.permissions import Origin, Person, Role, require
from sentorder.study.run_state import running_run
from sentorder.study.schema import people, topics
from sentorder.study.tasks import Workload, orderings_to_grade, progress_of
from sentorder.wording import counted


class NextStep(NamedTuple):
    title: str
    detail: str
    where: Literal["topics", "people", "methods", "results"]


@dataclass(frozen=True)
class Overview:
    topics: int
    topics_without_run: int
    references: int
    imported_references: int
    methods: int
    orderings: int
    grades: int
    running: bool
    annotators: dict[Person, Workload]
    judges: dict[Person, Workload]

    @property
    def next_step(self) -> NextStep:
        if not self.topics:
            detail = "A topic is a set of sentences to order, with the articles that they are from."
            return NextStep("Import topics", detail, "topics")
        if not self.references and not self.annotators:
            detail = "Their orders are the references that every method is measured against."
            return NextStep("Invite annotators", detail, "people")
        if not self.references:
            detail = "No reference is in yet. Each annotator needs their personal link."
            return NextStep("Wait for the annotators", detail, "people")
        if self.running:
            return NextStep("Wait for the run", "The methods are at work.", "methods")
        if self.topics_without_run:
            owed = sum(load.total - load.done for load in self.annotators.values())
            detail = f"They have yet to order {counted(self.topics_without_run, 'topic')}."
            if owed:
                detail += f" Annotators still have {counted(owed, 'reference')} to give."
            return NextStep("Run the methods", detail, "methods")
        if not self.judges:
            detail = f"They grade {counted(self.orderings, 'ordering')}, blind."
            return NextStep("Invite judges", detail, "people")
        if not self.grades:
            detail = "No grade is in yet. Each judge needs their personal link."
            return NextStep("Wait for the judges", detail, "people")
        detail = f"See how well each measure follows the {counted(self.grades, 'grade')} so far."
        return NextStep("Read the results", detail, "results")


def overview(study: Study, owner: Person) -> Overview:
    with study.reading() as connection:
        require(connection, owner, Role.OWNER)
        made = current_outputs().subquery()
        everyone = find_people(connection)

        def workloads(role: Role) -> dict[Person, Workload]:
            found = {p: progress_of(connection, p, role) for p in everyone if role in p.roles}
            return {p: Workload(done, done + len(left)) for p, (done, left) in found.items()}

        every_topic = select(topics.c.id)
        not_run = every_topic.where(topics.c.id.not_in(select(made.c.topic_id)))
        return Overview(
            topics=_count(connection, every_topic),
            topics_without_run=_count(connection, not_run),
            references=_count(connection, current_references()),
            imported_references=_count(
                connection, current_references().join(people).where(people.c.origin == Origin.FILE)
            ),
            methods=_count(connection, select(made.c.method).distinct()),
            orderings=len(orderings_to_grade(connection)),
            grades=_count(connection, current_grades()),
            running=running_run(connection) is not None,
            annotators=workloads(Role.ANNOTATOR),
            judges=workloads(Role.JUDGE),
        )


def _count(connection: Connection, query: Select[*tuple[Any, ...]]) -> int:
    return connection.execute(select(func.count()).select_from(query.subquery())).scalar_one()
