"""One ordering in full: its text, the references, and what each judge said."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import pandas as pd
import streamlit as st

from sentorder.report.charts.style import level_colours
from sentorder.report.material import Item
from sentorder.report.render.html import Html, tag
from sentorder.report.results import Results
from sentorder.report.sections.disputes import described
from sentorder.table import figure_among
from sentorder.ui.figures import Figures
from sentorder.ui.views.results.visitor import unfiltered
from sentorder.ui.widgets import markup
from sentorder.wording import counted

_MOST_CHOICES = 200


def open_orderings(texts: Sequence[int]) -> None:
    """From a callback; `show_opened` then draws them."""
    st.session_state["opened"] = list(texts)


def show_opened(figures: Figures) -> None:
    if texts := st.session_state.get("opened"):
        opened = figures(_opened, texts[:_MOST_CHOICES])
        del st.session_state["opened"]
        if opened:
            _dialog(opened, len(texts))


def label(results: Results, text: int) -> str:
    return ": ".join(described(results, text))


class _Opened(NamedTuple):
    label: str
    title: str
    detail: str
    text: Html
    verdicts: list[list[object]]
    references: list[list[str]]


@st.dialog("A graded ordering", width="large")
def _dialog(choices: Sequence[_Opened], count: int) -> None:
    number = 0
    if len(choices) > 1:
        shown = f"; the first {_MOST_CHOICES} are listed" * (count > _MOST_CHOICES)
        number = st.selectbox(
            f"{count:,} orderings lie here{shown}",
            range(len(choices)),
            format_func=lambda number: f"{number + 1}. {choices[number].label}",
        )
    opened = choices[number]
    markup.heading(opened.title, opened.detail)
    sentences, verdicts = st.columns([3, 2], gap="medium")
    with sentences:
        markup.show(opened.text)
    with verdicts:
        markup.table(["Judge", "Grade", "Comment"], opened.verdicts)
        markup.table(["Reference by", "Its order, in these numbers"], opened.references)


def _opened(results: Results, texts: Sequence[int]) -> list[_Opened]:
    shown = results if results.texts.index.isin(texts).any() else unfiltered(results)
    return [_in_full(shown, text) for text in texts if text in shown.texts.index]


def _in_full(results: Results, text: int) -> _Opened:
    item, grades = results.study.orderings[text], results.grades[results.grades["text"] == text]
    title, makers = described(results, text)
    values = results.texts.loc[text, list(results.measures)].dropna()
    labels = results.verdicts.labels
    scores = "".join(
        f" · {labels[name]} {figure_among(v, results.texts[name].dropna())}"
        for name, v in values.items()
    )
    colours = level_colours(results.question)
    said = [
        [name, markup.swatch(colours[grade], grade), tag("bdi", comment)]
        for name, grade, comment in grades[["name", "grade", "comment"]].to_numpy()
    ]
    numbers = {sentence: str(place) for place, sentence in enumerate(item.order, 1)}
    references = results.corpus.references[item.topic]
    orders = [[r.by, ", ".join(map(numbers.__getitem__, r.order))] for r in references]
    sentences = _text(results, item, grades["gaps"])
    return _Opened(f"{title}: {makers}", title, f"By {makers}{scores}", sentences, said, orders)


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
