"""Charts of estimates: dots with intervals, and which of each pair is ahead."""

from collections.abc import Mapping, Sequence
from typing import Any

import altair as alt
import pandas as pd

from sentorder.report.charts.style import GREY
from sentorder.report.render.blocks import PValue, figure
from sentorder.stats.bootstrap import Estimate
from sentorder.stats.jackknife import LEVEL

_WIDTH = 960
_INK = "#2f74bd"
_VERDICTS = {
    "row is better": "#2563a8",
    "row is worse": "#f5c07f",
    "not shown to differ": "#e4e6ea",
}
_MOST_SYSTEMS_WITH_FIGURES = 9


def dot_panels(
    panels: Mapping[str, Mapping[str, Estimate]],
    rows: Sequence[str],
    levels: Mapping[str, Mapping[str, float]],
    *,
    same_scale: bool = False,
) -> alt.HConcatChart:
    """Side by side, each with the same rows and with labelled lines at its `levels`."""
    charts: list[alt.LayerChart] = []
    for title, found in panels.items():
        table = pd.DataFrame(
            [(row, e.mean, e.low, e.high) for row, e in found.items() if e.mean is not None],
            columns=["row", "mean", "low", "high"],
        ).astype({"low": float, "high": float})
        names = alt.Axis(
            labels=not charts,
            grid=True,
            ticks=False,
            labelLimit=200,
            labelFontSize=14,
            labelOverlap=False,
            labelFlush=False,
        )
        y = alt.Y("row:N", scale=alt.Scale(domain=list(rows)), title=None, axis=names)
        scale = alt.Scale(padding=16, nice=False, zero=same_scale)
        x = alt.X("mean:Q", title=title, scale=scale, axis=alt.Axis(tickCount=5, grid=False))
        tips = [alt.Tooltip(f"{name}:Q", format=".3f") for name in ("mean", "low", "high")]
        base = alt.Chart(table).encode(y=y, tooltip=["row:N", *tips])
        lines = pd.DataFrame(levels.get(title, {}).items(), columns=["label", "mean"])
        rules = alt.Chart(lines.astype({"mean": float})).encode(x=x)
        layers = [
            rules.mark_rule(color=GREY, strokeDash=[4, 3]),
            rules.mark_text(color=GREY, baseline="bottom", y=-3).encode(text="label:N"),
            base.mark_rule(color=_INK, strokeWidth=3, opacity=0.45).encode(x="low:Q", x2="high:Q"),
            base.mark_circle(color=_INK, size=80, opacity=1).encode(x=x),
        ]
        charts.append(
            alt.LayerChart(
                layer=layers, width=_WIDTH // max(3, len(panels)), height=max(21 * len(rows), 100)
            )
        )
    scales = alt.ScaleResolveMap(x="shared" if same_scale else "independent")
    return alt.HConcatChart(hconcat=charts, spacing=24, resolve=alt.Resolve(scale=scales))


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
    look: dict[str, Any] = {
        "labelLimit": 170,
        "labelFontSize": 12,
        "ticks": False,
        "labelOverlap": False,
        "labelFlush": False,
    }
    base = alt.Chart(table).encode(
        x=alt.X("column:N", scale=scale, title=None).axis(labelAngle=-45, domain=False, **look),
        y=alt.Y("row:N", scale=scale, title=None).axis(domain=False, **look),
        tooltip=["row:N", "column:N", "lead:N", "p:N"],
    )
    colours = alt.Scale(domain=list(_VERDICTS), range=list(_VERDICTS.values()))
    legend = alt.Legend(title=None, orient="top")
    layers = [
        base.mark_rect().encode(fill=alt.Fill("verdict:N", scale=colours, legend=legend)),
        base.mark_text(fontSize=11).encode(text="label:N", color=alt.Color("ink:N", scale=None)),
    ]
    width, height = (76, 38) if with_figures else (38, 19)
    return alt.LayerChart(layer=layers, width=width * len(systems), height=height * len(systems))
