"""One ordering in full: its text, the references, and what each judge said."""

from collections import Counter
from collections.abc import Sequence

import streamlit as st

from sentorder.metrics import MEASURES
from sentorder.report.blocks import figure
from sentorder.report.charts import GRADE_COLOURS
from sentorder.report.html import Html, tag
from sentorder.report.results import Results
from sentorder.report.sections.disputes import described
from sentorder.study.snapshot import Item
from sentorder.ui import markup
from sentorder.wording import counted

_MOST_CHOICES = 200


def open_orderings(items: Sequence[Item]) -> None:
    """From a callback; `show_opened` then draws them."""
    st.session_state["opened"] = list(items)


def show_opened(results: Results) -> None:
    if items := [i for i in st.session_state.pop("opened", ()) if i in results.grades]:
        _dialog(results, items)


def label(results: Results, item: Item) -> str:
    return ": ".join(described(results, item))


@st.dialog("A graded ordering", width="large")
def _dialog(results: Results, items: Sequence[Item]) -> None:
    item = items[0]
    if len(items) > 1:
        shown = f"; the first {_MOST_CHOICES} are listed" * (len(items) > _MOST_CHOICES)
        number = st.selectbox(
            f"{len(items):,} orderings lie here{shown}",
            range(min(len(items), _MOST_CHOICES)),
            format_func=lambda number: f"{number + 1}. {label(results, items[number])}",
        )
        item = items[number]
    title, makers = described(results, item)
    values = next((point.values for point in results.points if point.item == item), {})
    scores = "".join(f" · {MEASURES[name]} {figure(v, 2)}" for name, v in values.items())
    markup.heading(title, f"By {makers}{scores}", 3)
    text, verdicts = st.columns([3, 2], gap="medium")
    with text:
        markup.show(_text(results, item))
    with verdicts:
        markup.table(
            ["Judge", "Grade", "Comment"],
            (
                [
                    a.person.name,
                    markup.swatch(GRADE_COLOURS[a.grade], a.grade),
                    tag("bdi", a.comment),
                ]
                for a in results.grades[item]
            ),
        )
        numbers = {sentence: str(place) for place, sentence in enumerate(item.order, 1)}
        markup.table(
            ["Reference by", "Its order, in these numbers"],
            (
                [reference.by, ", ".join(map(numbers.__getitem__, reference.order))]
                for reference in results.study.corpus.references[item.topic]
            ),
        )


def _text(results: Results, item: Item) -> Html:
    topic = results.topics[item.topic]
    lost = Counter(gap for answer in results.grades[item] for gap in answer.gaps)
    lines = [
        tag(
            "li",
            tag("span", text, dir="auto"),
            tag("p.so-gap", f"{counted(lost[n], 'judge')} lost the thread here") if lost[n] else "",
        )
        for n, text in enumerate(topic.texts(item.order), 1)
    ]
    return tag("ol.so-ordering", *lines, lang=topic.language)
