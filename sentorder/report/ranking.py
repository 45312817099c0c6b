"""The systems' means as a sorted chart, which shows those that cannot be told apart."""

import altair as alt
import pandas as pd

from sentorder.report.blocks import figure, stated
from sentorder.report.charts import GREY, score_axis
from sentorder.report.verdicts import Verdicts

_INK = "#2f74bd"
_WIDTH_PX, _ROW_PX, _TIE_PX = 680, 24, 11


def tied_runs(verdicts: Verdicts) -> list[tuple[str, str]]:
    """The first and last of each longest run of neighbours in which no two are shown to differ."""
    at_large, systems = verdicts.speaks_at_large, list(verdicts.means)
    tied = {
        (c.first, c.second) for c in verdicts.differences if c.differ(at_large=at_large) is False
    }
    runs, reached = [], 0
    for start, first in enumerate(systems):
        end = max(start, reached)
        while end + 1 < len(systems) and all(
            (earlier, systems[end + 1]) in tied for earlier in systems[start : end + 1]
        ):
            end += 1
        if end > max(start, reached):
            runs.append((first, systems[end]))
        reached = end
    return runs


def means_chart(verdicts: Verdicts) -> alt.HConcatChart:
    most = max(mean.count for mean in verdicts.means.values())
    names = {
        system: system if mean.count == most else f"{system} ({mean.count} of {most} topics)"
        for system, mean in verdicts.means.items()
    }
    rows = []
    for system, mean in verdicts.means.items():
        wide, narrow = mean.estimate(), mean.estimate(at_large=False)
        ends = (wide.low, wide.high, narrow.low, narrow.high)
        rows.append((names[system], figure(mean.value, 2), stated(mean), mean.value, *ends))
    numbers = ["mean", "low", "high", "their_low", "their_high"]
    table = pd.DataFrame(rows, columns=["name", "label", "stated", *numbers])
    table = table.astype(dict.fromkeys(numbers, float))
    order, height = alt.Scale(domain=list(names.values())), max(_ROW_PX * len(names), 110)
    labels = alt.Axis(
        ticks=False,
        domain=False,
        labelLimit=240,
        labelFontSize=14,
        labelOverlap=False,
        labelFlush=False,
    )
    base = alt.Chart(table).encode(
        y=alt.Y("name:N", scale=order, title=None, axis=labels),
        tooltip=["name:N", alt.Tooltip("stated:N", title="mean")],
    )
    x = alt.X("mean:Q", title=f"Mean {verdicts.scale.noun}", **score_axis(verdicts.scale, "x"))
    layers = [
        base.mark_rule(color=_INK, strokeWidth=10, opacity=0.22).encode(x="low:Q", x2="high:Q"),
        base.mark_rule(color=_INK, strokeWidth=2).encode(x="their_low:Q", x2="their_high:Q"),
        base.mark_circle(color=_INK, size=110, opacity=1).encode(x=x),
        base.mark_text(x=_WIDTH_PX + 6, align="left", fontSize=13, color="currentColor").encode(
            text="label:N"
        ),
    ]
    charts: list[alt.LayerChart] = [alt.LayerChart(layer=layers, width=_WIDTH_PX, height=height)]
    if runs := tied_runs(verdicts):
        ties = pd.DataFrame([(names[a], names[b]) for a, b in runs], columns=["name", "last"])
        bars = alt.Chart(ties.reset_index()).mark_rule(
            color=GREY, strokeWidth=5, strokeCap="round", ariaRoleDescription="tie"
        )
        across = alt.X("index:O", title="Tied").axis(labels=False, ticks=False, domain=False)
        bars = bars.encode(x=across, y=alt.Y("name:N", scale=order, axis=None), y2="last:N")
        charts.append(
            alt.LayerChart(
                layer=[bars], width=_TIE_PX * len(runs), height=height, view={"stroke": None}
            )
        )
    return alt.HConcatChart(hconcat=charts, spacing=16)
