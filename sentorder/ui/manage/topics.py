"""Importing topics, and the list of those in the study."""

import pandas as pd
import streamlit as st

from sentorder.demo import demo_corpus
from sentorder.formats import parse_corpora
from sentorder.formats.topic_json import corpus_to_jsonl
from sentorder.report.export import bundle_among
from sentorder.study.bundle import import_bundle
from sentorder.study.database import Study
from sentorder.study.permissions import Person
from sentorder.study.topics import import_topics, study_corpus
from sentorder.topic import Corpus
from sentorder.ui import markup


def topics_tab(study: Study, owner: Person) -> None:
    form, listing = st.columns([1, 2], gap="large")
    with form:
        _import_form(study, owner)
    with listing:
        _listing(study_corpus(study, owner))


def _import_form(study: Study, owner: Person) -> None:
    markup.heading(
        "Import topics", "JSON Lines or JSON, or a whole study's bundle. All or nothing.", 3
    )
    with st.form("import", clear_on_submit=True, border=False):
        files = st.file_uploader(
            "Topic files", accept_multiple_files=True, label_visibility="collapsed"
        )
        submitted = st.form_submit_button("Import", type="primary")
    if submitted and not files:
        markup.message("Choose a file first.", "error")
    elif submitted:
        with markup.errors("Nothing was imported.\n"), st.spinner("Importing"):
            given = [(file.name, file.getvalue()) for file in files]
            if bundle := bundle_among(given):
                markup.message(import_bundle(study, owner, *bundle), "success")
            else:
                markup.message(import_topics(study, owner, parse_corpora(given)), "success")
    st.download_button(
        "Download an example file",
        _example,
        "example-topics.jsonl",
        icon=":material/download:",
        type="tertiary",
        on_click="ignore",
    )


def _example() -> str:
    english = [topic for topic in demo_corpus().topics if topic.language == "en"]
    return corpus_to_jsonl(Corpus(tuple(english[:3])))


def _listing(corpus: Corpus) -> None:
    if not corpus.topics:
        markup.panel("No topics yet", "Import a file, or try the example file first.")
        return
    table = pd.DataFrame(
        {
            "Topic": topic.id,
            "Title": topic.title or topic.sentences[0].text,
            "Language": topic.language,
            "Articles": len(topic.documents),
            "Sentences": len(topic.sentences),
            "References": len(corpus.references[topic.id]),
        }
        for topic in corpus.topics
    )
    if not any(topic.title for topic in corpus.topics):
        table = table.rename(columns={"Title": "A sentence"})
    markup.data_grid(table)
