"""Choices that several pages offer."""

from collections import Counter
from collections.abc import Mapping
from typing import Any

import streamlit as st

from sentorder.questions import Question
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


def pick_question(questions: Mapping[int, Question], key: str) -> Question:
    """The first, unless there are several and another is chosen."""
    if len(questions) == 1:
        return next(iter(questions.values()))
    labels = {number: f"{each.title}: {each}" for number, each in questions.items()}
    return questions[st.selectbox("Question", label_visibility="collapsed", **lasting(key, labels))]


def lasting(key: str, labels: Mapping[Any, str] | None = None) -> dict[str, Any]:
    """A widget's arguments, for a choice that lasts across tabs and pages."""
    options = {} if labels is None else {"options": labels, "format_func": labels.__getitem__}
    return {"key": key, "persist_state": "session", **options}
