"""Scoring the study's orderings elsewhere, and bringing the scores back as measures."""

import json

import streamlit as st

from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.jobs import Progress
from sentorder.report.render.html import tag
from sentorder.report.render.tables import spreadsheet_file
from sentorder.study import OwnMeasure, Study, read_own_scores
from sentorder.ui.downloads import start_download
from sentorder.ui.waiting import FOR_FILES
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Values, form_named


def measures_tab(study: Study) -> None:
    forms, listing = st.columns([1, 2], gap="large")
    with forms:
        _texts_form(study)
        _scores_form(study)
    with listing:
        form_named("scores", file=None, lower=[]).outcome()
        _listing(study)


def _texts_form(study: Study) -> None:
    def download(_: Values) -> None:
        start_download(study, FOR_FILES, f"{study.stem}-texts.csv", _texts_file)

    markup.heading("Score the texts elsewhere", "Every ordering once, without who made it.")
    form = form_named("texts")
    form.button("Download the texts", download)
    form.outcome()


def _texts_file(study: Study, _: Progress) -> bytes:
    texts = study.texts()
    orders = [json.dumps(order, ensure_ascii=False) for order in texts["order"]]
    return spreadsheet_file(texts.assign(order=orders)).encode()


def _scores_form(study: Study) -> None:
    def add(given: Values) -> object:
        if not (file := given["file"]):
            raise InputError("choose a file first")
        return study.add_scores(File(file.name, file.getvalue()), lower_is_better=given["lower"])

    detail = "That file, or a table of topic and system, with a column for each measure."
    markup.heading("Bring the scores back", detail)
    form = form_named("scores", file=None, lower=[])
    if file := st.file_uploader("Scores", label_visibility="collapsed", key=form.key("file")):
        with markup.errors():
            st.multiselect(
                "Lower is better for",
                read_own_scores(File(file.name, file.getvalue())).measures,
                **form.field("lower", "default"),
            )
    form.button("Import scores", add, "Nothing was imported", clears="always", type="primary")


def _listing(study: Study) -> None:
    def remove(given: Values) -> str:
        study.remove_scores(given["name"] or [])
        return f"Removed {given['name']!r}."

    form = form_named("remove-measure", name=None)
    if found := study.own_measures():
        detail = "They stand beside the others in Results, Compare, the report and the export."
        markup.heading("Your measures", detail)
        markup.table(["Measure", "Better", "Orderings scored", "Without a score"], map(_row, found))
        with st.container(horizontal=True, vertical_alignment="bottom"):
            names = [each.name for each in found]
            st.selectbox("Measure to remove", names, None, width=280, **form.field("name", ""))
            form.button("Remove", remove)
    else:
        markup.panel(
            "No measure of your own yet", "Import scores to see if they follow the grades."
        )
    form.outcome()


def _row(found: OwnMeasure) -> list[object]:
    scored = markup.meter(found.scored, found.scored + found.lacking)
    return [tag("b", tag("bdi", found.name)), found.better, scored, f"{found.lacking:,}"]
