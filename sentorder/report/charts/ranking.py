"""Systems or measures as a sorted chart, which shows those that cannot be told apart."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

import pandas as pd

from sentorder.lazy import alt
from sentorder.report.charts.style import GREY, INK, names_axis, score_axis
from sentorder.report.render.blocks import stated
from sentorder.report.verdicts import Verdicts
from sentorder.stats.jackknife import Judged
from sentorder.table import figure

_WIDTH_PX, _ROW_PX, _TIE_PX = 680, 24, 13
_CEILING = "#009988"


def tied_sets(names: Sequence[str], ties: Sequence[tuple[str, str]]) -> list[list[str]]:
    """Two are in a set together if, and only if, they are among the `ties`."""
    tied, sets = set(map(frozenset, ties)), list[set[str]]()
    for pair in map(set, ties):
        if not any(pair <= earlier for earlier in sets):
            sets.append(members := pair)
            for name in names:
                if all({name, member} in tied for member in members):
                    members.add(name)
    return [[name for name in names if name in members] for members in sets]


def means_chart(verdicts: Verdicts) -> alt.HConcatChart:
    x = alt.X("mean:Q", title=f"Mean {verdicts.scale.noun}", **score_axis(verdicts.scale, "x"))
    labels = {system: system for system in verdicts.means}
    return _ranking(verdicts.means, labels, "topics", verdicts.tied_systems, x)


def measures_chart(verdicts: Verdicts, labels: Mapping[str, str]) -> alt.HConcatChart:
    scale = alt.Scale(domainMax=1, zero=True, nice=False, padding=16)
    title = f"Pearson’s r with the mean {verdicts.scale.noun}"
    x = alt.X("mean:Q", title=title, scale=scale, axis=alt.Axis(tickCount=6))
    behind = []
    if isinstance(ceiling := verdicts.ceiling, Judged):
        at = {"mean": [ceiling.value], "label": f"ceiling {figure(ceiling.value, 2)}"}
        line = alt.Chart(pd.DataFrame(at))
        behind = [
            line.mark_rule(color=_CEILING, strokeDash=[4, 3], strokeWidth=2).encode(x=x),
            line.mark_text(color=_CEILING, baseline="bottom", y=-3).encode(
                x=x, text=alt.Text("label:N")
            ),
        ]
    found_r, units = verdicts.ranked_measures, f"{verdicts.text_noun}s"
    return _ranking(found_r, labels, units, verdicts.tied_measures, x, behind)


def _ranking(
    found: Mapping[str, Judged],
    labels: Mapping[str, str],
    units: str,
    tied: Sequence[tuple[str, str]],
    x: alt.X,
    behind: Iterable[alt.Chart] = (),
) -> alt.HConcatChart:
    most = max(mean.count for mean in found.values())
    names = {
        name: labels[name] + f" ({mean.count:,} of {most:,} {units})" * (mean.count < most)
        for name, mean in found.items()
    }
    rows = []
    for name, mean in found.items():
        wide, narrow = mean.estimate(), mean.estimate(at_large=False)
        ends = (wide.low, wide.high, narrow.low, narrow.high)
        rows.append((names[name], figure(mean.value, 2), stated(mean), mean.value, *ends))
    numbers = ["mean", "low", "high", "their_low", "their_high"]
    table = pd.DataFrame(rows, columns=["name", "label", "stated", *numbers])
    table = table.astype(dict.fromkeys(numbers, float))
    order, height = alt.Scale(domain=list(names.values())), max(_ROW_PX * len(names), 110)
    axis = names_axis(300, ticks=False, domain=False, labelPadding=8)
    base = alt.Chart(table).encode(
        y=alt.Y("name:N", scale=order, title=None, axis=axis),
        tooltip=[alt.Tooltip("name:N"), alt.Tooltip("stated:N", title="estimate")],
    )
    layers = [
        *behind,
        base.mark_rule(color=INK, strokeWidth=10, opacity=0.3).encode(
            x=alt.X("low:Q"), x2=alt.X2("high:Q")
        ),
        base.mark_rule(color=INK, strokeWidth=2).encode(
            x=alt.X("their_low:Q"), x2=alt.X2("their_high:Q")
        ),
        base.mark_circle(color=INK, size=110, opacity=1).encode(x=x),
        base.mark_text(x=_WIDTH_PX + 6, align="left", fontSize=13, color="currentColor").encode(
            text=alt.Text("label:N")
        ),
    ]
    charts: list[alt.LayerChart] = [alt.LayerChart(layer=layers, width=_WIDTH_PX, height=height)]
    if sets := tied_sets(list(found), tied):
        ties = pd.DataFrame(
            [(number, names[name]) for number, members in enumerate(sets) for name in members],
            columns=["set", "name"],
        )
        across = alt.X("set:O", title="Tied").axis(labels=False, ticks=False, domain=False)
        dots = alt.Chart(ties).encode(
            across, alt.Y("name:N", scale=order, axis=None), detail=alt.Detail("set:O")
        )
        marks = [
            dots.mark_line(color=GREY, strokeWidth=1.5, opacity=0.5, ariaRoleDescription="tie"),
            dots.mark_circle(color=GREY, size=55, opacity=1),
        ]
        beside = alt.LayerChart(layer=marks, view={"stroke": None})
        charts.append(beside.properties(width=_TIE_PX * len(sets), height=height))
    return alt.HConcatChart(hconcat=charts, spacing=16)
