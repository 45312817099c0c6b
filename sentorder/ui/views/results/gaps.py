"""The tab that shows where judges lost the thread, on the text too."""

from typing import Any, NamedTuple

import pandas as pd
import streamlit as st

from sentorder.report.gaps import IN_NONE, IN_SOME, Gaps
from sentorder.report.render.blocks import Block, Figure
from sentorder.report.render.html import Html, tag
from sentorder.report.results import Results
from sentorder.report.sections.gaps import blocks, who_counts
from sentorder.report.selected_answers import REFERENCES
from sentorder.ui.figures import Figures
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.blocks import show_blocks, with_specs
from sentorder.wording import counted

_MOST_JOINS = 6
_HOW_TO_MARK = (
    "While grading, a judge can click between two sentences to mark that the thread is lost "
    "there. That is optional, so ask for it in the instructions; imported grades hold no marks. "
    "This tab then shows the gaps by method, on the text, and against the references."
)


class _Shown(NamedTuple):
    who: str
    blocks: list[Block]
    joins: list[Html]


def gaps_tab(figures: Figures) -> None:
    shown = figures(_shown)
    if shown is None:
        markup.panel(*figures(_why_none))
        return
    markup.small_print([shown.who])
    charts, text = st.columns(2, gap="large")
    with charts:
        show_blocks(block for block in shown.blocks if isinstance(block, Figure))
    with text:
        summed = "Summed over the orderings in which the two sentences meet."
        markup.heading("The most-marked joins", summed if shown.joins else "None is marked.")
        markup.show(tag("ol.so-joins", *shown.joins, tabindex="0"))
    show_blocks(block for block in shown.blocks if not isinstance(block, Figure))


def _why_none(results: Results) -> tuple[str, str]:
    if results.question.ranks:
        return "A ranking has no gaps", "Judges can mark them only in a round with a scale."
    if results.selection.narrows:
        return "No marked gap matches the filter", _HOW_TO_MARK
    return "No grade that counts has a marked gap", _HOW_TO_MARK


def _shown(results: Results) -> _Shown | None:
    gaps = Gaps(results)
    if not (found := blocks(gaps)):
        return None
    joins = [_card(results, pair) for pair in gaps.most_marked(_MOST_JOINS).itertuples()]
    return _Shown(who_counts(gaps), with_specs(found), joins)


def _card(results: Results, pair: Any) -> Html:
    topic = results.topics[pair.topic]
    texts = {sentence.id: sentence.text for sentence in topic.sentences}
    first, second = (
        tag("p.so-sentence", texts[each], dir="auto", lang=topic.language)
        for each in (pair.first, pair.second)
    )
    made = (results.makers.get(text, ["a replaced ordering"]) for text in pair.texts)
    makers = list(dict.fromkeys(system for systems in made for system in systems))
    other = "other " * any(system in REFERENCES.values() for system in makers)
    if pd.isna(pair.in_reference):
        flag = tag("span.so-flag.so-quiet", f"The topic has no {other}reference")
    elif pair.in_reference:
        flag = tag("span.so-flag.so-success", IN_SOME)
    else:
        flag = tag("span.so-flag", IN_NONE.replace("No ", f"No {other}"))
    count = tag("p.so-gap", f"Marked in {pair.marks:,} of {counted(pair.judges, 'reading')}")
    whose = tag("span", tag("bdi", topic.title or topic.id), " · ", tag("bdi", ", ".join(makers)))
    return tag("li", first, count, second, tag("footer", whose, flag))
