"""The page of each kind of task. Once drawn, its component speaks to `server/desk.py` alone."""

from sentorder.server.hosting import hosted_study
from sentorder.study import LONGEST_COMMENT, TaskKind
from sentorder.ui.session import admit
from sentorder.ui.widgets.components import component


def show_desk(kind: TaskKind) -> None:
    person = admit(kind.role).person
    data = {
        "study": hosted_study().uid,
        "person": person.id,
        "kind": kind.name,
        "lists_earlier": kind.rearranges,
        "longest_comment": LONGEST_COMMENT,
    }
    component(kind.page.lower())(key="desk", data=data)
