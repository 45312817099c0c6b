"""An import that the owner is still looking at."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import streamlit as st

from sentorder.formats.assembly import Reading
from sentorder.formats.corrections import Corrections
from sentorder.formats.dispatch import Parsed
from sentorder.formats.io.log import Choices
from sentorder.report.preview import Preview, preview

SUGGESTED_SENTENCES = 8
_KEY = "pending-import"


@dataclass
class Pending:
    """`parse` reads the files under some choices. `key` and `version` key its widgets."""

    name: str
    parse: Callable[[Choices], Parsed]
    choices: Choices = field(default_factory=lambda: Choices(extract=SUGGESTED_SENTENCES))
    corrections: Corrections = field(default_factory=Corrections)
    key: str = field(default_factory=secrets.token_hex)
    version: int = 0

    @cached_property
    def parsed(self) -> Parsed:
        return self.parse(self.choices)

    @cached_property
    def reading(self) -> Reading:
        return self.corrections.reading(self.parsed)

    @cached_property
    def preview(self) -> Preview:
        return preview(self.reading.corpus.topics)

    def choose(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        vars(self).pop("parsed", None)
        self.corrected()

    def corrected(self) -> None:
        self.version += 1
        for name in ("reading", "preview"):
            vars(self).pop(name, None)


def pending_import() -> Pending | None:
    pending: Pending | None = st.session_state.get(_KEY)
    return pending


def set_pending(pending: Pending | None) -> None:
    st.session_state[_KEY] = pending
