"""What signing in gives: one person's part in the study, for as long as their link holds."""

from sentorder.errors import NotAllowed
from sentorder.store.db.database import Database
from sentorder.store.kinds import TaskKind
from sentorder.store.people.protocol import give_consent
from sentorder.store.people.roles import Person, Role
from sentorder.store.work import answers, tasks


class Participant:
    def __init__(self, db: Database, person: Person) -> None:
        self._db, self.person = db.opened_by(person.link), person

    def require(self, role: Role) -> Database:
        if role not in self.person.roles:
            raise NotAllowed(f"This is for the study's {role.audience} only.")
        return self._db

    def next_task(self, kind: TaskKind, *, answered: bool = False) -> tasks.Workload:
        return tasks.next_task(self.require(kind.role), self.person, kind, answered=answered)

    def earlier_task(self, kind: TaskKind, key: str) -> tasks.Task | None:
        return tasks.earlier_task(self.require(kind.role), self.person, kind, key)

    def submit(self, sent: object) -> None:
        """Needs no role, as only the person's own tasks can be answered."""
        answers.submit(self._db, self.person, sent)

    def give_consent(self, text: str) -> None:
        give_consent(self._db, self.person, text)
