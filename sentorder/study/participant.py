"""What signing in gives: one person's part in the study, for as long as their link holds."""

from concurrent.futures import Future
from functools import cached_property

from sentorder.errors import NotAllowed
from sentorder.store.db.database import Database
from sentorder.store.kinds import TaskKind
from sentorder.store.people.accounts import sign_in
from sentorder.store.people.roles import Person, Role
from sentorder.store.work.exchange import Exchange, Message, Reply
from sentorder.store.work.slots import kinds_in_use


class Participant:
    """The token is checked whenever it is used."""

    def __init__(self, db: Database, exchange: Exchange, token: str) -> None:
        self._db, self._exchange, self._token = db, exchange, token

    @cached_property
    def person(self) -> Person:
        if person := sign_in(self._db, self._token):
            return person
        raise NotAllowed("This link does not open this study.")

    @property
    def kinds(self) -> list[TaskKind]:
        """Of work that they may do, and that the study has."""
        return [kind for kind in self._db.read(kinds_in_use) if kind.role in self.person.roles]

    def require(self, role: Role) -> Database:
        if role not in self.person.roles:
            raise NotAllowed(f"This is for the study's {role.audience} only.")
        return self._db.opened_by(self.person.link)

    def exchange(self, kind: TaskKind, message: Message) -> Future[Reply]:
        """Hand in answers, and get the next tasks."""
        return self._exchange.call(self._token, kind, message)
