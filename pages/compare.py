"""The leaderboard, orderings side by side, and the papers' other tables."""

from sentorder.study.permissions import Role
from sentorder.ui import compare, markup
from sentorder.ui.results.current import current_results
from sentorder.ui.results.filters import scoring
from sentorder.ui.visit import admit

TABS = {
    "Leaderboard": compare.leaderboard,
    "Side by side": compare.side_by_side,
    "Beginnings": compare.beginnings,
    "Experiments": compare.experiments,
}

study, owner = admit(Role.OWNER)
results = current_results(study, owner)(scoring())
title, tab = markup.open_tab(list(TABS), "compared")
with tab:
    TABS[title](results)
notes = [results.own_notice, *results.caveats, *results.remarks]
markup.provenance(list(filter(None, notes)), results.signature)
