"""Charts of estimates: dots with intervals, and which of each pair is ahead."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from itertools import repeat

import pandas as pd

from sentorder.lazy import alt
from sentorder.report.charts.style import GREY, INK, estimates_frame, interval_tips, names_axis
from sentorder.stats.bootstrap import Estimate
from sentorder.stats.jackknife import LEVEL
from sentorder.table import PValue, figure

_WIDTH, _MOST_IN_A_ROW = 960, 4
_VERDICTS = {
    "row is better": "#2563a8",
    "row is worse": "#f5c07f",
    "not shown to differ": "#e4e6ea",
}
_MOST_SYSTEMS_WITH_FIGURES = 9


def dot_panels(
    panels: Mapping[str, Mapping[str, Estimate]],
    rows: Sequence[str],
    levels: Sequence[Mapping[str, float]] = (),
    *,
    same_scale: bool = False,
) -> alt.ConcatChart:
    """Side by side, each with the same rows and with labelled lines at its `levels`."""
    charts: list[alt.LayerChart] = []
    for (title, found), own_levels in zip(panels.items(), levels or repeat({}), strict=False):
        names = names_axis(200, labels=not len(charts) % _MOST_IN_A_ROW, grid=True, ticks=False)
        y = alt.Y("row:N", scale=alt.Scale(domain=list(rows)), title=None, axis=names)
        scale = alt.Scale(padding=16, nice=False, zero=same_scale)
        x = alt.X("mean:Q", title=title, scale=scale, axis=alt.Axis(tickCount=5, grid=False))
        base = alt.Chart(estimates_frame(found)).encode(
            y=y, tooltip=[alt.Tooltip("row:N"), *interval_tips()]
        )
        lines = pd.DataFrame(own_levels.items(), columns=["label", "mean"])
        rules = alt.Chart(lines.astype({"mean": float})).encode(x=x)
        layers = [
            rules.mark_rule(color=GREY, strokeDash=[4, 3], aria=False),
            rules.mark_text(color=GREY, baseline="bottom", y=-3, aria=False).encode(
                text=alt.Text("label:N")
            ),
            base.mark_rule(color=INK, strokeWidth=3, opacity=0.45).encode(
                x=alt.X("low:Q"), x2=alt.X2("high:Q")
            ),
            base.mark_circle(color=INK, size=80, opacity=1).encode(x=x),
        ]
        width, height = (
            _WIDTH // (3 if len(panels) <= 3 else _MOST_IN_A_ROW),
            max(21 * len(rows), 100),
        )
        charts.append(alt.LayerChart(layer=layers, width=width, height=height))
    scales = alt.ScaleResolveMap(x="shared" if same_scale else "independent")
    return alt.ConcatChart(
        concat=charts, columns=_MOST_IN_A_ROW, spacing=24, resolve=alt.Resolve(scale=scales)
    )


def pairs_chart(
    systems: Sequence[str], pairs: Mapping[tuple[str, str], tuple[float, float]]
) -> alt.LayerChart:
    """`pairs` holds the first's lead over the second, and its p."""
    with_figures = len(systems) <= _MOST_SYSTEMS_WITH_FIGURES
    better, worse, alike = _VERDICTS
    cells = []
    for pair, (lead, p) in pairs.items():
        for (row, column), ahead in ((pair, lead), (pair[::-1], -lead)):
            verdict = alike if p >= LEVEL else better if ahead > 0 else worse
            sign = {better: "▲", worse: "▼", alike: ""}[verdict]
            label = f"{sign} {figure(ahead, 2)}".strip() if with_figures else sign
            ink = "#ffffff" if verdict == better else "#1d2433"
            cells.append((row, column, figure(ahead), str(PValue(p)), verdict, label, ink))
    table = pd.DataFrame(cells, columns=["row", "column", "lead", "p", "verdict", "label", "ink"])
    scale = alt.Scale(domain=list(systems), paddingInner=0.08)
    names = partial(names_axis, 170, 12, ticks=False, domain=False)
    base = alt.Chart(table).encode(
        x=alt.X("column:N", scale=scale, title=None, axis=names(labelAngle=-45)),
        y=alt.Y("row:N", scale=scale, title=None, axis=names()),
        tooltip=[
            alt.Tooltip("row:N"),
            alt.Tooltip("column:N"),
            alt.Tooltip("lead:N"),
            alt.Tooltip("p:N"),
        ],
    )
    colours = alt.Scale(domain=list(_VERDICTS), range=list(_VERDICTS.values()))
    legend = alt.Legend(title=None, orient="top")
    layers = [
        base.mark_rect().encode(fill=alt.Fill("verdict:N", scale=colours, legend=legend)),
        base.mark_text(fontSize=11).encode(
            text=alt.Text("label:N"), color=alt.Color("ink:N", scale=None)
        ),
    ]
    width, height = (76, 38) if with_figures else (38, 19)
    return alt.LayerChart(layer=layers, width=width * len(systems), height=height * len(systems))
