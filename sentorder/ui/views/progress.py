"""The parts of the Progress page."""

from collections import Counter

import altair as alt
import pandas as pd
import streamlit as st

from sentorder.report.render.html import Html, tag
from sentorder.stats.undefined import Undefined
from sentorder.store.db.database import Study
from sentorder.store.overview import Overview
from sentorder.store.people.exclusion import exclude, include
from sentorder.store.people.roles import Person, Role
from sentorder.store.work.allocation import Progress
from sentorder.study.fieldwork import Conduct, Coverage, Fieldwork
from sentorder.table import figure
from sentorder.ui.views.manage.people import name_cell
from sentorder.ui.widgets import markup
from sentorder.wording import counted, duration

_ANSWERS = {Role.ANNOTATOR: "References", Role.JUDGE: "Grades"}
_AGREEMENT = {Role.ANNOTATOR: "τ with the others", Role.JUDGE: "r with the others"}
_NOTHING = "–"
_MOST_REMARKS = 300


def _seconds(seconds: float | None) -> str:
    return _NOTHING if seconds is None else duration(seconds)


def _agreement(value: float | None) -> Html:
    if value is None:
        return tag("span", _NOTHING, title="Undefined: too few shared answers, or all the same")
    return tag("span", figure(value, 2))


def headline(fieldwork: Fieldwork) -> None:
    def answers(role: Role) -> tuple[str, str, str]:
        topics = fieldwork.topics(role).values()
        needed = sum(topic.needed for topic in topics)
        given = sum(min(topic.answers, topic.needed) for topic in topics)
        work, seconds = fieldwork.study.protocol.work(role), fieldwork.seconds(role)
        detail = f"{work.target} each, from a {'pool' if work.pool else 'panel'}"
        detail += f"; median {duration(seconds)}" if seconds is not None else ""
        return _ANSWERS[role], f"{given:,} of {needed:,}", detail

    def agreement(name: str, found: float | Undefined, detail: str) -> tuple[str, str, str]:
        if isinstance(found, Undefined):
            return name, _NOTHING, f"Undefined: {found.reason}"
        return name, figure(found, 2), detail

    alpha = fieldwork.alpha if isinstance(fieldwork.alpha, Undefined) else fieldwork.alpha.value
    markup.tiles(
        [
            answers(Role.ANNOTATOR),
            agreement("Annotators agree", fieldwork.tau, "Kendall’s τ between two references"),
            answers(Role.JUDGE),
            agreement("Judges agree", alpha, "Krippendorff’s ordinal α"),
        ]
    )


def people(study: Study, owner: Person, fieldwork: Fieldwork, standing: Overview) -> None:
    loads = {Role.ANNOTATOR: standing.annotators, Role.JUDGE: standing.judges}
    conduct = {role: fieldwork.people(role) for role in _ANSWERS}
    if not any(conduct.values()):
        markup.panel("Nobody is at work yet", "Invite people, or make an open link, under Manage.")
        return
    _controls(study, owner, list({**conduct[Role.ANNOTATOR], **conduct[Role.JUDGE]}))
    for role, found in conduct.items():
        flagged_first = sorted(found, key=lambda p: (bool(p.exclusion), not found[p].flags))
        rows = [
            [name_cell(person, standing), *_cells(found[person], loads[role].get(person))]
            for person in flagged_first
        ]
        if rows:
            header = [role.capitalize(), "Done", "Median time", _AGREEMENT[role], "Checks passed"]
            markup.table([*header, "Skips", "Flags"], rows, "so-even")


def _cells(conduct: Conduct, load: Progress | None) -> list[object]:
    return [
        markup.meter(load.done, load.total) if load else conduct.answers,
        _seconds(conduct.seconds),
        _agreement(conduct.agreement),
        f"{conduct.checks_passed} of {conduct.checks}" if conduct.checks else _NOTHING,
        conduct.skips or _NOTHING,
        tag("span", *(tag("span.so-flag", flag) for flag in conduct.flags)),
    ]


