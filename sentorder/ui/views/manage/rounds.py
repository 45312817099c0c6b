"""Opening and closing rounds."""

from typing import Any

import streamlit as st

from sentorder.errors import InputError
from sentorder.questions import LONGEST_WORDING, PAPERS_QUESTION, question_of
from sentorder.report.render.html import tag
from sentorder.study import Overview, Round, Study
from sentorder.ui.views.manage.model_judge import model_judge_forms
from sentorder.ui.views.room import room_cards
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Form, Values, form_named
from sentorder.wording import counted

_ANSWERS = _PAPERS, _OWN_SCALE, _RANKING = (
    "The paper’s four grades",
    "A scale of your own",
    "A ranking",
)
_STARTS = {"answer": _PAPERS, "question": "", "levels": "", "spread": 0, "topics": None}
_STARTS |= {"pilot": False, "close": False}


def rounds_tab(study: Study) -> None:
    standing = study.overview()
    form, listing = st.columns(2, gap="large")
    with form:
        detail = "It freezes the latest orderings, with any grades that they have."
        markup.heading("Open a round", detail)
        round_form(study, standing, "round", systems=[], references=True)
    with listing:
        room_cards(study)
        if not (rounds := study.rounds()):
            markup.panel("No round yet", "A run of the methods opens the first.")
            return
        size = counted(standing.orderings, "distinct ordering")
        markup.heading(f"Judges are given {size}", "Those of the open rounds, mixed by topic.")
        if late := standing.references_in_no_round:
            markup.message(f"Not in any round, and so not graded: {counted(late, 'reference')}.")
        for found in reversed(rounds):
            _card(study, found)
        model_judge_forms(study, rounds)


def round_form(study: Study, standing: Overview, name: str, **starts: Any) -> None:
    form = form_named(name, **starts, **_STARTS)

    def open_round(given: Values) -> str:
        if standing.systems and not (given["systems"] or given["spread"]):
            raise InputError("choose at least one method")
        opened = study.open_round(given["systems"], close_others=given["close"], **_terms(given))
        return f"Opened: {opened}.{' The other rounds are closed.' * given['close']}"

    st.multiselect("Methods to grade", standing.systems, **form.field("systems", "default"))
    _question_fields(form)
    with st.container(horizontal=True):
        st.checkbox("With the references", **form.field("references"))
        pilot = "Its answers stay out of the results, and feed the planner."
        st.checkbox("A pilot", help=pilot, **form.field("pilot"))
        st.checkbox("Close the other rounds", **form.field("close"))
    if (given := form.values())["systems"] or given["spread"]:
        try:
            markup.message(_preview(study, given))
        except InputError as error:
            markup.message(f"Not yet: {error}")
    failure = "No round was opened"
    form.button("Open the round", open_round, failure, type="primary", disabled=not standing.topics)
    form.outcome()


def _question_fields(form: Form) -> None:
    answer = st.radio("Judges answer with", _ANSWERS, horizontal=True, **form.field("answer", ""))
    usual = question_of(rank=answer == _RANKING).wording
    st.text_input(
        "Question", max_chars=LONGEST_WORDING, placeholder=usual, **form.field("question")
    )
    if answer == _OWN_SCALE:
        wide, narrow = st.columns([2, 1])
        label = "Two to nine levels, one a line, worst first"
        example = "hard: I lost the thread\nfair\neasy: a meaning may follow a colon"
        wide.text_area(label, height=152, placeholder=example, **form.field("levels"))
        left = right = narrow
    else:
        left, right = st.columns(2)
    left.number_input("Topics", 1, placeholder="All", **form.field("topics"))
    if answer != _RANKING:
        hint = "Made from a reference to cover the range of τ. They count for the measures only."
        right.number_input("Spread orderings a topic", 0, help=hint, **form.field("spread"))


def _terms(given: Values) -> Values:
    terms = {name: given[name] for name in ("references", "question", "pilot", "topics")}
    if given["answer"] == _RANKING:
        return terms | {"rank": True}
    if given["answer"] == _OWN_SCALE and not given["levels"].strip():
        raise InputError("a scale has two to nine levels, and this one has 0")
    return terms | {
        "spread": given["spread"],
        "levels": given["levels"] * (given["answer"] == _OWN_SCALE),
    }


def _preview(study: Study, given: Values) -> str:
    load = study.round_load(
        given["systems"], close_others=given["close"], **(terms := _terms(given))
    )
    if not terms.get("levels"):
        return str(load)
    (best, high), *_, (worst, low) = question_of(levels=terms["levels"]).scores.items()
    return f"The worst is “{worst}” ({low:g}), and the best “{best}” ({high:g}). {load}"


def _card(study: Study, found: Round) -> None:
    def turn(_: Values) -> str:
        (study.reopen_round if found.closed else study.close_round)(found.id)
        return f"Round {found.id} is {'open again' if found.closed else 'closed'}."

    form = form_named(f"round-{found.id}")
    state = tag("span.so-flag.so-quiet", "closed") if found.closed else ""
    about = f"{counted(len(found.orderings), 'ordering')}, frozen {found.opened:%Y-%m-%d %H:%M} UTC"
    title = tag("p", tag("b", f"Round {found.id} "), state, tag("small", about))
    is_own = found.question != PAPERS_QUESTION
    asked = tag("p", tag("b", f"{found.question.title}: "), found.question) if is_own else ""
    with st.container(border=True):
        words, action = st.columns([4, 1], vertical_alignment="center")
        with words:
            markup.show(tag("div.so-card", title, tag("p", ", ".join(found.makers)), asked))
        with action:
            form.button("Reopen" if found.closed else "Close", turn, width="stretch")
        form.outcome()
