"""The evaluation: measures against grades, and the statistics around that."""

import streamlit as st

from sentorder.report.selection import Selection
from sentorder.ui.figures import Figures
from sentorder.ui.session import admit_owner
from sentorder.ui.views.results import tabs
from sentorder.ui.views.results.filters import choices, filters, questions
from sentorder.ui.views.results.ordering import show_opened
from sentorder.ui.waiting import refresh
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.pickers import pick_question

study = admit_owner()
tools = st.container(key="tools", horizontal=True, horizontal_alignment="right", gap="xsmall")
ranks = st.session_state.get("shows-ranks", False)  # the tabs are drawn before the study is read
titles = tabs.titles(ranks=ranks)
title, tab = markup.open_tab(list(titles), f"analysed-{ranks}")
with tab:
    question = pick_question(Figures(study, Selection())(questions), "question")
    if question.ranks != ranks:
        st.session_state["shows-ranks"] = question.ranks
        st.query_params["tab"] = list(tabs.titles(ranks=question.ranks))[list(titles).index(title)]
        st.rerun()
    offered = Figures(study, Selection(question=question.id))(choices)
with tools:
    st.button(
        "Refresh", key="refresh", icon=":material/refresh:", type="tertiary", on_click=refresh
    )
    figures = Figures(study, filters(offered))
    tabs.downloads(figures)
with tab:
    caveats, notes, signature = figures(tabs.small_print)
    if caveats:
        markup.message(caveats)
    tabs.TABS[titles[title]](figures)
    markup.provenance(notes, signature)
    show_opened(figures)
