"""Figures 15 to 17 of Bollegala et al.: a measure against mean grade."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from sentorder.lazy import alt
from sentorder.orderers import YOURS
from sentorder.report.charts.style import FIXED_COLOURS, GREY, score_axis
from sentorder.report.render.blocks import stated
from sentorder.report.verdicts import Verdicts
from sentorder.stats.jackknife import Judged
from sentorder.stats.levels import fitted_line

PICK = "pick"  # the selection that a click makes
# Okabe and Ito's colours, each with a shape for print and for colour-blind readers.
STYLES = (
    ("#e69f00", "square", "■"),
    ("#1f83c4", "triangle-up", "▲"),
    ("#009e73", "diamond", "◆"),
    ("#d55e00", "triangle-down", "▼"),
    ("#cc79a7", "cross", "✚"),
    ("#56b4e9", "triangle-right", "►"),
)
_SPOTS_ACROSS, _SPOTS_UP = 28, 36
_SMALLEST_AREA, _USUAL_AREA, _LARGEST_AREA = 14, 38, 440
_FEW_POINTS = 400  # with more, a single one is drawn smaller
_DODGE_PX = 7


@dataclass(frozen=True, eq=False)
class Scatter:
    """`guides` are labelled lines, at values of the measure."""

    verdicts: Verdicts
    measure: str
    guides: Mapping[str, float] = field(default_factory=dict)

    @property
    def label(self) -> str:
        return self.verdicts.labels[self.measure]

    @property
    def stem(self) -> str:
        return self.verdicts.measures[self.measure].stem

    @cached_property
    def points(self) -> pd.DataFrame:
        """By text. Those that would cover each other share a spot."""
        verdicts, scale = self.verdicts, self.verdicts.scale
        both = {"x": verdicts.values(self.measure), "y": verdicts.mean_scores}
        points = pd.DataFrame(both, verdicts.texts.index).dropna()
        low, high = self._range(points)
        across = ((points["x"] - low) / (high - low or 1) * _SPOTS_ACROSS).round()
        up = ((points["y"] - scale.low) / (scale.high - scale.low) * _SPOTS_UP).round()
        return points.assign(spot=(across * (_SPOTS_UP + 1) + up).astype(int))

    def _range(self, points: pd.DataFrame) -> tuple[float, float]:
        own = (points["x"].min(), points["x"].max())
        measure = self.verdicts.measures[self.measure]
        known = measure.range if measure.range and measure.fills_range else own
        return min(known[0], own[0]), max(known[1], own[1])

    def _axes(self, *, titled: bool) -> dict[str, Any]:
        domain = list(map(float, self._range(self.points)))
        scale = alt.Scale(domain=domain, nice=False, zero=False, padding=20)
        ticks = alt.Axis(tickCount=5, grid=False, labelFlush=False)
        across, up = self.label, f"Mean {self.verdicts.scale.noun}"
        ticked = "".join(self.verdicts.scale.words.values())
        says_up = titled or not any(map(str.isalpha, ticked))  # numbers do not say what they are
        return {
            "x": alt.X("x:Q", title=across if titled else None, scale=scale, axis=ticks),
            "y": alt.Y(
                "y:Q", title=up if says_up else None, **score_axis(self.verdicts.scale, "y")
            ),
        }

    @cached_property
    def _spots(self) -> pd.DataFrame:
        by_spot = self.points.groupby("spot")
        topics = self.verdicts.texts["topic"].loc[self.points.index].groupby(self.points["spot"])
        named = topics.first() + np.where(topics.nunique() > 1, " and more", "")
        return by_spot.mean().assign(count=by_spot.size(), topic=named)

    def marks(self, system: str | None = None) -> pd.DataFrame:
        """One for each spot, at its mean, with an area that grows with the count."""
        marks = self._spots.assign(system=system or "")
        if system is not None:
            own = self.verdicts.texts.index[self.verdicts.texts_of[system]]
            counts = self.points["spot"][self.points.index.isin(own)].value_counts(sort=False)
            marks = marks.loc[counts.index].drop(columns="topic").assign(count=counts)
        most = max(2, self._spots["count"].max())
        least = max(_SMALLEST_AREA, _USUAL_AREA * min(1, _FEW_POINTS / len(self.points)))
        step = min(_USUAL_AREA, (_LARGEST_AREA - least) / (most - 1))
        marks = marks.assign(area=least + step * (marks["count"] - 1))
        return marks.sort_values("area", ascending=False, kind="stable").reset_index()

    @cached_property
    def line(self) -> pd.DataFrame:
        """With its band, as far as it stays on the scale."""
        scale, r = self.verdicts.scale, self.verdicts.pearson[self.measure]
        if not isinstance(r, Judged):
            return pd.DataFrame(columns=["x", "y", "low", "high"], dtype=float)
        slope, intercept = np.polyfit(self.points["x"], self.points["y"], 1)
        ends = np.array([self.points["x"].min(), self.points["x"].max()])
        if slope:
            ends = ends.clip(*sorted((np.array([scale.low, scale.high]) - intercept) / slope))
        at = np.linspace(ends[0], ends[1], 13).tolist()
        heights = fitted_line(self.verdicts.sample, self.verdicts.values(self.measure), at)
        found = (
            h.within(scale.low, scale.high).estimate(at_large=r.speaks_at_large) for h in heights
        )
        rows = [(x, e.mean, e.low, e.high) for x, e in zip(at, found, strict=True)]
        return pd.DataFrame(rows, columns=["x", "y", "low", "high"], dtype=float)

    @property
    def correlation(self) -> str:
        r = self.verdicts.pearson[self.measure]
        if not isinstance(r, Judged):
            return "r is undefined"
        whose = "" if r.speaks_at_large else " for these judges"
        return f"r = {stated(r, at_large=r.speaks_at_large)}{whose}"

    def chart(self, coloured: Mapping[str, int], *, clickable: bool = False) -> alt.LayerChart:
        """`coloured` gives systems their places in `STYLES`. A click gives a spot and a system."""
        axes = self._axes(titled=not clickable)
        band = alt.Chart(self.line.assign(y=self.line["low"])).encode(y2=alt.Y2("high:Q"), **axes)
        every = alt.Chart(self.marks()).mark_circle(
            color=GREY,
            opacity=0.25 if coloured else 0.55,
            cursor="pointer",
            ariaRoleDescription="point",
        )
        own = self._coloured(coloured, with_legend=not clickable)
        dots = [layer.encode(size=_area(), **axes) for layer in (every, *own)]
        if clickable:
            tips = [
                alt.Tooltip("topic:N"),
                alt.Tooltip("count:Q", title=f"{self.verdicts.text_noun}s"),
                alt.Tooltip("x:Q", title="measure", format=".2f"),
                alt.Tooltip("y:Q", title=f"mean {self.verdicts.scale.noun}", format=".2f"),
            ]
            dots[1:] = [
                layer.encode(tooltip=[alt.Tooltip("system:N"), *tips[1:]]) for layer in dots[1:]
            ]
            pick = alt.selection_point(PICK, fields=["spot", "system"], toggle=False)
            dots[0] = dots[0].encode(tooltip=tips).add_params(pick)
        line = alt.Chart(self.line).mark_line(color="currentColor", strokeWidth=2, opacity=0.8)
        layers = [
            band.mark_area(color="currentColor", opacity=0.1),
            *self._guide_layers(axes),
            line.encode(**axes),
            *dots,
        ]
        return alt.LayerChart(
            layer=layers,
            height=300 if clickable else 350,
            background="transparent",
            title=alt.Undefined if clickable else self._caption(),
        )

    def _coloured(self, coloured: Mapping[str, int], *, with_legend: bool) -> list[alt.Chart]:
        styles = {s: STYLES[n] for s, n in coloured.items() if s in self.verdicts.texts_of}
        if not styles:
            return []
        marks = pd.concat(map(self.marks, styles), ignore_index=True)
        together = marks.groupby("spot")["spot"]
        marks["dodge"] = _DODGE_PX * (together.cumcount() - (together.transform("size") - 1) / 2)
        marks["area"] += 1.5 * _USUAL_AREA  # shapes look smaller than circles
        legend = alt.Legend(title=None, symbolSize=110, labelLimit=190) if with_legend else None
        colours, shapes, _ = zip(*styles.values(), strict=True)
        chart = alt.Chart(marks).mark_point(
            filled=True,
            opacity=0.95,
            cursor="pointer",
            ariaRoleDescription="coloured",
            xOffset=alt.expr("datum.dodge"),
        )
        fill = alt.Fill("system:N", legend=legend).scale(domain=list(styles), range=colours)
        shape = alt.Shape("system:N", legend=legend).scale(domain=list(styles), range=shapes)
        return [chart.encode(fill=fill, shape=shape)]

    def _guide_layers(self, axes: Mapping[str, Any]) -> list[alt.Chart]:
        table = pd.DataFrame({"x": self.guides.values(), "label": self.guides.keys()})
        rules = alt.Chart(table).encode(x=axes["x"])
        labels = rules.mark_text(color=GREY, baseline="bottom", y=-2, fontSize=11)
        layers = [
            rules.mark_rule(color=GREY, strokeDash=[2, 3]),
            labels.encode(text=alt.Text("label:N")),
        ]
        return layers if self.guides else []

    def _caption(self) -> alt.Title:
        """What a chart must say when it stands alone."""
        most = self._spots["count"].max()
        text = f"{self.correlation}, n = {len(self.points):,}"
        text += f"; the largest mark holds {most:,}" * int(most > 1)
        return alt.Title(text, anchor="start", frame="group", fontSize=13, fontWeight="normal")

    def visitors_layers(self, graded: pd.DataFrame, ordered: Sequence[float]) -> list[alt.Chart]:
        """A line for each order of theirs, which may lack a grade; a ring on each `graded` point.

        A ring's spot is its text's number, below 0. One that the filter leaves out stands alone.
        """
        axes, pink = self._axes(titled=False), FIXED_COLOURS[YOURS]
        marks = self.marks().set_index("spot").reindex(self.points["spot"].reindex(graded.index))
        marks = marks.set_axis(graded.index)[["x", "y", "area"]].fillna(graded.assign(area=0))
        marks = marks.assign(area=marks["area"] * 1.6 + 260, spot=-marks.index, system="")
        rings = alt.Chart(marks).mark_point(
            stroke=pink,
            strokeWidth=2.5,
            fill=pink,
            fillOpacity=0.1,
            opacity=1,
            cursor="pointer",
            tooltip="You graded this",  # without one, a mark takes no click
            ariaRoleDescription="ring",
        )
        rules = alt.Chart(pd.DataFrame({"x": ordered}, dtype=float)).mark_rule(
            color=pink, strokeWidth=2, ariaRoleDescription="your order"
        )
        return [rules.encode(x=axes["x"]), rings.encode(size=_area(), **axes)]

    def by_system(self) -> alt.FacetChart:
        """A panel for each, so that no colour has to be told from another."""
        marks = (self.marks(system).assign(place=n) for n, system in enumerate(self.verdicts.means))
        dots = alt.Chart(pd.concat(marks), width=140, height=130)
        best_first = alt.EncodingSortField("place", "min")
        chart: alt.FacetChart = (
            dots.mark_circle(color="#2563a8", opacity=0.6)
            .encode(size=_area(), **self._axes(titled=False))
            .facet(alt.Facet("system:N", sort=best_first, title=None), columns=5, spacing=16)
        )
        return chart


def _area() -> alt.Size:
    return alt.Size("area:Q", scale=None)
