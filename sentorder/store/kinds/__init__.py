"""The kinds of task, by name, in the sequence in which a study needs them."""

from collections.abc import Collection

from sentorder.store.kinds.base import TaskKind
from sentorder.store.kinds.grading import GRADING
from sentorder.store.kinds.ordering import ORDERING
from sentorder.store.people.roles import Role

__all__ = ["GRADING", "ORDERING", "TASK_KINDS", "TaskKind", "kinds_for"]

TASK_KINDS: dict[str, TaskKind] = {kind.name: kind for kind in (ORDERING, GRADING)}


def kinds_for(roles: Collection[Role]) -> list[TaskKind]:
    return [kind for kind in TASK_KINDS.values() if kind.role in roles]
