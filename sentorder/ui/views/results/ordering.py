"""One ordering in full: its text, the references, and what each judge said."""

from collections import Counter
from collections.abc import Sequence

import pandas as pd
import streamlit as st

from sentorder.measures import MEASURES
from sentorder.report.charts.style import GRADE_COLOURS
from sentorder.report.material import Item
from sentorder.report.render.html import Html, tag
from sentorder.report.results import Results
from sentorder.report.sections.disputes import described
from sentorder.table import figure
from sentorder.ui.widgets import markup
from sentorder.wording import counted

_MOST_CHOICES = 200


def open_orderings(texts: Sequence[int]) -> None:
    """From a callback; `show_opened` then draws them."""
    st.session_state["opened"] = list(texts)


def show_opened(results: Results) -> None:
    if texts := [t for t in st.session_state.pop("opened", ()) if t in results.texts.index]:
        _dialog(results, texts)


def label(results: Results, text: int) -> str:
    return ": ".join(described(results, text))


@st.dialog("A graded ordering", width="large")
def _dialog(results: Results, texts: Sequence[int]) -> None:
    text = texts[0]
    if len(texts) > 1:
        shown = f"; the first {_MOST_CHOICES} are listed" * (len(texts) > _MOST_CHOICES)
        number = st.selectbox(
            f"{len(texts):,} orderings lie here{shown}",
            range(min(len(texts), _MOST_CHOICES)),
            format_func=lambda number: f"{number + 1}. {label(results, texts[number])}",
        )
        text = texts[number]
    item, grades = results.study.orderings[text], results.grades[results.grades["text"] == text]
    title, makers = described(results, text)
    values = results.texts.loc[text, list(MEASURES)].dropna()
    scores = "".join(f" · {MEASURES[name].label} {figure(v, 2)}" for name, v in values.items())
    markup.heading(title, f"By {makers}{scores}", 3)
    sentences, verdicts = st.columns([3, 2], gap="medium")
    with sentences:
        markup.show(_text(results, item, grades["gaps"]))
    with verdicts:
        said = (
            [name, markup.swatch(GRADE_COLOURS[grade], grade), tag("bdi", comment)]
            for name, grade, comment in grades[["name", "grade", "comment"]].to_numpy()
        )
        markup.table(["Judge", "Grade", "Comment"], said)
        numbers = {sentence: str(place) for place, sentence in enumerate(item.order, 1)}
        references = results.corpus.references[item.topic]
        orders = ([r.by, ", ".join(map(numbers.__getitem__, r.order))] for r in references)
        markup.table(["Reference by", "Its order, in these numbers"], orders)


def _text(results: Results, item: Item, gaps: pd.Series) -> Html:
    topic = results.topics[item.topic]
    lost = Counter(gap for marked in gaps for gap in marked)
    lines = [
        tag(
            "li",
            tag("span", text, dir="auto"),
            tag("p.so-gap", f"{counted(lost[n], 'judge')} lost the thread here") if lost[n] else "",
        )
        for n, text in enumerate(topic.texts(item.order), 1)
    ]
    return tag("ol.so-ordering", *lines, lang=topic.language)
