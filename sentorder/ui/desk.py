"""The Order and Grade desks: a component each, and the receipts for what they send.

The browser keeps an answer until it holds a receipt, and sends it again until then.
"""

from datetime import datetime
from typing import Any

import streamlit as st

from sentorder.errors import InputError, StorageError
from sentorder.report.charts import GRADE_COLOURS
from sentorder.study.answers import submit
from sentorder.study.database import Study
from sentorder.study.grading import GRADES
from sentorder.study.permissions import Person, Role
from sentorder.study.tasks import Task, Workload, next_task
from sentorder.topic import Document
from sentorder.ui.components import component

_COMPONENTS = {Role.ANNOTATOR: "order", Role.JUDGE: "grade"}
_RECEIPTS_KEPT = 50


def show_desk(study: Study, person: Person, role: Role) -> None:
    key = f"desk-{role}"

    def receive() -> None:
        st.session_state["inbox"] = st.session_state[key].get("answers")

    trouble = _store_inbox(study, person)
    work = next_task(study, person, role)
    data = {
        "study": study.uid,
        "person": person.id,
        "name": person.name,
        "receipts": st.session_state["receipts"],
        "trouble": trouble,
        "done": work.done,
        "total": work.total,
        "task": work.task and _task_data(work.task),
        "rest": _rest(work, role),
        "grades": [[word, grade.meaning, GRADE_COLOURS[word]] for word, grade in GRADES.items()],
    }
    component(_COMPONENTS[role])(key=key, data=data, on_answers_change=receive)


def _store_inbox(study: Study, person: Person) -> bool:
    """A receipt is empty, or says why the answer can never be stored. True if one must wait."""
    receipts: dict[str, str] = st.session_state.setdefault("receipts", {})
    inbox = st.session_state.pop("inbox", None)
    answers = [sent for sent in inbox if isinstance(sent, dict)] if isinstance(inbox, list) else []
    for key in list(receipts)[:-_RECEIPTS_KEPT]:
        del receipts[key]
    for sent in answers:
        try:
            submit(study, person, sent)
            receipts[str(sent["key"])] = ""
        except InputError as error:
            receipts[str(sent.get("key"))] = str(error)
        except StorageError:
            return True
    return False


def _task_data(task: Task) -> dict[str, Any]:
    return {
        "key": task.key,
        "title": task.title,
        "language": task.language,
        "texts": task.texts,
        "places": task.places,
        "documents": [
            {"name": document.id, "date": _date_text(document), "sentences": document.sentences}
            for document in task.documents
        ],
    }


def _date_text(document: Document) -> str:
    if document.date is None:
        return "no date"
    clock = f", {document.date:%H:%M %Z}".rstrip() if isinstance(document.date, datetime) else ""
    return f"{document.date:%a} {document.date.day} {document.date:%b %Y}{clock}"


def _rest(work: Workload, role: Role) -> tuple[str, str]:
    """What to say when there is no task."""
    if work.done:
        return "All done. Thank you!", "Everything is saved, and you can close this page."
    waiting_for = "imported topics" if role is Role.ANNOTATOR else "run the ordering methods"
    return "Nothing to do yet", f"Come back by the same link once the owner has {waiting_for}."
