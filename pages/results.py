"""The evaluation: measures against grades, and the statistics around that."""

import streamlit as st

from sentorder.report.selection import Selection
from sentorder.ui.figures import Figures
from sentorder.ui.session import admit_owner
from sentorder.ui.views.results import tabs
from sentorder.ui.views.results.filters import choices, filters
from sentorder.ui.views.results.ordering import show_opened
from sentorder.ui.waiting import refresh
from sentorder.ui.widgets import markup

study = admit_owner()
tools = st.container(key="tools", horizontal=True, horizontal_alignment="right", gap="xsmall")
title, tab = markup.open_tab(list(tabs.TABS), "analysed")
with tab:
    offered = Figures(study, Selection())(choices)
with tools:
    st.button("Refresh", icon=":material/refresh:", type="tertiary", on_click=refresh)
    figures = Figures(study, filters(offered))
    tabs.downloads(figures)
with tab:
    caveats, signature = figures(tabs.small_print)
    if caveats:
        markup.message(caveats)
    tabs.TABS[title](figures)
    markup.provenance([], signature)
    show_opened(figures)
