"""One topic of the preview: its language, dates and splits, and ticking its sentences."""

from collections.abc import Callable, Sequence
from functools import partial

import streamlit as st

from sentorder.formats.corrections import document_key
from sentorder.formats.drafts import DraftDocument
from sentorder.formats.extraction import picked, summary_sentences
from sentorder.report.render.html import tag
from sentorder.text.languages import LANGUAGES, language_name
from sentorder.topic import Document, Topic, digest
from sentorder.ui.views.importing.pending import Pending
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.components import component
from sentorder.ui.widgets.pickers import pick_topic
from sentorder.wording import date_text

_MOST_SENTENCES_SHOWN = 5000


def correct_topic(pending: Pending) -> None:
    corrections = pending.corrections
    with st.container(horizontal=True, vertical_alignment="bottom"):
        topic = pick_topic(pending.reading.corpus, f"previewed-topic-{pending.key}", 220)
        first_id = corrections.first_id(topic.id)

        def rename(name: str) -> None:
            corrections.names[first_id] = st.session_state[f"previewed-topic-{pending.key}"] = (
                name.strip() or first_id
            )

        def retitle(title: str) -> None:
            corrections.titles[first_id] = title.strip()

        st.text_input("Id", topic.id, 200, width=170, **pending.bound(f"id-{first_id}", rename))
        st.text_input("Title", topic.title, 200, **pending.bound(f"title-{first_id}", retitle))
        _language(pending, topic)
    draft = pending.reading.drafts[topic.id]
    tickable = topic.id in pending.reading.suggested
    with st.container(horizontal=True, vertical_alignment="center"):
        hint = "Tick the sentences to order; these are a suggestion." if tickable else ""
        markup.show(tag("p.so-aside", hint or "The sentences to order, and the articles as split."))
        if draft.summary.strip():
            with st.popover("Correct the summary's split"), st.container(width=640):
                keep = partial(corrections.summaries.__setitem__, first_id)
                _split_box(pending, summary_sentences(draft, topic.language), first_id, keep)
        if topic.documents:
            with st.popover("Correct a date or a split"), st.container(width=640):
                names = [document.id for document in topic.documents]
                at = names.index(st.selectbox("Article", names, key=f"article-{first_id}"))
                _correct_document(pending, draft.documents[at], topic.documents[at])
    _articles(pending, topic, tickable=tickable)


def _split_box(
    pending: Pending,
    sentences: Sequence[str],
    name: object,
    keep: Callable[[tuple[str, ...]], None],
) -> None:
    def split(text: str) -> None:
        keep(tuple(line.strip() for line in text.splitlines() if line.strip()))

    box = pending.bound(f"split-{digest([name, sentences])}", split)
    st.text_area("One sentence a line", "\n\n".join(sentences), 170, **box)


def _correct_document(pending: Pending, draft: DraftDocument, document: Document) -> None:
    key, corrections = document_key(draft), pending.corrections

    def split(lines: tuple[str, ...]) -> None:
        corrections.first_splits.setdefault(key, document.sentences)
        corrections.splits[key] = lines

    redate = partial(corrections.dates.__setitem__, key)
    st.text_input("Date", draft.date, **pending.bound(f"date-{digest(key)}", redate))
    _split_box(pending, document.sentences, key, split)


def _language(pending: Pending, topic: Topic) -> None:
    codes = list(dict.fromkeys([topic.language, *sorted(LANGUAGES, key=language_name)]))
    languages, topics = pending.corrections.languages, pending.reading.corpus.topics
    first_id = pending.corrections.first_id
    keep = partial(languages.__setitem__, first_id(topic.id))
    box = pending.bound(f"language-{topic.id}-{topic.language}-{pending.version}", keep)
    st.selectbox("Language", codes, format_func=language_name, width=170, **box)

    def for_all() -> None:
        languages.update({first_id(other.id): topic.language for other in topics})
        pending.corrected()

    if any(other.language != topic.language for other in topics):
        st.button("Use it for all", on_click=for_all)


def _articles(pending: Pending, topic: Topic, *, tickable: bool) -> None:
    key = f"articles-{pending.key}"

    def ticked() -> None:
        sent = st.session_state[key].get("ticked")
        if not sent or sent["topic"] != topic.id:
            return
        places = [(topic.documents[number].id, line) for number, line in sent["places"]]
        pending.corrections.extracts[pending.corrections.first_id(topic.id)] = picked(
            topic.documents, places
        )
        pending.corrected()

    numbers = {document.id: number for number, document in enumerate(topic.documents)}
    placed = [s for s in topic.sentences if s.document and s.index is not None]
    data = {
        "topic": topic.id,
        "language": topic.language,
        "tickable": tickable,
        "ticked": [(numbers.get(s.document or ""), s.index) for s in placed],
        "by_hand": pending.corrections.first_id(topic.id) in pending.corrections.extracts,
        "extract": [] if tickable else [sentence.text for sentence in topic.sentences],
        "documents": [
            {
                "name": d.id,
                "date": date_text(d.date),
                "sentences": d.sentences[:_MOST_SENTENCES_SHOWN],
            }
            for d in topic.documents
        ],
    }
    component("articles")(key=key, data=data, on_ticked_change=ticked)
