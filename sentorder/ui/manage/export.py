"""Taking the study away."""

import streamlit as st

from sentorder.report.export import CONTENTS, export_zip
from sentorder.study.database import Study
from sentorder.study.permissions import Person
from sentorder.study.snapshot import snapshot
from sentorder.ui import markup
from sentorder.ui.markup import tag


def export_tab(study: Study, owner: Person) -> None:
    action, contents = st.columns([1, 2], gap="large")
    with action:
        markup.heading("Export the study", "Every answer and table, without anyone's link.", 3)
        st.download_button(
            "Download the zip",
            lambda: export_zip(snapshot(study, owner)),
            f"{study.path.stem}-export.zip",
            "application/zip",
            type="primary",
            on_click="ignore",
        )
    with contents:
        markup.table(["File", "Holds"], ([tag("b", name), text] for name, text in CONTENTS.items()))
