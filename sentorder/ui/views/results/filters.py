"""Choosing the part of the study to show. Every choice lasts across tabs and pages."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple, TypeVar

import streamlit as st

from sentorder.measures import offered as offered_measures
from sentorder.metrics import Combine
from sentorder.origins import Origins
from sentorder.questions import Question
from sentorder.report.results import Results
from sentorder.report.selection import PAPERS_PLOT, Selection
from sentorder.ui.widgets.pickers import lasting

Key = TypeVar("Key", str, int)
_COMBINE: dict[Combine, str] = {
    "any": "Any reference counts (the paper)",
    "mean": "Mean over references",
    "best": "Best reference",
}
_ORIGINS: dict[Origins, str] = {"human": "People", "model": "Models", "all": "Both, pooled"}
_BESIDE_VISITORS: dict[Origins, str] = {
    "human": "The models, with yours beside",
    "all": "Both, pooled",
}
_FILTERS = ("methods", "topics", "judges", "rounds")


def scoring() -> Selection:
    """How references count, for the pages that show the whole study."""
    state = st.session_state
    return Selection(combine=state.get("combine", "any"), origins=state.get("origins", "human"))


def _reset(**chosen: list[str]) -> None:
    st.session_state.update({f"only-{name}": chosen.get(name, []) for name in _FILTERS})


def _only(name: str, labels: Mapping[Key, str]) -> tuple[Key, ...]:
    """Select options are the one kind of choice that Streamlit does not read as Markdown."""
    choice = lasting(f"only-{name}", labels)
    return tuple(st.multiselect(name.capitalize(), placeholder="All", **choice))


class Choices(NamedTuple):
    """`origins` is empty unless both people and models have answered."""

    systems: list[str]
    topics: dict[str, str]
    judges: dict[int, str]
    rounds: list[int]
    origins: Mapping[Origins, str]
    measures: dict[str, str]
    question: int


def questions(whole: Results) -> dict[int, Question]:
    return whole.study.questions


def choices(whole: Results) -> Choices:
    study, mixes = whole.study, (whole.reference_mix, whole.grade_mix)
    origins = _BESIDE_VISITORS if whole.has_visitors else _ORIGINS
    return Choices(
        list(dict.fromkeys([*whole.methods, *whole.credits["system"].unique()])),
        {topic.id: f"{topic.id} {topic.title}".strip() for topic in study.corpus.topics},
        study.people["name"][sorted(whole.valid_grades["judge"].unique())].to_dict(),
        whole.rounds,
        origins if any(mix.people and mix.models for mix in mixes) else {},
        offered_measures(study.measures),
        whole.question.id,
    )


def choose_measures(names: Iterable[str]) -> None:
    st.session_state["measures"] = list(names)


def _measures(labels: Mapping[str, str]) -> tuple[str, ...]:
    count = len(labels.keys() & st.session_state.get("measures", ()))
    title = f"Measures ({count})" if count else "Measures"
    with st.popover(title, icon=":material/straighten:", key="choose"), st.container(width=420):
        with st.container(horizontal=True):
            st.button("The usual ones", on_click=choose_measures, args=[()])
            st.button("All of them", on_click=choose_measures, args=[labels])
        choice = lasting("measures", labels)
        return tuple(st.multiselect("Measures to show", placeholder="The usual ones", **choice))


def filters(offered: Choices) -> Selection:
    systems, measures = offered.systems, _measures(offered.measures)
    papers = [method for method in PAPERS_PLOT if method in systems]
    # What was chosen may since have been withdrawn or excluded.
    there: list[Iterable[object]] = [systems, offered.topics, offered.judges, offered.rounds]
    chosen = (set(st.session_state.get(f"only-{name}", ())) for name in _FILTERS)
    in_use = sum(not picked.isdisjoint(now) for picked, now in zip(chosen, there, strict=True))
    label = f"Filter ({in_use})" if in_use else "Filter"
    with st.popover(label, icon=":material/filter_list:", key="filter"), st.container(width=420):
        with st.container(horizontal=True):
            st.button(
                "The paper's three methods",
                on_click=_reset,
                kwargs={"methods": papers},
                disabled=len(papers) < len(PAPERS_PLOT),
                help=", ".join(PAPERS_PLOT),
            )
            st.button("Everything", on_click=_reset)
        shown = _only("methods", {system: system for system in systems})
        topics = _only("topics", offered.topics)
        left, right = st.columns([3, 2])
        with left:
            by = _only("judges", offered.judges)
        with right:
            rounds = _only("rounds", {number: str(number) for number in offered.rounds})
        combine = st.radio("With several references", **lasting("combine", _COMBINE))
        hold_out = st.checkbox(
            "Hold one reference out, and draw the ceiling", **lasting("hold-out")
        )
        origins = scoring().origins
        if offered.origins:
            choice = lasting("origins", offered.origins)
            origins = st.radio("Whose answers count", horizontal=True, **choice)
        rest = measures, offered.question, st.session_state.get("epsilon")
        return Selection(shown, topics, by, rounds, combine, hold_out, origins, *rest)
