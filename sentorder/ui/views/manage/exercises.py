"""Practice items and attention checks."""

from typing import NamedTuple

import streamlit as st

from sentorder.questions import PAPERS_QUESTION, Question
from sentorder.report.render.html import tag
from sentorder.study import (
    GRADING,
    ORDERING,
    RANKING,
    TASK_KINDS,
    Exercise,
    Purpose,
    Study,
    TaskKind,
)
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Form, Values, form_named
from sentorder.ui.widgets.pickers import lasting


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
    (Purpose.PRACTICE, ORDERING): _Example(
        "A ferry adrift", _FERRY, (), "Open with the event, and bring in the tug before “the tug”."
    ),
    (Purpose.PRACTICE, GRADING): _Example(
        "A ferry adrift",
        _FERRY[::-1],
        ("unacceptable",),
        "Each sentence leans on one that has not come yet, so the text needs rebuilding.",
    ),
    (Purpose.CHECK, ORDERING): _Example(
        "A bakery's week",
        (
            "A bakery opened in Mill Street on Monday.",
            "The next day, its oven broke down.",
            "That oven was mended on Wednesday.",
            "Finally, on Friday, the bakery sold its thousandth loaf.",
        ),
    ),
    (Purpose.CHECK, GRADING): _Example(
        "The library reopens",
        (
            "The town library reopened on Saturday after a year of repairs.",
            "This text is a check of your attention, so please grade it as poor.",
            "Some four hundred readers came on the first day.",
        ),
        ("poor",),
    ),
}
_EXAMPLES |= {(purpose, RANKING): _EXAMPLES[purpose, ORDERING] for purpose in Purpose}
_PURPOSES = {Purpose.PRACTICE: "Practice", Purpose.CHECK: "Attention check"}
_DESCRIPTIONS = {
    Purpose.PRACTICE: "Comes first, is called practice, and shows the right answer afterwards.",
    Purpose.CHECK: "Comes once, unannounced, amid a person's early work. A failure is flagged.",
}


def exercises_tab(study: Study) -> None:
    form, listing = st.columns(2, gap="large")
    with form:
        _form(study)
    with listing:
        (removing := form_named("remove-exercise")).outcome()
        if not (found := study.exercises()):
            markup.panel("None yet", "Add the example as it stands, or write your own.")
        for exercise in found:
            _card(study, removing, exercise)


def _scales(study: Study) -> list[Question]:
    return [PAPERS_QUESTION, *(each.question for each in study.rounds() if each.question.levels)]


def _form(study: Study) -> None:
    markup.heading("Add an item that does not count")
    with st.container(horizontal=True):
        purpose = st.segmented_control(
            "Kind",
            _PURPOSES,
            default=Purpose.PRACTICE,
            required=True,
            format_func=_PURPOSES.__getitem__,
            **lasting("exercise-purpose"),
        )
        name = st.segmented_control(
            "For",
            TASK_KINDS,
            default=GRADING.name,
            required=True,
            format_func=lambda name: name.capitalize(),
            **lasting("exercise-kind"),
        )
    kind = TASK_KINDS[name]
    st.caption(_DESCRIPTIONS[purpose])
    example = _EXAMPLES.get((purpose, kind), _Example("", ()))
    form = form_named(
        f"exercise-{purpose}-{name}",
        title=example.title,
        grades=list(example.grades),
        text="\n".join(example.sentences),
        explanation=example.explanation,
    )

    def add(given: Values) -> str:
        study.add_exercise(purpose, kind, **given)
        return f"Added {_named(given['title'], purpose, kind)}."

    left, right = st.columns(2)
    left.text_input("Title", max_chars=200, **form.field("title"))
    if kind.has_levels:
        labels = dict.fromkeys(label for scale in _scales(study) for label in scale.scores)
        hint = "It goes with every question whose scale has these. Type a level to add it."
        field = form.field("grades", "default")
        right.multiselect(
            "Grades that are right", labels, help=hint, accept_new_options=True, **field
        )
    order = "as they are to be shown" if kind.has_levels else "in the right order"
    order += "; judges rank that and its reverse" * kind.compares
    st.text_area(f"Sentences, one a line, {order}", height=150, **form.field("text"))
    if purpose is Purpose.PRACTICE:
        st.text_input("Explanation", max_chars=2000, **form.field("explanation"))
    form.button("Add", add, "Nothing was added", type="primary")
    form.outcome()


def _named(title: str, purpose: Purpose, kind: TaskKind) -> str:
    return f"the {_PURPOSES[purpose].lower()} {title!r} for {kind.role}s"


def _card(study: Study, form: Form, exercise: Exercise) -> None:
    right = f"; right: {' or '.join(exercise.grades)}" if exercise.grades else ""
    if not any(scale.scores.keys() >= set(exercise.grades) for scale in _scales(study)):
        right += "; not given out, as no round's scale has that"
    about = f" {_PURPOSES[exercise.purpose]} for {exercise.kind.name}{right}"

    def remove(_: Values) -> str:
        study.retire_exercise(exercise.id)
        return f"Removed {_named(exercise.title, exercise.purpose, exercise.kind)}."

    with st.container(border=True, horizontal=True, wrap=False):
        markup.show(
            tag(
                "div.so-card",
                tag("p", tag("b", exercise.title), tag("small", about)),
                tag("ol", *(tag("li", text, dir="auto") for text in exercise.texts)),
                tag("small", exercise.explanation),
            )
        )
        form.button("Remove", remove, target=exercise.id, type="tertiary")
