"""Giving a model the blind texts, and taking its grades back."""

import json

import streamlit as st

from sentorder.errors import InputError
from sentorder.formats.io.files import File
from sentorder.jobs import Progress
from sentorder.study import Round, Study
from sentorder.ui.downloads import start_download
from sentorder.ui.waiting import FOR_FILES
from sentorder.ui.widgets.actions import Values, form_named


def model_judge_forms(study: Study, rounds: list[Round]) -> None:
    with st.expander("A language model as a judge"):
        _texts_form(study, rounds)
        _grades_form(study)


def _texts_form(study: Study, rounds: list[Round]) -> None:
    def download(given: Values) -> None:
        start_download(study, FOR_FILES, f"{study.stem}-blind.json", _texts_file, given["rounds"])

    form = form_named("blind-texts", rounds=[])
    st.caption("The question, the guidelines and each text under a key. It names no system.")
    with st.container(horizontal=True, vertical_alignment="bottom"):
        numbers = [found.id for found in rounds if not found.question.ranks]
        st.multiselect("Of rounds", numbers, placeholder="All", **form.field("rounds", "default"))
        form.button("Download the blind texts", download, clears="never")
    form.outcome()


def _texts_file(study: Study, rounds: list[int], _: Progress) -> bytes:
    return json.dumps(study.blind_texts(tuple(rounds)), indent=2, ensure_ascii=False).encode()


def _grades_form(study: Study) -> None:
    def add(given: Values) -> str:
        if not ((file := given["file"]) and given["model"].strip()):
            raise InputError("choose a file, and name the model")
        done, notes = study.add_noted_model_grades(File(file.name, file.getvalue()), given["model"])
        return "\n".join([str(done), *notes])

    form = form_named("model-grades", file=None, model="")
    label = "Its grades: a table of key and grade. They fill no person’s slot."
    st.file_uploader(label, key=form.key("file"))
    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.text_input("The model’s name", **form.field("model"))
        form.button("Import its grades", add, "Nothing was imported")
    form.outcome()
