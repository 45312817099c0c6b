"""The answer in a few sentences, and each measure against the grade."""

from functools import lru_cache, partial
from typing import Any

import altair as alt
import streamlit as st

from sentorder.report.charts import scatter
from sentorder.report.render.blocks import interval
from sentorder.report.render.html import Html, tag
from sentorder.report.results import Results
from sentorder.report.sections import answer, plots
from sentorder.stats.undefined import Undefined
from sentorder.table import UNDEFINED, figure
from sentorder.ui.views.results import visitor
from sentorder.ui.views.results.ordering import open_orderings
from sentorder.ui.widgets import markup
from sentorder.ui.widgets.components import component
from sentorder.wording import counted

_MOST_PLOTS_IN_A_ROW = 3  # a narrower one could not be read
_scatters = lru_cache(maxsize=4)(plots.scatters)


def coloured(results: Results) -> dict[str, int]:
    """Each chosen method's place in the styles, which it keeps as others come and go."""
    chosen: dict[str, int] = st.session_state.get("coloured", {})
    return {system: n for system, n in chosen.items() if system in results.verdicts.texts_of}


def summary_tab(results: Results) -> None:
    if found := answer.answers(results.verdicts):
        rows = (part for term, text in found.items() for part in (tag("dt", term), tag("dd", text)))
        markup.show(tag("dl.so-answer", *rows))
    if not (drawn := _scatters(results)):
        markup.panel("Nothing to plot", plots.why_no_plot(results))
    else:
        for number, plot in enumerate(drawn):
            if not (place := number % _MOST_PLOTS_IN_A_ROW):
                columns = st.columns(min(len(drawn), _MOST_PLOTS_IN_A_ROW))
            with columns[place], st.container(border=True, key=f"plot-{plot.measure}", gap=None):
                markup.show(_correlation(plot))
                _plot(results, plot)
        _chooser(results)
        reading = f"{answer.BRACKETS} {plots.HOW_TO_READ} Click a mark to read its texts."
        markup.small_print([reading, *plots.plot_notes(results)])
    visitor.show_answers(results)


def _correlation(plot: scatter.Scatter) -> Html:
    if isinstance(r := plot.verdicts.pearson[plot.measure], Undefined):
        value, ends, detail = f"r is {UNDEFINED}", "", r.reason
    else:
        found = r.estimate(at_large=r.speaks_at_large)
        value, ends = f"r = {figure(r.value, 2)}", interval(found)
        whose = "" if r.speaks_at_large else ", for these judges"
        detail = f"Pearson, over {counted(r.count, 'ordering')}{whose}"
    title = tag("h3", plot.label)
    figures = (tag(name, text.replace("-", "−")) for name, text in (("b", value), ("span", ends)))
    return tag("div.so-correlation", title, *figures, tag("p", detail))


@lru_cache(maxsize=12)
def _spec(results: Results, plot: scatter.Scatter, *chosen: tuple[str, int]) -> dict[str, Any]:
    chart = plot.chart(dict(chosen), clickable=True)
    chart.layer[:0] = visitor.layers(results, plot)
    with alt.data_transformers.disable_max_rows():
        return chart.to_dict(validate=False) | {"padding": {"top": 4, "bottom": 8}}


def _plot(results: Results, plot: scatter.Scatter) -> None:
    # A new key clears the chart's selection, so that the same mark can be clicked again.
    clicks = st.session_state.setdefault(f"clicks-{plot.measure}", 0)
    key, chosen = f"scatter-{plot.measure}-{clicks}", coloured(results)

    def clicked() -> None:
        if picked := st.session_state[key]["selection"].get(scatter.PICK):
            here = plot.points.index[plot.points["spot"] == picked[0]["spot"]].tolist()
            theirs = {t for t in here if picked[0].get("system") in results.makers.get(t, ())}
            first = theirs or set(visitor.grades(results)["text"])
            here.sort(key=lambda text: text not in first)
            open_orderings(here)
            st.session_state[f"clicks-{plot.measure}"] += 1

    spec = _spec(results, plot, *chosen.items())
    st.vega_lite_chart(spec=spec, width="stretch", key=key, on_select=clicked)


def _chooser(results: Results) -> None:
    chosen = coloured(results)
    chips = [
        {"name": system, "colour": colour, "sign": sign}
        for system in results.verdicts.means
        for colour, _, sign in [scatter.STYLES[chosen[system]] if system in chosen else [""] * 3]
    ]
    data = {"chips": chips, "most": len(scatter.STYLES)}
    component("chips")(key="chips", data=data, on_clicked_change=partial(_toggle, results))


def _toggle(results: Results) -> None:
    system, chosen = st.session_state["chips"].get("clicked"), coloured(results)
    free = [n for n in range(len(scatter.STYLES)) if n not in chosen.values()]
    if chosen.pop(system, None) is None and free:
        chosen[system] = free[0]
    st.session_state["coloured"] = chosen
