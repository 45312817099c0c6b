"""Taking the study away."""

import streamlit as st

from sentorder.jobs import Progress
from sentorder.report.render.html import tag
from sentorder.report.render.saving import zipped
from sentorder.study import EXPORTED, Study
from sentorder.ui.downloads import start_download
from sentorder.ui.waiting import FOR_FILES
from sentorder.ui.widgets import markup


def export_tab(study: Study) -> None:
    action, contents = st.columns([1, 2], gap="large")
    with action:
        markup.heading("Export the study", "The report and every answer, without anyone's link.", 3)
        anonymous = st.checkbox(
            "Pseudonyms in every file",
            help="The report always has them. Comments and reasons stay as they were written.",
        )
        if st.button("Download the zip", type="primary"):
            start_download(study, FOR_FILES, f"{study.stem}-export.zip", _export, anonymous)
    with contents:
        markup.table(["File", "Holds"], ([tag("b", name), text] for name, text in EXPORTED.items()))


def _export(study: Study, anonymous: bool, progress: Progress) -> bytes:
    return zipped(study.export_files(anonymous=anonymous, progress=progress))
