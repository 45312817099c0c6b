"""Each measure against the grade, and in the demo the visitor's own answers."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from sentorder.metrics import MEASURES
from sentorder.report import scatter
from sentorder.report.blocks import UNDEFINED, figure
from sentorder.report.html import Html, tag
from sentorder.report.results import Results
from sentorder.report.sections.plots import HOW_TO_READ, plot_notes, why_no_plot
from sentorder.stats.correlation import Fit
from sentorder.stats.undefined import Undefined
from sentorder.study.permissions import Origin
from sentorder.study.snapshot import Answer, Item
from sentorder.ui import markup
from sentorder.ui.results.ordering import open_orderings
from sentorder.wording import counted


def plots_tab(results: Results) -> None:
    markup.heading(
        "Does each measure follow the judges?",
        "Each mark is an ordering: its measure across, its mean grade up. Click one to read it.",
    )
    if not results.points:
        markup.panel("Nothing to plot yet", why_no_plot(results))
    else:
        _legend(results)
        for column, name in zip(st.columns(3), MEASURES, strict=True):
            with column, st.container(border=True, key=f"plot-{name}"):
                markup.show(_correlation(name, results.fits[name]))
                _plot(results, name)
        markup.small_print([HOW_TO_READ, *plot_notes(results)])
    _visitors_answers(results)


def _plot(results: Results, name: str) -> None:
    # A new key clears the chart's selection, so that the same mark can be clicked again.
    key = f"scatter-{name}-{st.session_state.setdefault(f'clicks-{name}', 0)}"
    st.altair_chart(
        scatter.measure_chart(results, name, clickable=True),
        width="stretch",
        key=key,
        on_select=partial(_clicked, results, name, key),
    )


def _clicked(results: Results, name: str, key: str) -> None:
    if picked := st.session_state[key]["selection"].get(scatter.PICK):
        mark = scatter.marks_of(results.points, name)[int(picked[0]["mark"])]
        open_orderings(list(dict.fromkeys(point.item for point in (*mark.points, *mark.spot))))
        st.session_state[f"clicks-{name}"] += 1


def _legend(results: Results) -> None:
    keys = [
        tag("span.so-key", tag("span", scatter.SHAPES[shape], style=f"color:{colour}"), system)
        for system, (colour, shape) in scatter.styles(results).items()
    ]
    if any(map(scatter.is_visitors, results.points)):
        keys.append(tag("span.so-key", tag("span.so-ring"), "you graded it"))
    if results.visitors_orders:
        keys.append(tag("span.so-key", tag("span.so-rule"), "your order"))
    markup.show(tag("div.so-legend", *keys))


def _correlation(name: str, fit: Fit | Undefined) -> Html:
    if isinstance(fit, Fit):
        value, detail = (
            f"r = {figure(fit.r, 2)}",
            f"Pearson, over {counted(fit.points, 'ordering')}",
        )
    else:
        value, detail = f"r is {UNDEFINED}", fit.reason
    return tag("div.so-correlation", tag("h3", MEASURES[name]), tag("b", value), tag("p", detail))


def _visitors_answers(results: Results) -> None:
    titles = {name: topic.title or name for name, topic in results.topics.items()}
    rows = [
        [
            titles[score.topic],
            "You ordered it",
            f"τ = {figure(score.values['kendall'], 2)} with the other references",
        ]
        for score in results.visitors_orders
    ]
    for item, grades in results.grades.items():
        others = [answer for answer in grades if answer.person.origin is not Origin.VISITOR]
        rows += [
            [titles[item.topic], f"You graded it {answer.grade}", _unblinded(results, item, others)]
            for answer in grades
            if answer.person.origin is Origin.VISITOR
        ]
    if rows:
        with st.container(key="yours"):
            markup.heading(
                "Your answers", "They count in the figures, and are pink in the plots.", 3
            )
            markup.table(["Topic", "Your answer", "Beside the models"], rows)


def _unblinded(results: Results, item: Item, others: Sequence[Answer]) -> str:
    verdicts = ", ".join(answer.grade for answer in others) or "nothing yet"
    return f"It was {', '.join(results.makers[item])}; the model judges said {verdicts}"
