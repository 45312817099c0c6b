"""The parts of the Results page."""

from collections.abc import Mapping, Sequence

import streamlit as st

from sentorder.experiment.scores import Summary
from sentorder.experiment.signature import span
from sentorder.metrics import MEASURES, Combine
from sentorder.report import charts
from sentorder.report.results import Point, Results, correlations
from sentorder.report.tables import UNDEFINED, figure, interval
from sentorder.stats.correlation import Fit
from sentorder.stats.undefined import Undefined
from sentorder.study.permissions import Origin
from sentorder.study.snapshot import Answer, Item
from sentorder.ui import markup
from sentorder.ui.markup import Html, tag
from sentorder.wording import counted

_COMBINE: dict[Combine, str] = {
    "any": "Any reference counts (the paper)",
    "mean": "Mean over references",
    "best": "Best reference",
}


def chosen_combine() -> Combine:
    combine: Combine = st.session_state.get("combine", "any")
    return combine


def _options(systems: Sequence[str]) -> list[str]:
    with st.popover("Options"):
        # Select options are the one kind of choice that Streamlit does not read as Markdown.
        chosen = st.multiselect("Methods to plot", systems, placeholder="All of them", width=320)
        st.radio(
            "With several references",
            _COMBINE,
            format_func=_COMBINE.__getitem__,
            key="combine",
            persist_state="session",
        )
    return chosen


def measures_against_grades(results: Results) -> None:
    systems = list(results.items)
    with st.container(horizontal=True, vertical_alignment="bottom"):
        markup.heading(
            "Does each measure follow the judges?",
            "Each point is one ordering: its measure across, and its mean grade up.",
        )
        chosen = _options(systems)
    if not results.grades:
        markup.panel("No grades yet", "The plots appear with the first grade.")
        return
    points, left_out = results.points(chosen or None)
    colours = charts.system_colours(systems)
    _legend(points, colours, ordered=bool(results.visitors_orders))
    for column, (name, fit) in zip(st.columns(3), correlations(points).items(), strict=True):
        with column, st.container(border=True, key=f"plot-{name}"):
            markup.show(_correlation(name, fit))
            if points:
                chart = charts.measure_chart(points, name, fit, colours, results.visitors_orders)
                st.altair_chart(chart, width="stretch")
    method = (
        "Grades count 1, 0.75, 0.5 and 0.25. An ordering that several share counts once. "
        "A reference is scored against the other references, unless a method made it too."
    )
    markup.small_print([method, *left_out])


def _legend(points: Sequence[Point], colours: Mapping[str, str], *, ordered: bool) -> None:
    shown = {charts.colour_key(point) for point in points}
    keys = [markup.swatch(colour, system) for system, colour in colours.items() if system in shown]
    if any(map(charts.is_visitors, points)):
        keys.append(tag("span.so-key", tag("span.so-ring"), "you graded it"))
    if ordered:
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


def methods_by_measures(results: Results) -> None:
    markup.heading(
        "How near is each method to the references?",
        "Means with 95% intervals. The small figure and the tick are what a random order scores.",
    )
    if not results.summaries:
        markup.panel("Nothing to score yet", "This takes references, and a run of the methods.")
        return
    colours = charts.system_colours([summary.system for summary in results.summaries])
    markup.table(
        ["Method", "Topics", "Refs", *MEASURES.values()],
        (
            [
                markup.swatch(colours[summary.system], summary.system),
                summary.topics,
                span(len(score.references) for score in summary.scores),
                *(_score_cell(summary, name, colours[summary.system]) for name in MEASURES),
            ]
            for summary in results.summaries
        ),
    )


def _score_cell(summary: Summary, name: str, colour: str) -> Html:
    found, chance = summary.estimates[name], summary.chance[name]
    if found.mean is None or chance is None:
        return tag("small", UNDEFINED, title="; ".join(summary.left_out))
    lowest = 0 if name == "continuity" else -1

    def at(value: float) -> float:
        return (value - lowest) / (1 - lowest)

    marks = [tag("i", style=f"left:{at(chance):.1%}")]
    if found.low is not None and found.high is not None:
        width = at(found.high) - at(found.low)
        marks.append(
            tag("u", style=f"left:{at(found.low):.1%};width:{width:.1%};background:{colour}")
        )
    marks.append(tag("s", style=f"left:{at(found.mean):.1%};background:{colour}"))
    figures = (tag("b", figure(found.mean)), tag("small", figure(chance)))
    return tag("span.so-score", *figures, tag("span.so-track", *marks), title=interval(found))


def grades_by_method(results: Results) -> None:
    markup.heading(
        "How did the judges grade each method?",
        "Methods that arrive at the same ordering are all credited with its grades.",
    )
    if results.grades:
        with st.container(key="chart-grades"):
            st.altair_chart(charts.grades_chart(results.grade_counts), width="stretch")
    else:
        markup.panel("No grades yet", "Judges can start once the methods have run.")


def visitors_answers(results: Results) -> None:
    """In the demo: the visitor's own answers beside the models'."""
    titles = {topic.id: topic.title or topic.id for topic in results.study.corpus.topics}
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
    makers = ", ".join(system for system, items in results.items.items() if item in items)
    verdicts = ", ".join(answer.grade for answer in others) or "nothing yet"
    return f"It was {makers}; the model judges said {verdicts}"
