"""Where topics come from: files, a folder, or pasted text."""

from functools import cache, partial

import streamlit as st

from sentorder.demo import demo_corpus
from sentorder.errors import InputError
from sentorder.formats.dispatch import Parsed, parse
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.readers.pasted import ARTICLE_BREAK, pasted_draft
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.formats.readers.topic_template import template
from sentorder.study import Study, bundle_among
from sentorder.topic import Corpus
from sentorder.ui.views.importing.pending import Pending, importing, store_bundle
from sentorder.ui.waiting import FOR_FILES
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.actions import Values, form_named
from sentorder.ui.widgets.pickers import lasting
from sentorder.wording import counted

_HINTS = {
    "Files": "Articles, a zip, CSV, Excel, DUC, TAC, Multi-News, a text a line, JSON, or a bundle.",
    "A folder": "A folder per topic and a text file per article, or a DUC or TAC release.",
    "Pasted text": "One topic: its articles, its sentences to order, or both.",
}


def source_form(study: Study) -> None:
    markup.heading("Import topics", "You see what was read before anything is stored.")
    source = st.segmented_control(
        "From",
        _HINTS,
        default="Files",
        required=True,
        label_visibility="collapsed",
        **lasting("source"),
    )
    st.caption(_HINTS[source])
    if source == "Pasted text":
        _paste_form()
    else:
        _upload_form(study, folder=source == "A folder")
    with st.container(horizontal=True, gap="small"):
        for label, name, data in _examples():
            st.download_button(label, data, name, type="tertiary", on_click="ignore")


def _upload_form(study: Study, *, folder: bool) -> None:
    form, state = form_named(f"upload-{folder}", uploads=[]), importing()

    def preview(given: Values) -> None:
        if not (files := [File(upload.name, upload.getvalue()) for upload in given["uploads"]]):
            raise InputError(f"choose a {'folder' if folder else 'file'} first")
        if bundle := bundle_among(files):
            state.storing = study.job(FOR_FILES, store_bundle, bundle)
        else:
            name = files[0].path if len(files) == 1 else counted(len(files), "file")
            state.pending = Pending(name, partial(parse, files))

    st.file_uploader(
        "Topic files",
        accept_multiple_files="directory" if folder else True,
        label_visibility="collapsed",
        key=form.key("uploads"),
    )
    form.button("Preview", preview, "Nothing was imported", clears="always", type="primary")
    form.outcome()


def _paste_form() -> None:
    form, state = form_named("paste", name="", sentences="", articles=""), importing()

    def preview(given: Values) -> None:
        name, sentences, articles = given.values()
        if not name.strip() or not (articles + sentences).strip():
            raise InputError("give the topic a name, and some text")
        reader = partial(_parse_pasted, name.strip(), sentences, articles)
        state.pending = Pending("the pasted text", reader)

    st.text_input("The topic's name", **form.field("name"))
    example = f"2031-03-02\nThe first article.\n{ARTICLE_BREAK}\n2031-03-04\nThe next."
    st.text_area("Articles", placeholder=example, height=150, **form.field("articles"))
    hint = "One a line. Leave it empty to tick them in the articles."
    st.text_area("Sentences to order", placeholder=hint, **form.field("sentences"))
    # The text stays, in case the preview is cancelled.
    form.button("Preview", preview, "Nothing was imported", clears="never", type="primary")
    form.outcome()


def _parse_pasted(name: str, sentences: str, articles: str, choices: Choices) -> Parsed:
    return Parsed([[pasted_draft(name, sentences, articles, log := Log(choices))]], log)


@cache
def _examples() -> list[tuple[str, str, str | bytes]]:
    english = [topic for topic in demo_corpus().topics if topic.language == "en"]
    return [
        ("Excel template", "template.xlsx", template("xlsx")),
        ("CSV template", "template.csv", template("csv")),
        ("JSON example", "example-topics.jsonl", corpus_to_jsonl(Corpus(tuple(english[:3])))),
    ]
