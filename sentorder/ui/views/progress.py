"""The parts of the Progress page."""

from typing import NamedTuple

import pandas as pd
import streamlit as st

from sentorder.jobs import Progress
from sentorder.lazy import alt
from sentorder.questions import PAPERS_QUESTION, Question
from sentorder.report.render.html import Html, tag
from sentorder.stats.undefined import Undefined
from sentorder.study import (
    ORDERING,
    RANKING,
    Conduct,
    Fieldwork,
    Overview,
    Reception,
    Role,
    Snapshot,
    Study,
    Tally,
    TaskKind,
    kind_of,
)
from sentorder.table import figure
from sentorder.ui.views.manage.people import name_cell
from sentorder.ui.waiting import refresh
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Values, form_named
from sentorder.ui.widgets.pickers import pick_question
from sentorder.wording import counted, duration, listed

_NOTHING, _TO_COME = "–", "…"
_MOST_REMARKS = 300


def _seconds(seconds: float | None) -> str:
    return _NOTHING if seconds is None else duration(seconds)


def _agreement(value: float | None) -> Html:
    if value is None:
        return tag("span", _NOTHING, title="Undefined: too few shared answers, or all the same")
    return tag("span", figure(value, 2))


def _title(kind: TaskKind) -> str:
    return f"{kind.answer_noun.capitalize()}s"


class Counts:
    """What the database can count."""

    def __init__(self, study: Study, question: Question) -> None:
        self.standing, self.question = study.overview(), question
        kinds = (ORDERING, kind_of(question))
        self.coverage = {kind: study.coverage(kind, question.id) for kind in kinds}


def chosen_question(study: Study) -> Question:
    """Unless one is chosen, that of the latest round; an open one comes first."""
    rounds = sorted(study.rounds(), key=lambda found: (bool(found.closed), -found.id))
    asked = {found.question.id: found.question for found in rounds}
    return pick_question(asked or {PAPERS_QUESTION.id: PAPERS_QUESTION}, "followed-question")


class _OfKind(NamedTuple):
    seconds: float | None
    agreement: float | Undefined
    people: dict[int, Conduct]
    topics: dict[str, Reception]


class Details(NamedTuple):
    """`kinds` go by name. `remarks` are the latest rows, and `older` how many more there are."""

    kinds: dict[str, _OfKind]
    remarks: list[list[object]]
    older: int


def details_of(study: Study, question: Question, progress: Progress) -> Details:
    progress(0, 2, "Reading the answers")
    whole = study.snapshot()
    progress(1, 2, "Working out times and agreement")
    kinds = {
        part.kind.name: _OfKind(
            part.seconds,
            part.agreement,
            {person.id: conduct for person, conduct in part.people().items()},
            part.topics(),
        )
        for part in (Fieldwork(whole, ORDERING), Fieldwork(whole, kind_of(question), question))
    }
    return Details(kinds, *_remarks(whole))


def headline(counts: Counts, details: Details | None) -> None:
    tiles = []
    for kind, topics in counts.coverage.items():
        work, found = counts.standing.protocol.work(kind), details and details.kinds[kind.name]
        given, needed = sum(t.done for t in topics.values()), sum(t.total for t in topics.values())
        detail = f"{work.target} each, from a {'pool' if work.pool else 'panel'}"
        detail += f"; median {duration(found.seconds)}" if found and found.seconds else ""
        tiles.append((_title(kind), f"{given:,} of {needed:,}", detail))
        name = f"{kind.role.audience.capitalize()} agree"
        if not found:
            tiles.append((name, _TO_COME, kind.statistic[1]))
        elif isinstance(found.agreement, Undefined):
            tiles.append((name, _NOTHING, f"Undefined: {found.agreement.reason}"))
        else:
            tiles.append((name, figure(found.agreement, 2), kind.statistic[1]))
    markup.tiles(tiles)


def people(counts: Counts, details: Details | None) -> None:
    tables, standing = [], counts.standing
    for kind in counts.coverage:
        loads = standing.progress[kind]
        found = details.kinds[kind.name].people if details else {}
        members = [person for person in standing.people if person in loads or person.id in found]
        members.sort(key=lambda p: (bool(p.exclusion), not (p.id in found and found[p.id].flags)))
        rows = [[name_cell(p, standing), *_cells(found.get(p.id), loads.get(p))] for p in members]
        tables += [(kind, rows)] * bool(rows)
    if not tables:
        markup.panel("Nobody is at work yet", "Invite people, or make an open link, under Manage.")
    for kind, rows in tables:
        header = [kind.role.capitalize(), "Done", "Median time"]
        header += [f"{kind.standing_symbol} with the others", "Checks passed", "Skips", "Flags"]
        markup.table(header, rows, "so-even")


