"""Where topics come from: files, a folder, or pasted text."""

from functools import cache, partial

import streamlit as st

from sentorder.demo import demo_corpus
from sentorder.formats.dispatch import Parsed, parse
from sentorder.formats.io.files import File
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.readers.pasted import ARTICLE_BREAK, pasted_draft
from sentorder.formats.readers.topic_json import corpus_to_jsonl
from sentorder.formats.readers.topic_template import template
from sentorder.study import Study, bundle_among
from sentorder.topic import Corpus
from sentorder.ui.views.importing.pending import Pending, set_pending, start_storing, store_bundle
from sentorder.ui.widgets import markup
from sentorder.wording import counted

_HINTS = {
    "Files": "Articles as text, a zip, CSV or Excel, DUC or TAC, Multi-News, JSON, or a bundle.",
    "A folder": "A folder per topic and a text file per article, or a DUC or TAC release.",
    "Pasted text": "One topic: its articles, its sentences to order, or both.",
}


def source_form(study: Study) -> None:
    markup.heading("Import topics", "You see what was read before anything is stored.", 3)
    source = st.segmented_control(
        "From", _HINTS, default="Files", required=True, label_visibility="collapsed"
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
    with st.form(f"upload-{folder}", clear_on_submit=True, border=False):
        uploads = st.file_uploader(
            "Topic files",
            accept_multiple_files="directory" if folder else True,
            label_visibility="collapsed",
        )
        if not st.form_submit_button("Preview", type="primary"):
            return
    files = [File(upload.name, upload.getvalue()) for upload in uploads]
    with markup.errors("Nothing was imported.\n"):
        if not files:
            markup.message(f"Choose a {'folder' if folder else 'file'} first.", "error")
        elif bundle := bundle_among(files):
            start_storing(study, store_bundle, bundle)
        else:
            name = files[0].path if len(files) == 1 else counted(len(files), "file")
            set_pending(Pending(name, partial(parse, files)))
            st.rerun()


def _paste_form() -> None:
    with st.form("paste", border=False, enter_to_submit=False):
        name = st.text_input("The topic's name", key="paste-name", persist_state="session").strip()
        articles = st.text_area(
            "Articles",
            placeholder=f"2031-03-02\nThe first article.\n{ARTICLE_BREAK}\n2031-03-04\nThe next.",
            height=150,
            key="paste-articles",
            persist_state="session",
        )
        sentences = st.text_area(
            "Sentences to order",
            placeholder="One a line. Leave it empty to tick them in the articles.",
            key="paste-sentences",
            persist_state="session",
        )
        if not st.form_submit_button("Preview", type="primary"):
            return
    if not name or not (articles + sentences).strip():
        markup.message("Give the topic a name, and some text.", "error")
        return
    set_pending(Pending("the pasted text", partial(_parse_pasted, name, sentences, articles)))
    st.rerun()


def _parse_pasted(name: str, sentences: str, articles: str, choices: Choices) -> Parsed:
    draft = pasted_draft(name, sentences, articles, in_order=choices.summary_is_reference)
    return Parsed([[draft]], Log(choices))


@cache
def _examples() -> list[tuple[str, str, str | bytes]]:
    english = [topic for topic in demo_corpus().topics if topic.language == "en"]
    return [
        ("Excel template", "template.xlsx", template("xlsx")),
        ("CSV template", "template.csv", template("csv")),
        ("JSON example", "example-topics.jsonl", corpus_to_jsonl(Corpus(tuple(english[:3])))),
    ]
