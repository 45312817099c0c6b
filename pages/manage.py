"""The owner imports topics, sets the protocol, invites people, runs the methods and exports."""

from sentorder.ui.session import admit_owner
from sentorder.ui.views.manage.crowd import crowd_tab
from sentorder.ui.views.manage.exercises import exercises_tab
from sentorder.ui.views.manage.export import export_tab
from sentorder.ui.views.manage.measures import measures_tab
from sentorder.ui.views.manage.methods import methods_tab
from sentorder.ui.views.manage.people import people_tab
from sentorder.ui.views.manage.protocol import protocol_tab
from sentorder.ui.views.manage.rounds import rounds_tab
from sentorder.ui.views.manage.topics import topics_tab
from sentorder.ui.widgets import markup

TABS = {
    "Topics": topics_tab,
    "Protocol": protocol_tab,
    "Practice and checks": exercises_tab,
    "People": people_tab,
    "Open link": crowd_tab,
    "Methods": methods_tab,
    "Rounds": rounds_tab,
    "Measures": measures_tab,
    "Export": export_tab,
}

study = admit_owner()
title, tab = markup.open_tab(list(TABS), "managed")
with tab:
    TABS[title](study)
