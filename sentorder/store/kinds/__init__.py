"""The kinds of task, by name, in the sequence in which a study needs them."""

from collections.abc import Collection

from sentorder.questions import Question
from sentorder.store.kinds.base import TaskKind
from sentorder.store.kinds.grading import GRADING
from sentorder.store.kinds.ordering import ORDERING
from sentorder.store.kinds.ranking import RANKING
from sentorder.store.people.roles import Role

__all__ = ["GRADING", "ORDERING", "RANKING", "TASK_KINDS", "TaskKind", "kind_of", "kinds_for"]

TASK_KINDS: dict[str, TaskKind] = {kind.name: kind for kind in (ORDERING, GRADING, RANKING)}


def kinds_for(roles: Collection[Role]) -> list[TaskKind]:
    return [kind for kind in TASK_KINDS.values() if kind.role in roles]


def kind_of(question: Question) -> TaskKind:
    return RANKING if question.ranks else GRADING
