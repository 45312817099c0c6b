"""The owner follows the work: by person and by topic, with times, agreement and flags."""

from sentorder.study import all_fieldwork
from sentorder.ui.session import admit_owner
from sentorder.ui.views import progress
from sentorder.ui.widgets import markup

study = admit_owner()
fieldwork = all_fieldwork(study.snapshot())

progress.headline(fieldwork)
title, tab = markup.open_tab(["People", "Topics", "Who did what", "Comments and skips"], "followed")
with tab:
    if title == "People":
        progress.people(study, fieldwork, study.overview())
    elif title == "Topics":
        progress.topics(fieldwork)
    elif title == "Who did what":
        progress.grid(fieldwork)
    else:
        progress.remarks(fieldwork[0].study)