def _controls(study: Study, owner: Person, everyone: list[Person]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.show(tag("p.so-aside", "A flag is a reason to look. It excludes nobody by itself."))
        st.button("Refresh", type="tertiary", icon=":material/refresh:")
        with st.popover("Exclude"), st.form("exclude", border=False, width=380):
            st.caption("Their answers are kept, but count in no figure. The report says so.")
            names = st.multiselect("Whom to exclude", [p.name for p in everyone if not p.exclusion])
            reason = st.text_input("Reason", max_chars=200)
            if st.form_submit_button("Exclude them", type="primary"):
                with markup.errors("Nobody was excluded: "):
                    exclude(study, owner, names, reason)
                    st.rerun()
        if excluded := [person.name for person in everyone if person.exclusion]:
            with st.popover("Undo an exclusion"), st.form("include", border=False, width=380):
                name = st.selectbox("Whom to count again", excluded)
                if st.form_submit_button("Count them again", type="primary"):
                    include(study, owner, [name])
                    st.rerun()


def topics(fieldwork: Fieldwork) -> None:
    ordered, graded = (fieldwork.topics(role) for role in _ANSWERS)
    if not ordered:
        markup.panel("No topics yet", "Import them under Manage.")
        return

    def cells(found: Coverage) -> list[object]:
        meter = markup.meter(found.answers, found.needed) if found.needed else _NOTHING
        return [meter, _seconds(found.seconds), _agreement(found.agreement)]

    markup.table(
        ["Topic", "References", "Median time", "τ", "Grades", "Median time", "α"],
        ([tag("bdi", t.title or t.id), *cells(ordered[t]), *cells(graded[t])] for t in ordered),
    )


def grid(fieldwork: Fieldwork) -> None:
    order = [topic.id for topic in fieldwork.study.corpus.topics]
    given = {role: fieldwork.counting(role) for role in _ANSWERS}
    if not any(given.values()):
        markup.panel("No answer yet", "This will show each person's answers, topic by topic.")
    for role, answers in given.items():
        cells = Counter((answer.person.name, answer.topic) for answer in answers)
        if not cells:
            continue
        frame = pd.DataFrame(
            [(*cell, count) for cell, count in cells.items()],
            columns=["person", "topic", "answers"],
        )
        markup.heading(
            f"{_ANSWERS[role]} by person and topic",
            "The darkest is the most that anyone gave to that topic.",
            3,
        )
        most = frame.groupby("topic")["answers"].transform("max")
        frame = frame.assign(share=frame["answers"] / most)
        shade = alt.Scale(domain=[0, 1], range=["#dbe8f5", "#2563a8"])
        names = alt.Axis(labelAngle=0 if len(order) < 15 else -60, labelOverlap=True)
        chart = alt.Chart(frame, height=26 * frame["person"].nunique() + 70).mark_rect()
        st.altair_chart(
            chart.encode(
                x=alt.X("topic:N", scale=alt.Scale(domain=order, padding=0.06), axis=names),
                y=alt.Y("person:N", sort=None, title=None, scale=alt.Scale(padding=0.12)),
                color=alt.Color("share:Q", scale=shade, legend=None),
                tooltip=["person:N", "topic:N", "answers:Q"],
            ),
            width="stretch",
        )


def remarks(fieldwork: Fieldwork) -> None:
    study = fieldwork.study
    topics = {topic.id: topic for topic in study.corpus.topics}
    rows = [
        (skip.at, skip.person, skip.item and skip.item.topic, "skipped", tag("bdi", skip.reason))
        for skip in study.skips
    ]
    for answer in study.grades:
        if answer.current and (answer.comment or answer.gaps):
            texts = topics[answer.topic].texts(answer.order)
            lost = [tag("p", tag("small", "Thread lost before: "), texts[n]) for n in answer.gaps]
            text = tag("details", tag("summary", "The text"), tag("bdi", " ".join(texts)))
            said = tag("div.so-card", tag("bdi", answer.comment), *lost, text)
            rows.append((answer.at, answer.person, answer.topic, answer.grade, said))
    if not rows:
        markup.panel("No comment or skip yet", "What judges say about a text will stand here.")
        return
    latest = sorted(rows, key=lambda row: row[0], reverse=True)[:_MOST_REMARKS]
    markup.table(
        ["Person", "Topic", "Answer", "What they said"],
        (
            [person.name, (topics[topic].title or topic) if topic else "an exercise", *rest]
            for _, person, topic, *rest in latest
        ),
    )
    if older := len(rows) - len(latest):
        markup.small_print([f"The export has these and {counted(older, 'earlier one')}."])
