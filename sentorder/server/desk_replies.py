"""A reply to a desk, as its JavaScript takes it."""

import json
import struct
import zlib
from collections.abc import Collection
from functools import lru_cache
from typing import Any, NamedTuple

from sentorder.questions import Question
from sentorder.report.charts.style import level_colours
from sentorder.study import RETURN_IT, Entrance, Reply, Sources, Task, TaskKind, Workload
from sentorder.text.languages import language_name, own_name
from sentorder.topic import Document
from sentorder.wording import date_text, joined

_PROLIFIC_COMPLETION = "https://app.prolific.com/submissions/complete?cc="
_GZIP_HEADER, _LAST_BLOCK = bytes.fromhex("1f8b08000000000000ff"), b"\x03\x00"  # RFC 1952 and 1951
_TOLD = ("key", "title", "language", "texts", "places", "answer", "feedback", "orders")


class _Piece(NamedTuple):
    """Of a reply. Pieces that are deflated apart can be joined as they are."""

    text: bytes
    deflated: bytes

    @classmethod
    def of(cls, text: str, level: int = 1) -> "_Piece":
        packer, data = zlib.compressobj(level, wbits=-15), text.encode()
        return cls(data, packer.compress(data) + packer.flush(zlib.Z_SYNC_FLUSH))


_OPENING = _Piece.of("[")


def reply_body(reply: Reply, kind: TaskKind, have: Collection[str], *, gzipped: bool) -> bytes:
    """A JSON list: each set of sources that the desk lacks, and then the rest.

    Sources are packed once, as doing it for every reply would cost as much as all else together.
    """
    data = {"receipts": [receipt._asdict() for receipt in reply.receipts], "now": reply.now}
    data["unknown"] = reply.unknown
    tasks: list[Task | None] = []
    if isinstance(work := reply.work, Workload):
        data["work"], tasks = _work_data(work, reply.opened, kind), [*work.tasks, reply.opened]
    sources = {task.sources.key: task.sources for task in tasks if task and task.sources}
    pieces = [
        _OPENING,
        *(_sources_piece(each) for key, each in sources.items() if key not in have),
        _Piece.of(f"{json.dumps(data)}]"),
    ]
    text = b"".join(piece.text for piece in pieces)
    if not gzipped:
        return text
    end = _LAST_BLOCK + struct.pack("<II", zlib.crc32(text), len(text))
    return b"".join([_GZIP_HEADER, *(piece.deflated for piece in pieces), end])


@lru_cache(maxsize=256)
def _sources_piece(sources: Sources) -> _Piece:
    documents = list(map(_document_data, sources.documents))
    return _Piece.of(f"{json.dumps([sources.key, documents])},", 6)


def _work_data(work: Workload, opened: Task | None, kind: TaskKind) -> dict[str, Any]:
    return {
        "done": work.done,
        "total": work.total,
        "tasks": list(map(_task_data, work.tasks)),
        "opened": opened and _task_data(opened),
        "earlier": work.earlier,
        "guidelines": work.guidelines,
        "consent": work.consent,
        "entrance": work.entrance and _entrance_data(work.entrance),
        "on_declining": RETURN_IT if work.for_prolific else "You can close this page.",
        "rest": _rest(work, kind),
    }


def _entrance_data(entrance: Entrance) -> dict[str, Any]:
    languages = [[code, *_names(code), reads] for code, reads in entrance.languages.items()]
    questions = [{"key": asked.key, **asked._asdict()} for asked in entrance.questions]
    return {"languages": languages, "questions": questions, "owed": entrance.is_owed}


@lru_cache(maxsize=256)
def _names(language: str) -> tuple[str, str]:
    return own_name(language), language_name(language)


def _task_data(task: Task) -> dict[str, Any]:
    told = {name: getattr(task, name) for name in _TOLD}
    return told | {"sources": task.sources and task.sources.key, **_asked(task.question)}


@lru_cache(maxsize=64)
def _asked(question: Question) -> dict[str, Any]:
    """Not the systems that it ranks, nor whether it is a pilot's."""
    colours = level_colours(question)
    levels = [[label, meaning, colours[label]] for label, _, meaning in question.levels]
    return {"wording": question.wording, "levels": levels}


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
    names = [language_name(code) for code in (work.entrance.languages if work.entrance else ())]
    unread = f"The study's texts are in {joined(sorted(names))}."
    if begun:
        title = "This part is done" if other else "All done. Thank you!"
        detail = "Everything is saved" + ("." if link else ", and you can close this page.")
    elif work.reads_none:
        title, detail = "There is nothing here for you to read", f"{unread} Thank you for coming."
    elif work.pool_is_dry:
        title, detail = "All done", "Other people have taken the rest. Thank you for coming."
    else:
        title = "Nothing to do yet"
        detail = f"Come back by the same link once the owner has {kind.awaited}."
    code = work.completion_code
    if work.for_prolific and not link:
        title = "There is no completion code"
        why = "You skipped every task." if work.only_skipped else "There was no work for you."
        detail = f"{unread if work.reads_none else why} {RETURN_IT}"
    waits = not (begun or work.reads_none)
    return {"title": title, "detail": detail, "link": link, "code": code, "look_again": waits}
