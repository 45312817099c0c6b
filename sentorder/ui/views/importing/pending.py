"""An import that the owner is still looking at. Reading it and storing it are jobs."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

import streamlit as st

from sentorder.formats.assembly import Reading
from sentorder.formats.corrections import Corrections
from sentorder.formats.dispatch import Parsed
from sentorder.formats.io.log import Choices
from sentorder.jobs import Job, Progress
from sentorder.report.preview import Preview, preview
from sentorder.study import Study
from sentorder.ui.session import owners_state
from sentorder.ui.waiting import FOR_FILES, awaited

SUGGESTED_SENTENCES = 8
_last_parsed: dict[str, Parsed] = {}  # in the worker, so that a correction need not parse again


class _Read(NamedTuple):
    """`taken` are the ids under which the study has a different topic."""

    parsed: Parsed
    reading: Reading
    preview: Preview
    taken: list[str]


@dataclass
class Pending:
    """`parse` reads the files under some choices. `key` and `version` key its widgets."""

    name: str
    parse: Callable[[Choices], Parsed]
    choices: Choices = field(default_factory=lambda: Choices(extract=SUGGESTED_SENTENCES))
    corrections: Corrections = field(default_factory=Corrections)
    key: str = field(default_factory=secrets.token_hex)
    version: int = 0
    _job: Job | None = field(default=None, init=False)  # so the copy for a job has none

    def read(self, study: Study) -> None:
        """Waits until there are `parsed`, `reading`, `preview` and `taken`."""
        self._job = self._job or study.job(FOR_FILES, _read, replace(self))
        found: _Read = awaited(self._job)
        self.parsed, self.reading, self.preview, self.taken = found

    def store(self, study: Study) -> Job:
        """With every correction, also one that was typed just before the click."""
        return study.job(FOR_FILES, _store, replace(self))

    def bound(self, name: str, keep: Callable[[Any], None]) -> dict[str, Any]:
        """For a widget whose new value, once kept, changes the reading."""
        key = f"{name}-{self.key}"

        def changed() -> None:
            keep(st.session_state[key])
            self.corrected()

        return {"key": key, "on_change": changed}

    def choose(self, name: str, value: Any) -> None:
        self.choices = replace(self.choices, **{name: value})

    def corrected(self) -> None:
        self.version, self._job = self.version + 1, None


def _reading(pending: Pending) -> tuple[Parsed, Reading]:
    if (key := f"{pending.key} {pending.choices}") not in _last_parsed:
        _last_parsed.clear()
        _last_parsed[key] = pending.parse(pending.choices)
    return _last_parsed[key], pending.corrections.reading(_last_parsed[key])


def _read(study: Study, pending: Pending, progress: Progress) -> _Read:
    progress(0, 2, "Reading the files")
    parsed, reading = _reading(pending)
    progress(1, 2, "Checking the topics")
    topics, stored = reading.corpus.topics, {topic.id: topic for topic in study.corpus().topics}
    taken = [topic.id for topic in topics if stored.get(topic.id, topic) != topic]
    return _Read(replace(parsed, plain=None), reading, preview(topics, reading.drafts), taken)


def _store(study: Study, pending: Pending, progress: Progress) -> str:
    progress(0, 2, "Reading the files")
    corpus = _reading(pending)[1].checked()
    progress(1, 2, "Storing the topics")
    _last_parsed.clear()
    return f"{study.add_corpus(corpus, pending.name)} Next, invite annotators under People."


def store_bundle(study: Study, bundle: tuple[str, bytes], progress: Progress) -> str:
    progress(0, 1, "Storing the study")
    return str(study.add_bundle(bundle))


@dataclass
class Importing:
    pending: Pending | None = None
    storing: Job | None = None


def importing() -> Importing:
    state: Importing = owners_state().setdefault("importing", Importing())
    return state
