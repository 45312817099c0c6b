"""Taking the study away."""

import streamlit as st

from sentorder.report.render.html import tag
from sentorder.report.render.saving import zipped
from sentorder.study import EXPORTED, Study
from sentorder.ui.widgets import markup


def export_tab(study: Study) -> None:
    action, contents = st.columns([1, 2], gap="large")
    with action:
        markup.heading("Export the study", "The report and every answer, without anyone's link.", 3)
        anonymous = st.checkbox(
            "Pseudonyms in every file",
            help="The report always has them. Comments and reasons stay as they were written.",
        )
        st.download_button(
            "Download the zip",
            lambda: zipped(study.export_files(anonymous=anonymous)),
            f"{study.stem}-export.zip",
            "application/zip",
            type="primary",
            on_click="ignore",
        )
    with contents:
        markup.table(["File", "Holds"], ([tag("b", name), text] for name, text in EXPORTED.items()))
