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
from sentorder.topic import Corpus
from sentorder.ui.waiting import FOR_FILES, awaited

SUGGESTED_SENTENCES = 8
_KEY = "pending-import"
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
    _job: Job | None = None

    def read(self, study: Study) -> None:
        """Waits until there are `parsed`, `reading`, `preview` and `taken`."""
        asked = self.key, self.parse, self.choices, self.corrections
        self._job = self._job or study.job(FOR_FILES, _read, *asked)
        found: _Read = awaited(self._job)
        self.parsed, self.reading, self.preview, self.taken = found

    def choose(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        self.corrected()

    def corrected(self) -> None:
        self.version, self._job = self.version + 1, None


def _read(
    study: Study,
    key: str,
    parse: Callable[[Choices], Parsed],
    choices: Choices,
    corrections: Corrections,
    progress: Progress,
) -> _Read:
    progress(0, 3, "Reading the files")
    if (key := f"{key} {choices}") not in _last_parsed:
        _last_parsed.clear()
        _last_parsed[key] = parse(choices)
    progress(1, 3, "Finding sentences, dates and languages")
    reading = corrections.reading(_last_parsed[key])
    progress(2, 3, "Checking the topics")
    topics, stored = reading.corpus.topics, {topic.id: topic for topic in study.corpus().topics}
    taken = [topic.id for topic in topics if stored.get(topic.id, topic) != topic]
    return _Read(replace(_last_parsed[key], plain=None), reading, preview(topics), taken)


def store_topics(study: Study, corpus: Corpus, name: str, progress: Progress) -> str:
    progress(0, 1, "Storing the topics")
    _last_parsed.clear()
    return f"{study.add_corpus(corpus, name)} Next, invite annotators under People."


def store_bundle(study: Study, bundle: tuple[str, bytes], progress: Progress) -> str:
    progress(0, 1, "Storing the study")
    return str(study.add_bundle(bundle))


def start_storing(study: Study, work: Callable[..., str], *arguments: object) -> None:
    st.session_state["storing"] = study.job(FOR_FILES, work, *arguments)
    st.rerun()


def pending_import() -> Pending | None:
    pending: Pending | None = st.session_state.get(_KEY)
    return pending


def set_pending(pending: Pending | None) -> None:
    st.session_state[_KEY] = pending
