"""The owner follows the work: by person and by topic, with times, agreement and flags."""

from sentorder.study.overview import overview
from sentorder.study.permissions import Role
from sentorder.study.reporting.fieldwork import Fieldwork
from sentorder.study.snapshot import snapshot
from sentorder.ui import markup, progress
from sentorder.ui.visit import admit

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
