"""The parts of the Progress page."""

from collections import Counter
from collections.abc import Sequence

import altair as alt
import pandas as pd
import streamlit as st

from sentorder.report.render.html import Html, tag
from sentorder.stats.undefined import Undefined
from sentorder.study import (
    Conduct,
    Coverage,
    Fieldwork,
    Overview,
    Person,
    Snapshot,
    Study,
    Tally,
    TaskKind,
)
from sentorder.table import figure
from sentorder.ui.views.manage.people import name_cell
from sentorder.ui.widgets import markup
from sentorder.wording import counted, duration

_NOTHING = "–"
_MOST_REMARKS = 300


def _seconds(seconds: float | None) -> str:
    return _NOTHING if seconds is None else duration(seconds)


def _agreement(value: float | None) -> Html:
    if value is None:
        return tag("span", _NOTHING, title="Undefined: too few shared answers, or all the same")
    return tag("span", figure(value, 2))


def _title(kind: TaskKind) -> str:
    return f"{kind.answer_noun.capitalize()}s"


def headline(parts: Sequence[Fieldwork]) -> None:
    tiles = []
    for fieldwork in parts:
        kind, work, topics = fieldwork.kind, fieldwork.work, fieldwork.topics().values()
        given, needed = sum(t.answers for t in topics), sum(t.needed for t in topics)
        detail = f"{work.target} each, from a {'pool' if work.pool else 'panel'}"
        detail += "" if (seconds := fieldwork.seconds) is None else f"; median {duration(seconds)}"
        tiles.append((_title(kind), f"{given:,} of {needed:,}", detail))
        name = f"{kind.role.audience.capitalize()} agree"
        if isinstance(found := fieldwork.agreement, Undefined):
            tiles.append((name, _NOTHING, f"Undefined: {found.reason}"))
        else:
            tiles.append((name, figure(found, 2), kind.statistic[1]))
    markup.tiles(tiles)


def people(study: Study, parts: Sequence[Fieldwork], standing: Overview) -> None:
    conduct = {fieldwork.kind: fieldwork.people() for fieldwork in parts}
    if not any(conduct.values()):
        markup.panel("Nobody is at work yet", "Invite people, or make an open link, under Manage.")
        return
    _controls(study, list(dict.fromkeys(p for found in conduct.values() for p in found)))
    for kind, found in conduct.items():
        flagged_first = sorted(found, key=lambda p: (bool(p.exclusion), not found[p].flags))
        rows = [
            [name_cell(p, standing), *_cells(found[p], standing.progress[kind].get(p))]
            for p in flagged_first
        ]
        if rows:
            header = [kind.role.capitalize(), "Done", "Median time"]
            header += [f"{kind.standing_symbol} with the others", "Checks passed", "Skips", "Flags"]
            markup.table(header, rows, "so-even")


def _cells(conduct: Conduct, load: Tally | None) -> list[object]:
    return [
        markup.meter(load.done, load.total) if load else conduct.answers,
        _seconds(conduct.seconds),
        _agreement(conduct.agreement),
        f"{conduct.checks_passed} of {conduct.checks}" if conduct.checks else _NOTHING,
        conduct.skips or _NOTHING,
        tag("span", *(tag("span.so-flag", flag) for flag in conduct.flags)),
    ]


def _controls(study: Study, everyone: list[Person]) -> None:
    with st.container(horizontal=True, vertical_alignment="center"):
        markup.show(tag("p.so-aside", "A flag is a reason to look. It excludes nobody by itself."))
        st.button("Refresh", type="tertiary", icon=":material/refresh:")
        with st.popover("Exclude"), st.form("exclude", border=False, width=380):
            st.caption("Their answers are kept, but count in no figure. The report says so.")
            names = st.multiselect("Whom to exclude", [p.name for p in everyone if not p.exclusion])
            reason = st.text_input("Reason", max_chars=200)
            if st.form_submit_button("Exclude them", type="primary"):
                with markup.errors("Nobody was excluded: "):
                    study.exclude(names, reason)
                    st.rerun()
        if excluded := [person.name for person in everyone if person.exclusion]:
            with st.popover("Undo an exclusion"), st.form("include", border=False, width=380):
                name = st.selectbox("Whom to count again", excluded)
                if st.form_submit_button("Count them again", type="primary"):
                    study.include(name)
                    st.rerun()


def topics(parts: Sequence[Fieldwork]) -> None:
    coverage = [fieldwork.topics() for fieldwork in parts]
    if not coverage[0]:
        markup.panel("No topics yet", "Import them under Manage.")
        return

    def cells(found: Coverage) -> list[object]:
        meter = markup.meter(found.answers, found.needed) if found.needed else _NOTHING
        return [meter, _seconds(found.seconds), _agreement(found.agreement)]

    markup.table(
        [
            "Topic",
            *(c for f in parts for c in (_title(f.kind), "Median time", f.kind.statistic[0])),
        ],
        (
            [tag("bdi", t.title or t.id), *(cell for part in coverage for cell in cells(part[t]))]
            for t in coverage[0]
        ),
    )


def grid(parts: Sequence[Fieldwork]) -> None:
    order = [topic.id for topic in parts[0].study.corpus.topics]
    given = {fieldwork.kind: fieldwork.counting for fieldwork in parts}
    if not any(given.values()):
        markup.panel("No answer yet", "This will show each person's answers, topic by topic.")
    for kind, answers in given.items():
        cells = Counter((answer.person.name, answer.topic) for answer in answers)
        if not cells:
            continue
        frame = pd.DataFrame(
            [(*cell, count) for cell, count in cells.items()],
            columns=["person", "topic", "answers"],
        )
        markup.heading(
            f"{_title(kind)} by person and topic",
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


def remarks(study: Snapshot) -> None:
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
