"""The evaluation: measures against grades, and the statistics around that."""

import streamlit as st

from sentorder.report.selection import Selection
from sentorder.ui.session import admit_owner
from sentorder.ui.views.results import tabs
from sentorder.ui.views.results.filters import filters
from sentorder.ui.views.results.ordering import show_opened
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.fragments import fragment

study = admit_owner()
results_of = study.results()


@fragment
def page() -> None:
    """Tabs and filters rerun only this, so all of them show the study at one instant."""
    admit_owner()
    with st.container(key="tools", horizontal=True, horizontal_alignment="right", gap="xsmall"):
        if st.button("Refresh", icon=":material/refresh:", type="tertiary"):
            st.rerun()
        results = results_of(filters(results_of(Selection())))
        tabs.downloads(study, results)
    title, tab = markup.open_tab(list(tabs.TABS), "analysed")
    with tab, markup.errors():
        if caveats := " ".join([results.own_notice, *results.caveats]).strip():
            markup.message(caveats)
        tabs.TABS[title](results)
        markup.provenance([], results.signature)
        show_opened(results)


page()
