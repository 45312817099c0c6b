"""An import that the owner is still looking at."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import streamlit as st

from sentorder.formats.assembly import Reading
from sentorder.formats.corrections import Mends
from sentorder.formats.dispatch import Intake
from sentorder.formats.drafts import Choices
from sentorder.report.preview import Preview, preview

SUGGESTED_SENTENCES = 8
_KEY = "pending-import"


@dataclass
class Pending:
    """`take` reads the files under some choices. `key` and `version` key its widgets."""

    name: str
    take: Callable[[Choices], Intake]
    choices: Choices = field(default_factory=lambda: Choices(extract=SUGGESTED_SENTENCES))
    mends: Mends = field(default_factory=Mends)
    key: str = field(default_factory=secrets.token_hex)
    version: int = 0

    @cached_property
    def intake(self) -> Intake:
        return self.take(self.choices)

    @cached_property
    def reading(self) -> Reading:
        return self.mends.reading(self.intake)

    @cached_property
    def preview(self) -> Preview:
        return preview(self.reading.corpus.topics)

    def choose(self, **changes: Any) -> None:
        self.choices = replace(self.choices, **changes)
        vars(self).pop("intake", None)
        self.mended()

    def mended(self) -> None:
        self.version += 1
        for name in ("reading", "preview"):
            vars(self).pop(name, None)


def pending_import() -> Pending | None:
    pending: Pending | None = st.session_state.get(_KEY)
    return pending


def set_pending(pending: Pending | None) -> None:
    st.session_state[_KEY] = pending
