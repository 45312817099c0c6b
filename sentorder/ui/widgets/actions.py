"""How the owner's pages change a study.

An action is bound to its target when its button is drawn, or takes it from a field that starts
empty. It happens once, and says what it did. `st.form` is not used: it drops what was typed when
its tab is left, and its button acts again on a second click.
"""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

import streamlit as st

from sentorder.errors import SentorderError
from sentorder.ui.widgets import markup

Values = dict[str, Any]
_FEW_CHARACTERS = 8  # not worth a question, as a number or a chosen name is not


class _Outcome(NamedTuple):
    form: "Form"
    edits: Values
    text: str
    kind: Literal["success", "error"]


@dataclass
class _Session:
    """A click stops the run before it, but not at once; `acting` keeps the two apart."""

    forms: dict[str, "Form"] = field(default_factory=dict)
    acting: threading.Lock = field(default_factory=threading.Lock)
    outcome: _Outcome | None = None


@dataclass(eq=False)
class Form:
    """`starts` are the fields' first values. New keys empty the fields and end the buttons."""

    name: str
    starts: Values
    fields_key: int = 0
    buttons_key: int = 0
    taken: Values | None = None

    def field(self, name: str, start_as: str = "value") -> dict[str, Any]:
        """A widget's arguments. Leave its limits to the study, or a wrong value is never sent."""
        start = {start_as: self.starts[name]} if start_as else {}
        return {"key": self.key(name), "persist_state": "session", **start}

    def key(self, name: str) -> str:
        return f"{self.name}-{self.fields_key}-{name}"

    def values(self) -> Values:
        return {n: st.session_state.get(self.key(n), start) for n, start in self.starts.items()}

    def edits(self) -> Values:
        return {name: value for name, value in self.values().items() if value != self.starts[name]}

    def button(
        self,
        label: str,
        act: Callable[[Values], object],
        failure: str = "Nothing was changed",
        *,
        target: object = "",
        clears: Literal["always", "if done", "never"] = "if done",
        **options: Any,
    ) -> None:
        """`act` returns what it did, in words. Streamlit may stop it at any use of the session."""
        session, drawn = _session(), self.buttons_key

        def once() -> None:
            values, edits = self.values(), self.edits()
            with session.acting:
                if drawn != self.buttons_key:
                    return
                self.buttons_key += 1
                try:
                    told, is_done = str(act(values) or ""), True
                except SentorderError as error:
                    joint = ".\n" if str(error)[:1].isupper() else ": "
                    told, is_done = f"{failure}{joint}{error.on_a_page}", False
                if clears == "always" or (is_done and clears == "if done"):
                    self.fields_key, edits = self.fields_key + 1, {}
                self.taken = edits if is_done else None
                session.outcome = _Outcome(self, edits, told, "success" if is_done else "error")

        st.button(label, f"act-{self.name}-{drawn}-{label}-{target}", on_click=once, **options)

    def outcome(self) -> None:
        """Of the latest action, if it was this form's and nothing has been edited since."""
        last = _session().outcome
        if last and last.text and (last.form, last.edits) == (self, self.edits()):
            markup.message(last.text, last.kind)


def _session() -> _Session:
    session: _Session = st.session_state.setdefault("actions", _Session())
    return session


def form_named(name: str, /, **starts: Any) -> Form:
    """It starts anew when its first values change, unless something in it has been edited."""
    form = _session().forms.setdefault(name, Form(name, starts))
    if form.starts != starts and not form.edits():
        form.starts, form.fields_key = starts, form.fields_key + 1
    return form


def last_outcome_of(name: str) -> None:
    """For a form that its own action has taken off the page."""
    if form := _session().forms.get(name):
        form.outcome()


def await_action() -> None:
    """Before a page reads the study."""
    with _session().acting:
        pass


def has_unsaved_text() -> bool:
    """Text that an action has taken is safe, even if it stays in its field."""
    unsaved = (form for form in _session().forms.values() if form.edits() != form.taken)
    edits = (edit for form in unsaved for edit in form.edits().values())
    return any(isinstance(edit, str) and len(edit) > _FEW_CHARACTERS for edit in edits)
