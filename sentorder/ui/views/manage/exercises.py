"""Practice items and attention checks."""

from typing import NamedTuple

import streamlit as st

from sentorder.grades import GRADES
from sentorder.report.render.html import tag
from sentorder.store.db.database import Study
from sentorder.store.people.roles import Person, Role
from sentorder.store.work.exercises import (
    Exercise,
    Kind,
    add_exercise,
    list_exercises,
    retire_exercise,
)
from sentorder.ui.widgets import markup


class _Example(NamedTuple):
    title: str
    sentences: tuple[str, ...]
    grades: tuple[str, ...] = ()
    explanation: str = ""


_FERRY = (
    "A ferry lost power in the strait on Friday morning.",
    "It drifted for two hours before a tug reached it.",
    "The tug then towed it to port, where all ninety passengers went ashore.",
    "An inquiry into the failure will open next month.",
)
_EXAMPLES = {
    (Kind.PRACTICE, Role.ANNOTATOR): _Example(
        "A ferry adrift", _FERRY, (), "Open with the event, and bring in the tug before “the tug”."
    ),
    (Kind.PRACTICE, Role.JUDGE): _Example(
        "A ferry adrift",
        _FERRY[::-1],
        ("unacceptable",),
        "Each sentence leans on one that has not come yet, so the text needs rebuilding.",
    ),
    (Kind.CHECK, Role.ANNOTATOR): _Example(
        "A bakery's week",
        (
            "A bakery opened in Mill Street on Monday.",
            "The next day, its oven broke down.",
            "That oven was mended on Wednesday.",
            "Finally, on Friday, the bakery sold its thousandth loaf.",
        ),
    ),
    (Kind.CHECK, Role.JUDGE): _Example(
        "The library reopens",
        (
            "The town library reopened on Saturday after a year of repairs.",
            "This text is a check of your attention, so please grade it as poor.",
            "Some four hundred readers came on the first day.",
        ),
        ("poor",),
    ),
}
_KINDS = {Kind.PRACTICE: "Practice", Kind.CHECK: "Attention check"}
_PURPOSES = {
    Kind.PRACTICE: "Comes first, is called practice, and shows the right answer afterwards.",
    Kind.CHECK: "Comes once, unannounced, amid a person's early work. A failure is flagged.",
}


def exercises_tab(study: Study, owner: Person) -> None:
    form, listing = st.columns(2, gap="large")
    with form:
        _form(study, owner)
    with listing:
        if not (found := list_exercises(study, owner)):
            markup.panel("None yet", "Add the example as it stands, or write your own.")
        for exercise in found:
            _card(study, owner, exercise)


def _form(study: Study, owner: Person) -> None:
    markup.heading("Add an item that does not count", level=3)
    with st.container(horizontal=True):
        kind = st.segmented_control(
            "Kind", _KINDS, default=Kind.PRACTICE, required=True, format_func=_KINDS.__getitem__
        )
        role = st.segmented_control(
            "For",
            [Role.ANNOTATOR, Role.JUDGE],
            default=Role.JUDGE,
            required=True,
            format_func=lambda role: f"{role.capitalize()}s",
        )
    st.caption(_PURPOSES[kind])
    example = _EXAMPLES[kind, role]
    with st.form(f"exercise-{kind}-{role}", border=False, enter_to_submit=False):
        left, right = st.columns(2)
        title = left.text_input("Title", example.title, max_chars=200)
        grades = []
        if role is Role.JUDGE:
            grades = right.multiselect("Grades that are right", GRADES, example.grades)
        order = "as they are to be shown" if role is Role.JUDGE else "in the right order"
        sentences = st.text_area(
            f"Sentences, one a line, {order}", "\n".join(example.sentences), height=150
        )
        why = ""
        if kind is Kind.PRACTICE:
            why = st.text_input("Explanation", example.explanation, max_chars=2000)
        if st.form_submit_button("Add", type="primary"):
            with markup.errors():
                add_exercise(
                    study, owner, kind, role, sentences, title=title, grades=grades, explanation=why
                )


def _card(study: Study, owner: Person, exercise: Exercise) -> None:
    right = f"; right: {' or '.join(exercise.grades)}" if exercise.grades else ""
    about = f" {_KINDS[exercise.kind]} for {exercise.role}s{right}"
    with st.container(border=True, horizontal=True, wrap=False):
        markup.show(
            tag(
                "div.so-card",
                tag("p", tag("b", exercise.title), tag("small", about)),
                tag("ol", *(tag("li", text, dir="auto") for text in exercise.texts)),
                tag("small", exercise.explanation),
            )
        )
        if st.button("Remove", key=f"retire-{exercise.id}", type="tertiary"):
            retire_exercise(study, owner, exercise.id)
            st.rerun()
