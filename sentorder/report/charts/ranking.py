"""The systems' means as a sorted chart, which shows those that cannot be told apart."""

import altair as alt
import pandas as pd

from sentorder.report.charts.style import GREY, INK, names_axis, score_axis
from sentorder.report.render.blocks import stated
from sentorder.report.verdicts import Verdicts
from sentorder.table import figure

_WIDTH_PX, _ROW_PX, _TIE_PX = 680, 24, 13


def tied_sets(verdicts: Verdicts) -> list[list[str]]:
    """Two systems are in a set together if, and only if, a test could not tell them apart."""
    at_large, systems = verdicts.speaks_at_large, list(verdicts.means)
    ties = [
        (c.first, c.second) for c in verdicts.differences if c.differ(at_large=at_large) is False
    ]
    tied, sets = set(map(frozenset, ties)), list[set[str]]()
    for pair in map(set, ties):
        if not any(pair <= earlier for earlier in sets):
            sets.append(members := pair)
            for system in systems:
                if all({system, member} in tied for member in members):
                    members.add(system)
    return [[system for system in systems if system in members] for members in sets]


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
    labels = names_axis(240, ticks=False, domain=False, labelPadding=8)
    base = alt.Chart(table).encode(
        y=alt.Y("name:N", scale=order, title=None, axis=labels),
        tooltip=["name:N", alt.Tooltip("stated:N", title="mean")],
    )
    x = alt.X("mean:Q", title=f"Mean {verdicts.scale.noun}", **score_axis(verdicts.scale, "x"))
    layers = [
        base.mark_rule(color=INK, strokeWidth=10, opacity=0.3).encode(x="low:Q", x2="high:Q"),
        base.mark_rule(color=INK, strokeWidth=2).encode(x="their_low:Q", x2="their_high:Q"),
        base.mark_circle(color=INK, size=110, opacity=1).encode(x=x),
        base.mark_text(x=_WIDTH_PX + 6, align="left", fontSize=13, color="currentColor").encode(
            text="label:N"
        ),
    ]
    charts: list[alt.LayerChart] = [alt.LayerChart(layer=layers, width=_WIDTH_PX, height=height)]
    if sets := tied_sets(verdicts):
        ties = pd.DataFrame(
            [(number, names[system]) for number, members in enumerate(sets) for system in members],
            columns=["set", "name"],
        )
        across = alt.X("set:O", title="Tied").axis(labels=False, ticks=False, domain=False)
        dots = alt.Chart(ties).encode(
            across, alt.Y("name:N", scale=order, axis=None), detail="set:O"
        )
        marks = [
            dots.mark_line(color=GREY, strokeWidth=1.5, opacity=0.5, ariaRoleDescription="tie"),
            dots.mark_circle(color=GREY, size=55, opacity=1),
        ]
        beside = alt.LayerChart(layer=marks, view={"stroke": None})
        charts.append(beside.properties(width=_TIE_PX * len(sets), height=height))
    return alt.HConcatChart(hconcat=charts, spacing=16)
