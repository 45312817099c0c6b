"""The answer in a few sentences, and each measure against the grade."""

from collections.abc import Collection, Mapping
from functools import lru_cache, partial
from typing import Any, NamedTuple

import streamlit as st

from sentorder.report.charts import scatter
from sentorder.report.render.blocks import interval
from sentorder.report.render.html import Html, tag
from sentorder.report.results import Results
from sentorder.report.sections import answer, plots
from sentorder.stats.undefined import Undefined
from sentorder.table import UNDEFINED, figure
from sentorder.ui.figures import Figures
from sentorder.ui.views.results import visitor
from sentorder.ui.views.results.ordering import open_orderings
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.blocks import chart_spec
from sentorder.ui.widgets.components import component
from sentorder.wording import counted

_MOST_PLOTS_IN_A_ROW = 3  # a narrower one could not be read
_scatters = lru_cache(maxsize=4)(plots.scatters)


class _Summary(NamedTuple):
    """`plots` has each measure's correlation. With none, `notes` says why."""

    answers: Mapping[str, str]
    plots: dict[str, Html]
    systems: list[str]
    notes: list[str]
    yours: list[list[str]]
    yours_count: bool


def _summary(results: Results) -> _Summary:
    drawn = {plot.stem: _correlation(plot) for plot in _scatters(results)}
    reading = f"{answer.BRACKETS} {plots.HOW_TO_READ} Click a mark to read its texts."
    return _Summary(
        answer.answers(results.verdicts),
        drawn,
        list(results.verdicts.means),
        [reading, *plots.plot_notes(results)] if drawn else [plots.why_no_plot(results)],
        visitor.answers(results),
        results.origins == "all",
    )


def coloured(systems: Collection[str] | None = None) -> dict[str, int]:
    """Each chosen method's place in the styles, which it keeps as others come and go."""
    chosen: dict[str, int] = st.session_state.get("coloured", {})
    return {system: n for system, n in chosen.items() if systems is None or system in systems}


def summary_tab(figures: Figures) -> None:
    if (summary := figures(_summary)).answers:
        terms = ((tag("dt", term), tag("dd", text)) for term, text in summary.answers.items())
        markup.show(tag("dl.so-answer", *(part for pair in terms for part in pair)))
    if not summary.plots:
        markup.panel("Nothing to plot", summary.notes[0])
    else:
        specs = figures(_specs, coloured(summary.systems))
        for number, (measure, correlation) in enumerate(summary.plots.items()):
            if not (place := number % _MOST_PLOTS_IN_A_ROW):
                columns = st.columns(min(len(specs), _MOST_PLOTS_IN_A_ROW))
            with columns[place], st.container(border=True, key=f"plot-{measure}", gap=None):
                markup.show(correlation)
                _plot(measure, specs[measure])
        _chooser(summary.systems)
        markup.small_print(summary.notes)
        if picked := st.session_state.get("picked"):
            open_orderings(figures(_texts_at, *picked))
            del st.session_state["picked"]
    visitor.show_answers(summary.yours, count=summary.yours_count)


def _correlation(plot: scatter.Scatter) -> Html:
    if isinstance(r := plot.verdicts.pearson[plot.measure], Undefined):
        value, ends, detail = f"r is {UNDEFINED}", "", r.reason
    else:
        found = r.estimate(at_large=r.speaks_at_large)
        value, ends = f"r = {figure(r.value, 2)}", interval(found)
        whose = "" if r.speaks_at_large else ", for these judges"
        detail = f"Pearson, over {counted(r.count, 'ordering')}{whose}"
    title = tag("h2", plot.label)
    figures = (tag(name, text.replace("-", "−")) for name, text in (("b", value), ("span", ends)))
    return tag("div.so-correlation", title, *figures, tag("p", detail))


def _specs(results: Results, chosen: Mapping[str, int]) -> dict[str, dict[str, Any]]:
    def spec(plot: scatter.Scatter) -> dict[str, Any]:
        chart = plot.chart(chosen, clickable=True)
        visitor.add_layers(chart, results, plot)
        return chart_spec(chart) | {"padding": {"top": 4, "bottom": 8}}

    return {plot.stem: spec(plot) for plot in _scatters(results)}


def _texts_at(results: Results, measure: str, spot: int, system: str | None) -> list[int]:
    """Those of the system that was clicked come first. A ring opens its own text."""
    if spot < 0:
        return [-spot]
    points = next(plot.points for plot in _scatters(results) if plot.stem == measure)
    here = points.index[points["spot"] == spot].tolist()
    theirs = {text for text in here if system in results.makers.get(text, ())}
    return sorted(here, key=lambda text: text not in theirs)


def _plot(measure: str, spec: dict[str, Any]) -> None:
    # A new key clears the chart's selection, so that the same mark can be clicked again.
    clicks = st.session_state.setdefault(f"clicks-{measure}", 0)
    key = f"scatter-{measure}-{clicks}"

    def clicked() -> None:
        if picked := st.session_state[key]["selection"].get(scatter.PICK):
            st.session_state["picked"] = measure, picked[0]["spot"], picked[0].get("system")
            st.session_state[f"clicks-{measure}"] += 1

    st.vega_lite_chart(spec=spec, width="stretch", key=key, on_select=clicked)


def _chooser(systems: list[str]) -> None:
    chosen = coloured(systems)
    chips = [
        {"name": system, "colour": colour, "sign": sign}
        for system in systems
        for colour, _, sign in [scatter.STYLES[chosen[system]] if system in chosen else [""] * 3]
    ]
    data = {"chips": chips, "most": len(scatter.STYLES)}
    component("chips")(key="chips", data=data, on_clicked_change=partial(_toggle, systems))


def _toggle(systems: list[str]) -> None:
    system, chosen = st.session_state["chips"].get("clicked"), coloured(systems)
    free = [n for n in range(len(scatter.STYLES)) if n not in chosen.values()]
    if chosen.pop(system, None) is None and free:
        chosen[system] = free[0]
    st.session_state["coloured"] = chosen
