"""Taking the study away."""

import streamlit as st

from sentorder.jobs import Progress
from sentorder.report.render.html import tag
from sentorder.report.render.saving import zipped
from sentorder.study import EXPORTED, Study
from sentorder.ui.downloads import start_download
from sentorder.ui.waiting import FOR_FILES
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Values, form_named


def export_tab(study: Study) -> None:
    action, contents = st.columns([1, 2], gap="large")
    with action:
        markup.heading("Export the study", "The report and every answer, without anyone's link.")
        form = form_named("export", names=False)

        def export(given: Values) -> None:
            name = f"{study.stem}-export{'-with-names' * given['names']}.zip"
            start_download(study, FOR_FILES, name, _export, not given["names"])

        st.checkbox("With people's names and worker ids", **form.field("names"))
        st.caption("Otherwise every file has pseudonyms. Comments and reasons stay as written.")
        form.button("Download the zip", export, type="primary")
        form.outcome()
    with contents:
        markup.table(["File", "Holds"], ([tag("b", name), text] for name, text in EXPORTED.items()))


def _export(study: Study, anonymous: bool, progress: Progress) -> bytes:
    return zipped(study.export_files(anonymous=anonymous, progress=progress))
