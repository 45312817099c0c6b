"""Choices that several pages offer."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import streamlit as st

from sentorder.topic import Corpus, Topic


def pick_topic(corpus: Corpus, key: str = "topic", width: int = 380) -> Topic:
    """The choice follows the owner from page to page."""
    topics = {topic.id: topic for topic in corpus.topics}

    titles = Counter(topic.title for topic in corpus.topics)

    def label(topic_id: str) -> str:
        title = topics[topic_id].title
        return title if title and titles[title] == 1 else f"{topic_id} {title}".strip()

    chosen = st.selectbox(
        "Topic", topics, format_func=label, key=key, persist_state="session", width=width
    )
    return topics[chosen]


def lasting(key: str, labels: Mapping[Any, str] | None = None) -> dict[str, Any]:
    """A widget's arguments, for a choice that lasts across tabs and pages."""
    options = {} if labels is None else {"options": labels, "format_func": labels.__getitem__}
    return {"key": key, "persist_state": "session", **options}