def _cells(conduct: Conduct | None, load: Tally | None) -> list[object]:
    meter = load and markup.meter(load.done, load.total)
    if not conduct:
        return [meter, *[_TO_COME] * 5]
    return [
        meter or conduct.answers,
        _seconds(conduct.seconds),
        _agreement(conduct.agreement),
        f"{conduct.checks_passed} of {conduct.checks}" if conduct.checks else _NOTHING,
        conduct.skips or _NOTHING,
        tag("span", *(tag("span.so-flag", flag) for flag in conduct.flags)),
    ]


def controls(study: Study, standing: Overview) -> None:
    if not (everyone := [person for person in standing.people if person.roles != {Role.OWNER}]):
        return
    excluding = form_named("exclude", names=[], reason="")
    including = form_named("include", name=None)

    def exclude(given: Values) -> str:
        refresh()
        study.exclude(given["names"], given["reason"])
        return f"Excluded {listed(given['names'], 20)}."

    def include(given: Values) -> str:
        refresh()
        study.include(given["name"] or [])
        return f"The answers of {given['name']!r} count again."

    with st.container(horizontal=True, vertical_alignment="center"):
        markup.show(tag("p.so-aside", "A flag is a reason to look. It excludes nobody by itself."))
        st.button("Refresh", type="tertiary", icon=":material/refresh:", on_click=refresh)
        with st.popover("Exclude"), st.container(width=380):
            st.caption("Their answers are kept, but count in no figure. The report says so.")
            counting = [person.name for person in everyone if not person.exclusion]
            st.multiselect("Whom to exclude", counting, **excluding.field("names", "default"))
            st.text_input("Reason", max_chars=200, **excluding.field("reason"))
            excluding.button("Exclude them", exclude, "Nobody was excluded", type="primary")
        if excluded := [person.name for person in everyone if person.exclusion]:
            with st.popover("Undo an exclusion"), st.container(width=380):
                st.selectbox("Whom to count again", excluded, None, **including.field("name", ""))
                including.button("Count them again", include, type="primary")
    with st.container():
        excluding.outcome()
        including.outcome()


def topics(study: Study, counts: Counts, details: Details | None) -> None:
    if not any(counts.coverage.values()):
        markup.panel("No topics yet", "Import them under Manage.")
        return

    def cells(kind: TaskKind, topic: str) -> list[object]:
        load = counts.coverage[kind].get(topic)
        meter = markup.meter(load.done, load.total) if load and load.total else _NOTHING
        if not details:
            return [meter, _TO_COME, _TO_COME]
        found = details.kinds[kind.name].topics.get(topic, Reception(None, None))
        return [meter, _seconds(found.seconds), _agreement(found.agreement)]

    kinds = counts.coverage
    markup.table(
        ["Topic", *(c for kind in kinds for c in (_title(kind), "Median time", kind.statistic[0]))],
        (
            [tag("bdi", t.title or t.id), *(cell for kind in kinds for cell in cells(kind, t.id))]
            for t in study.corpus().topics
        ),
    )


def grid(study: Study, counts: Counts) -> None:
    given = {kind: study.who_did_what(kind, counts.question.id) for kind in counts.coverage}
    if not any(given.values()):
        markup.panel("No answer yet", "This will show each person's answers, topic by topic.")
    for kind, cells in given.items():
        if not cells:
            continue
        frame = pd.DataFrame(cells, columns=["person", "topic", "answers"])
        order = list(counts.coverage[kind])
        markup.heading(
            f"{_title(kind)} by person and topic",
            "The darkest is the most that anyone gave to that topic.",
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


def _remarks(study: Snapshot) -> tuple[list[list[object]], int]:
    topics = {topic.id: topic for topic in study.corpus.topics}
    rows = [
        (skip.at, skip.person, skip.item and skip.item.topic, "skipped", tag("bdi", skip.reason))
        for skip in study.skips
        if not skip.item or skip.item.topic in topics
    ]
    for answer in (*study.grades, *study.answers[RANKING]):
        if answer.current and not answer.withdrawn and (answer.comment or answer.gaps):
            texts = topics[answer.topic].texts(answer.order)
            lost = [tag("p", tag("small", "Thread lost before: "), texts[n]) for n in answer.gaps]
            text = tag("details", tag("summary", "The text"), tag("bdi", " ".join(texts)))
            said = tag(
                "div.so-card", tag("bdi", answer.comment), *lost, text if answer.grade else ""
            )
            rows.append((answer.at, answer.person, answer.topic, answer.grade or "ranked", said))
    latest: list[list[object]] = [
        [person.name, (topics[topic].title or topic) if topic else "an exercise", *rest]
        for _, person, topic, *rest in sorted(rows, key=lambda row: row[0], reverse=True)
    ]
    return latest[:_MOST_REMARKS], len(latest[_MOST_REMARKS:])


def remarks(details: Details) -> None:
    if not details.remarks:
        markup.panel("No comment or skip yet", "What judges say about a text will stand here.")
        return
    markup.table(["Person", "Topic", "Answer", "What they said"], details.remarks)
    if details.older:
        markup.small_print([f"The export has these and {counted(details.older, 'earlier one')}."])
