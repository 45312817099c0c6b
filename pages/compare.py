"""The leaderboard, orderings side by side, and the papers' other tables."""

import streamlit as st

from sentorder.report.results import Results
from sentorder.study.permissions import Role
from sentorder.study.snapshot import snapshot
from sentorder.ui import compare, markup
from sentorder.ui.results import chosen_combine
from sentorder.ui.visit import admit

TABS = {
    "Leaderboard": compare.leaderboard,
    "Side by side": compare.side_by_side,
    "Beginnings": compare.beginnings,
    "Experiments": compare.experiments,
}

study, owner = admit(Role.OWNER)
results = Results(snapshot(study, owner), chosen_combine())
for tab, show in zip(
    st.tabs(list(TABS), key="compared", on_change="rerun"), TABS.values(), strict=True
):
    if tab.open:
        with tab:
            show(results)
markup.provenance(results.remarks, results.signature)
