"""The method section on the Paper tab, to read and to copy."""

import re

import streamlit as st

from sentorder.jobs import Progress
from sentorder.report.render.html import Html, tag
from sentorder.report.render.prose import Prose, ProseFormat
from sentorder.report.selection import Selection
from sentorder.study import Study, method_prose
from sentorder.ui.figures import Figures
from sentorder.ui.waiting import instant, worked_out
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.pickers import lasting
from sentorder.wording import counted

_FORMATS: dict[ProseFormat, str] = {
    "latex": "LaTeX",
    "bibtex": "BibTeX",
    "markdown": "Markdown",
    "text": "Plain text",
}


def _prose(
    study: Study, stamp: str, selection: Selection, _protocol: object, progress: Progress
) -> Prose:
    """The protocol is no part of the stamp, so it is among the arguments that a job is kept by."""
    progress(0, 1, "Writing the method")
    return method_prose(study.snapshot(), study.results_at(stamp)[1](selection))


def _shown(paragraph: str) -> Html:
    title, text = paragraph.split(". ", 1)
    parts = re.split(r"(\[To fill in: .*?\])", text)
    return tag(
        "p",
        tag("b", f"{title}. "),
        *(tag("mark.so-blank", p) if n % 2 else p for n, p in enumerate(parts)),
    )


def method_part(figures: Figures) -> None:
    study = figures.study
    asked = instant(study), figures.selection, study.overview().protocol
    prose: Prose = worked_out(study, _prose, *asked, keep=True)
    advice = "Recruitment, pay and ethics approval can be recorded under Manage, Protocol."
    markup.heading(
        "The method",
        f"For the part shown, with {counted(prose.blanks, 'blank')} to fill in. {advice}",
    )
    reading, copying = st.columns(2, gap="large")
    with reading:
        markup.show(*map(_shown, prose.plain()))
    with copying:
        choice = lasting("method-format", _FORMATS)
        form = st.radio(
            "Format of the method", horizontal=True, label_visibility="collapsed", **choice
        )
        st.code(
            prose.text(form),
            language="latex" if form == "latex" else None,
            wrap_lines=True,
            height=460,
        )
