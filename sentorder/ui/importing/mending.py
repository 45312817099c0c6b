"""One topic of the preview: its language, dates and splits, and ticking its sentences."""

from collections.abc import Callable
from typing import Any

import streamlit as st

from sentorder.formats.drafts import DraftDocument
from sentorder.formats.extraction import picked, summary_sentences
from sentorder.formats.mends import document_key
from sentorder.report.html import tag
from sentorder.text.detection import LANGUAGE_NAMES
from sentorder.topic import Document, Topic
from sentorder.ui import markup
from sentorder.ui.components import component
from sentorder.ui.desk import date_text
from sentorder.ui.importing.pending import Pending
from sentorder.ui.pickers import pick_topic

_MOST_SENTENCES_SHOWN = 5000


def _mending(pending: Pending, name: str, keep: Callable[[Any], None]) -> dict[str, Any]:
    """For a widget whose new value is a mend."""
    key = f"mend-{name}-{pending.key}"

    def changed() -> None:
        keep(st.session_state[key])
        pending.mended()

    return {"key": key, "on_change": changed}


def _lines(text: str) -> tuple[str, ...]:
    return tuple(line.strip() for line in text.splitlines() if line.strip())


def mend_topic(pending: Pending) -> None:
    mends = pending.mends
    with st.container(horizontal=True, vertical_alignment="bottom"):
        topic = pick_topic(pending.reading.corpus, f"previewed-topic-{pending.key}", 260)
        st.text_input(
            "Title",
            topic.title,
            max_chars=200,
            **_mending(pending, f"title-{topic.id}", lambda t: mends.titles.update({topic.id: t})),
        )
        _language(pending, topic)
    draft = pending.reading.drafts[topic.id]
    tickable = topic.id in pending.reading.suggested or topic.id in mends.extracts
    with st.container(horizontal=True, vertical_alignment="center"):
        hint = "Tick the sentences to order; these are a suggestion." if tickable else ""
        markup.show(tag("p.so-aside", hint or "The sentences to order, and the articles as split."))
        if draft.summary.strip():
            with st.popover("Mend the summary's split"):
                st.text_area(
                    "One sentence a line",
                    "\n\n".join(summary_sentences(draft, topic.language)),
                    height=320,
                    width=640,
                    **_mending(
                        pending,
                        f"summary-{topic.id}",
                        lambda text: mends.summaries.update({topic.id: _lines(text)}),
                    ),
                )
        if topic.documents:
            with st.popover("Mend a date or a split"), st.container(width=640):
                names = [document.id for document in topic.documents]
                at = names.index(st.selectbox("Article", names, key=f"article-{topic.id}"))
                _mend_document(pending, draft.documents[at], topic.documents[at])
    _articles(pending, topic, tickable=tickable)


def _language(pending: Pending, topic: Topic) -> None:
    codes = list(
        dict.fromkeys([topic.language, *sorted(LANGUAGE_NAMES, key=LANGUAGE_NAMES.__getitem__)])
    )
    languages, topics = pending.mends.languages, pending.reading.corpus.topics
    st.selectbox(
        "Language",
        codes,
        format_func=lambda code: LANGUAGE_NAMES.get(code, code),
        width=170,
        **_mending(
            pending,
            f"language-{topic.id}-{topic.language}-{pending.version}",
            lambda code: languages.update({topic.id: code}),
        ),
    )

    def for_all() -> None:
        languages.update({other.id: topic.language for other in topics})
        pending.mended()

    if any(other.language != topic.language for other in topics):
        st.button("Use it for all", on_click=for_all)


def _mend_document(pending: Pending, draft: DraftDocument, document: Document) -> None:
    key, mends = document_key(draft), pending.mends
    st.text_input(
        "Date",
        draft.date,
        placeholder="2031-03-02",
        **_mending(pending, f"date-{key}", lambda text: mends.dates.update({key: text})),
    )
    st.text_area(
        "One sentence a line",
        "\n\n".join(document.sentences),
        height=200,
        **_mending(
            pending,
            f"split-{key}-{pending.version}",
            lambda text: mends.splits.update({key: _lines(text)}),
        ),
    )


def _articles(pending: Pending, topic: Topic, *, tickable: bool) -> None:
    key = f"articles-{pending.key}"

    def ticked() -> None:
        sent = st.session_state[key].get("ticked")
        if not sent or sent["topic"] != topic.id:
            return
        places = [(topic.documents[number].id, line) for number, line in sent["places"]]
        pending.mends.extracts[topic.id] = picked(topic.documents, places)
        pending.mended()

    numbers = {document.id: number for number, document in enumerate(topic.documents)}
    placed = [s for s in topic.sentences if s.document and s.index is not None]
    data = {
        "topic": topic.id,
        "language": topic.language,
        "tickable": tickable,
        "ticked": [(numbers.get(s.document or ""), s.index) for s in placed],
        "by_hand": topic.id in pending.mends.extracts,
        "extract": [] if tickable else [sentence.text for sentence in topic.sentences],
        "documents": [
            {"name": d.id, "date": date_text(d), "sentences": d.sentences[:_MOST_SENTENCES_SHOWN]}
            for d in topic.documents
        ],
    }
    component("articles")(key=key, data=data, on_ticked_change=ticked)
