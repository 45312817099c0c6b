"""Choosing the part of the study to show."""

import streamlit as st

from sentorder.metrics import Combine
from sentorder.report.results import Results
from sentorder.report.selection import PAPERS_PLOT, Selection

_COMBINE: dict[Combine, str] = {
    "any": "Any reference counts (the paper)",
    "mean": "Mean over references",
    "best": "Best reference",
}
_FILTERS: dict[str, object] = {"systems": [], "topics": [], "judges": [], "round": None}


def chosen_combine() -> Combine:
    combine: Combine = st.session_state.get("combine", "any")
    return combine


def _reset(**chosen: object) -> None:
    st.session_state.update({f"only-{name}": value for name, value in (_FILTERS | chosen).items()})


def filters(whole: Results) -> Selection:
    """Select options are the one kind of choice that Streamlit does not read as Markdown."""
    study = whole.study
    systems = list(dict.fromkeys([*whole.items, *(o.outcome.method for o in study.outputs)]))
    judges = {answer.person.id: answer.person.name for answer in study.grades if answer.counts}
    papers = [method for method in PAPERS_PLOT if method in systems]
    with st.popover("Filter", icon=":material/filter_list:"), st.container(width=420):
        with st.container(horizontal=True):
            st.button(
                "The paper's three methods",
                on_click=_reset,
                kwargs={"systems": papers},
                disabled=len(papers) < len(PAPERS_PLOT),
                help=", ".join(PAPERS_PLOT),
            )
            st.button("Everything", on_click=_reset)
        shown = st.multiselect("Methods", systems, placeholder="All", key="only-systems")
        topics = st.multiselect(
            "Topics",
            whole.topics,
            format_func=lambda name: f"{name} {whole.topics[name].title}".strip(),
            placeholder="All",
            key="only-topics",
        )
        left, right = st.columns([2, 1])
        by = left.multiselect(
            "Judges", judges, format_func=judges.__getitem__, placeholder="All", key="only-judges"
        )
        rounds = [found.id for found in study.rounds]
        of_round = right.selectbox("Round", rounds, None, placeholder="All", key="only-round")
        st.radio(
            "With several references",
            _COMBINE,
            format_func=_COMBINE.__getitem__,
            key="combine",
            persist_state="session",
        )
        hold_out = st.checkbox("Hold one reference out, and draw the ceiling", key="hold-out")
    return Selection(tuple(shown), tuple(topics), tuple(by), of_round, chosen_combine(), hold_out)
