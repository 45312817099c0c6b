"""A reply to a desk, as its JavaScript takes it."""

from collections.abc import Collection
from typing import Any

from sentorder.study import Reply, Task, TaskKind, Workload
from sentorder.topic import Document
from sentorder.wording import date_text

_PROLIFIC_COMPLETION = "https://app.prolific.com/submissions/complete?cc="
_TOLD = ("key", "title", "language", "texts", "places", "answer", "feedback")


def reply_data(reply: Reply, kind: TaskKind, have: Collection[str]) -> dict[str, Any]:
    data = {"receipts": [receipt._asdict() for receipt in reply.receipts], "now": reply.now}
    if not isinstance(work := reply.work, Workload):
        return data
    sources = dict(task.sources for task in (*work.tasks, reply.opened) if task and task.sources)
    data["work"] = {
        "done": work.done,
        "total": work.total,
        "tasks": list(map(_task_data, work.tasks)),
        "opened": reply.opened and _task_data(reply.opened),
        "earlier": work.earlier,
        "sources": {
            name: list(map(_document_data, documents))
            for name, documents in sources.items()
            if name not in have
        },
        "guidelines": work.guidelines,
        "consent": work.consent,
        "rest": _rest(work, kind),
    }
    return data


def _task_data(task: Task) -> dict[str, Any]:
    told = {name: getattr(task, name) for name in _TOLD}
    return told | {"sources": task.sources and task.sources.key}


def _document_data(document: Document) -> dict[str, Any]:
    return {"name": document.id, "date": date_text(document.date), "sentences": document.sentences}


def _rest(work: Workload, kind: TaskKind) -> dict[str, Any]:
    """What to say when there is no task."""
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
