"""The owner follows the work: by person and by topic, with times, agreement and flags."""

from sentorder.store.overview import overview
from sentorder.store.people.roles import Role
from sentorder.store.snapshot import snapshot
from sentorder.study.fieldwork import Fieldwork
from sentorder.ui.session import admit
from sentorder.ui.views import progress
from sentorder.ui.widgets import markup

study, owner = admit(Role.OWNER)
fieldwork = Fieldwork(snapshot(study, owner))

progress.headline(fieldwork)
title, tab = markup.open_tab(["People", "Topics", "Who did what", "Comments and skips"], "followed")
with tab:
    if title == "People":
        progress.people(study, owner, fieldwork, overview(study, owner))
    elif title == "Topics":
        progress.topics(fieldwork)
    elif title == "Who did what":
        progress.grid(fieldwork)
    else:
        progress.remarks(fieldwork)
