"""The leaderboard, orderings side by side, and the papers' other tables."""

from sentorder.ui.figures import Figures
from sentorder.ui.session import admit_owner
from sentorder.ui.views import compare
from sentorder.ui.views.results.filters import scoring
from sentorder.ui.widgets import markup

TABS = {
    "Leaderboard": compare.leaderboard,
    "Side by side": compare.side_by_side,
    "Beginnings": compare.beginnings,
    "Experiments": compare.experiments,
}

study = admit_owner()
figures = compare.with_chosen_measure(Figures(study, scoring()))
title, tab = markup.open_tab(list(TABS), "compared")
with tab:
    TABS[title](figures)
markup.provenance(*figures(compare.provenance))
