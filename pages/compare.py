"""The leaderboard, orderings side by side, and the papers' other tables."""

from sentorder.report.results import Results
from sentorder.report.selection import Selection
from sentorder.study.permissions import Role
from sentorder.study.snapshot import snapshot
from sentorder.ui import compare, markup
from sentorder.ui.results.filters import chosen_combine
from sentorder.ui.visit import admit

TABS = {
    "Leaderboard": compare.leaderboard,
    "Side by side": compare.side_by_side,
    "Beginnings": compare.beginnings,
    "Experiments": compare.experiments,
}

study, owner = admit(Role.OWNER)
results = Results(snapshot(study, owner), Selection(combine=chosen_combine()))
title, tab = markup.open_tab(list(TABS), "compared")
with tab:
    TABS[title](results)
markup.provenance([*results.caveats, *results.remarks], results.signature)
