"""Choices that several pages offer."""

import streamlit as st

from sentorder.topic import Corpus, Topic


def pick_topic(corpus: Corpus) -> Topic:
    """The choice follows the owner from page to page."""
    topics = {topic.id: topic for topic in corpus.topics}

    def label(topic_id: str) -> str:
        title = topics[topic_id].title
        unique = sum(topic.title == title for topic in corpus.topics) == 1
        return title if title and unique else f"{topic_id} {title}".strip()

    chosen = st.selectbox(
        "Topic", topics, format_func=label, key="topic", persist_state="session", width=380
    )
    return topics[chosen]
