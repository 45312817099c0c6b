"""The desk of each kind of task: its component, and the receipts for what they send.

The browser keeps an answer until it holds a receipt, and sends it again until then.
"""

from datetime import datetime
from typing import Any

import streamlit as st
from pydantic import BaseModel, ValidationError

from sentorder.errors import InputError, NotAllowed, StorageError
from sentorder.grades import GRADES
from sentorder.report.charts.style import GRADE_COLOURS
from sentorder.report.render.html import tag
from sentorder.server.hosting import hosted_study
from sentorder.server.log import report_outage
from sentorder.study import LONGEST_COMMENT, Participant, Study, Task, TaskKind, Workload
from sentorder.topic import Document, digest
from sentorder.ui import outage
from sentorder.ui.session import admit
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.components import component
from sentorder.ui.widgets.fragments import fragment

_RECEIPTS_KEPT = 50
_PROLIFIC_COMPLETION = "https://app.prolific.com/submissions/complete?cc="


class _Message(BaseModel):
    """From the browser: its outbox, a task to correct, and the sources that it has already."""

    answers: list[dict[str, Any]] = []
    revisit: str | None = None
    have: list[str] = []


def show_desk(kind: TaskKind) -> None:
    _desk(hosted_study(), admit(kind.role), kind)


@fragment
def _desk(study: Study, participant: Participant, kind: TaskKind) -> None:
    """An answer reruns only this. The link is checked again at each call."""
    key, last = f"desk-{kind.name}", f"shown-{kind.name}"

    def receive() -> None:
        st.session_state["inbox"] = st.session_state[key].get("message")

    if study is not hosted_study():  # someone has reset the demo
        st.rerun()
    try:
        message = _Message.model_validate(st.session_state.pop("inbox", {}))
    except ValidationError:
        message = _Message()
    try:
        data = _exchange(participant, kind, message)
    except NotAllowed:
        st.rerun()  # for `admit` to say why
    except StorageError as error:
        if last not in st.session_state:
            outage.wait_for_the_study(error)
            return
        report_outage(error)
        data = st.session_state[last] | {"trouble": True}  # the desk stays, and sends again
    if data:
        st.session_state[last] = data | {"sources": {}}
        # In a list, or Streamlit would search each value for data frames.
        component(kind.page.lower())(key=key, data=[data], on_message_change=receive)


def _exchange(participant: Participant, kind: TaskKind, message: _Message) -> dict[str, Any]:
    """Stores the answers, and returns the desk's data; nothing, while consent is being asked."""
    all_stored = _store(participant, message.answers)
    work = participant.next_task(kind, answered=all_stored and bool(message.answers))
    if work.consent:
        _ask_consent(participant, work.consent)
        return {}
    if work.stalled_by:
        report_outage(work.stalled_by)
    revisited = participant.earlier_task(kind, message.revisit) if message.revisit else None
    sources = dict(task.sources for task in (*work.tasks, revisited) if task and task.sources)
    return {
        "study": hosted_study().uid,
        "person": participant.person.id,
        "name": participant.person.name,
        "kind": kind.name,
        "lists_earlier": kind.rearranges,
        "receipts": st.session_state["receipts"],
        "trouble": not all_stored or bool(work.stalled_by),
        "done": work.done,
        "total": work.total,
        "tasks": [_task_data(task) for task in work.tasks],
        "revisited": revisited and _task_data(revisited),
        "earlier": work.earlier,
        "sources": {
            name: [_document_data(document) for document in documents]
            for name, documents in sources.items()
            if name not in message.have
        },
        "guidelines": work.guidelines,
        "rest": _rest(work, kind),
        "grades": [[word, grade.meaning, GRADE_COLOURS[word]] for word, grade in GRADES.items()],
        "longest_comment": LONGEST_COMMENT,
    }


def _store(participant: Participant, answers: list[dict[str, Any]]) -> bool:
    """A receipt is empty, or says why the answer can never be stored. False if one must wait."""
    receipts: dict[str, str] = st.session_state.setdefault("receipts", {})
    for key in list(receipts)[:-_RECEIPTS_KEPT]:
        del receipts[key]
    for sent in answers:
        if receipts.get(key := str(sent.get("key"))) == "":
            continue  # under load, resends must not add to it
        try:
            participant.submit(sent)
            receipts[key] = ""
        except InputError as error:
            receipts[key] = str(error)
        except StorageError as error:
            report_outage(error)
            return False
    return True


def _ask_consent(participant: Participant, text: str) -> None:
    with st.container(key="consent"):
        markup.heading("Before you start", "Please read this. You can stop at any time.")
        markup.show(tag("div.so-prose", text, dir="auto"))
        # Keyed by the text, so that a click on an earlier one agrees to nothing.
        with st.container(horizontal=True):
            agreed = st.button("I agree", key=f"agree-{digest(text)}", type="primary")
            declined = st.button("I do not agree")
        if declined:
            markup.message("Thank you. You are given no work, and can close this page.")
        if agreed:
            try:
                participant.give_consent(text)
            except NotAllowed as error:
                markup.message(error, "error")
            except StorageError as error:
                report_outage(error)
                markup.message("The study cannot store that just now. Please try again.", "error")
            else:
                st.rerun()


def _task_data(task: Task) -> dict[str, Any]:
    told = ("key", "title", "language", "texts", "places", "answer", "feedback")
    return {name: getattr(task, name) for name in told} | {
        "sources": task.sources and task.sources.key
    }


def _document_data(document: Document) -> dict[str, Any]:
    return {"name": document.id, "date": date_text(document), "sentences": document.sentences}


def date_text(document: Document) -> str:
    if document.date is None:
        return "no date"
    clock = f", {document.date:%H:%M %Z}".rstrip() if isinstance(document.date, datetime) else ""
    return f"{document.date:%a} {document.date.day} {document.date:%b %Y}{clock}"


def _rest(work: Workload, kind: TaskKind) -> dict[str, Any]:
    """What to say when there is no task."""
    if work.stalled_by:
        detail = "The study cannot hand it out just now. This page tries again by itself."
        return {"title": "There is more to come", "detail": detail}
    link = None
    if other := work.next_kind:
        link = (f"Go on to {other.page}", other.page.lower())
    elif work.completion_code and work.for_prolific:
        link = ("Return to Prolific", _PROLIFIC_COMPLETION + work.completion_code)
    begun = bool(work.done or work.earlier or work.completion_code)
    if begun:
        title = "This part is done" if other else "All done. Thank you!"
        detail = "Everything is saved" + ("." if link else ", and you can close this page.")
    elif work.pool_is_dry:
        title, detail = "All done", "Other people have taken the rest. Thank you for coming."
    else:
        title = "Nothing to do yet"
        detail = f"Come back by the same link once the owner has {kind.awaited}."
    code = work.completion_code
    if work.for_prolific and not link:
        detail += " There was no work for you this time, so please return your submission."
    return {"title": title, "detail": detail, "link": link, "code": code, "look_again": not begun}
