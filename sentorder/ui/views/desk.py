"""The page of each kind of task. Once drawn, its component speaks to `server/desk.py` alone."""

from sentorder.grades import GRADES
from sentorder.report.charts.style import GRADE_COLOURS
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
        "grades": [[word, grade.meaning, GRADE_COLOURS[word]] for word, grade in GRADES.items()],
        "longest_comment": LONGEST_COMMENT,
    }
    component(kind.page.lower())(key="desk", data=data)
