"""The page of each kind of task. Once drawn, its component speaks to `server/desk.py` alone."""

from sentorder.questions import question_of
from sentorder.server.hosting import hosted_study
from sentorder.study import LONGEST_COMMENT, TaskKind
from sentorder.ui.session import admit
from sentorder.ui.widgets.components import component


def show_desk(kind: TaskKind) -> None:
    person = admit(kind.role).person
    usual = question_of(rank=kind.compares)
    levels = [[level.label, level.meaning] for level in usual.levels]
    data = {
        "study": hosted_study().uid,
        "person": person.id,
        "kind": kind.name,
        "lists_earlier": kind.rearranges,
        "longest_comment": LONGEST_COMMENT,
        "usual_question": None if kind.rearranges else [usual.wording, levels],
    }
    component(kind.page.lower())(key="desk", data=data)
