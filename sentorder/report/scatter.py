"""Figures 15 to 17 of Bollegala et al.: a measure against mean grade."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import altair as alt
import pandas as pd

from sentorder.experiment.given import SHARED, YOURS
from sentorder.grades import GRADES
from sentorder.metrics import MEASURES
from sentorder.report.blocks import figure
from sentorder.report.charts import FIXED_COLOURS, GREY, system_colours
from sentorder.report.results import Point, Results
from sentorder.stats.correlation import Fit
from sentorder.study.permissions import Origin

PICK = "pick"  # the selection that a click makes
# With the colour, for print and for colour-blind readers. More than these would not be told apart.
SHAPES = {
    "circle": "●", "square": "■", "triangle-up": "▲", "diamond": "◆",
    "triangle-down": "▼", "cross": "✚", "triangle-right": "►", "triangle-left": "◄",
}  # fmt: skip
_POINT_AREA, _LARGEST_AREA, _SMALLEST_AREA = 75, 2400, 14
_MOST_MARKS = 2500


@dataclass(frozen=True)
class Mark:
    """One system's points on one spot. `depth` counts them and those nested inside them.

    `spot` holds all the points there.
    """

    x: float
    y: float
    key: str
    points: Sequence[Point]
    depth: int
    spot: Sequence[Point]


def colour_key(point: Point) -> str:
    return point.systems[0] if len(point.systems) == 1 else SHARED


def is_visitors(point: Point) -> bool:
    return any(answer.person.origin is Origin.VISITOR for answer in point.grades)


def styles(results: Results) -> dict[str, tuple[str, str]]:
    """The colour and the shape of each key in the plot."""
    shown = {colour_key(point) for point in results.points}
    every_system = dict.fromkeys(output.outcome.method for output in results.whole_study.outputs)
    colours = system_colours(list({**every_system, **results.items}))
    keys = [key for key in colours if key in shown]
    shapes = list(SHAPES) if len(keys) <= len(SHAPES) else ["circle"] * len(keys)
    return {key: (colours[key], shape) for key, shape in zip(keys, shapes, strict=False)}


def _lowest(name: str) -> int:
    return 0 if name == "continuity" else -1


def marks_of(points: Sequence[Point], name: str, steps: int = 28) -> list[Mark]:
    """Points that would cover each other share a spot, where each system's are a nested ring.

    The spots grow coarser until a browser can draw them all.
    """
    spots: dict[tuple[int, int], dict[str, list[Point]]] = defaultdict(lambda: defaultdict(list))
    for point in points:
        across = point.values[name] / (1 - _lowest(name))
        spots[round(across * steps), round(point.mean_grade * 2 * steps)][colour_key(point)].append(
            point
        )
    if sum(map(len, spots.values())) > _MOST_MARKS and steps > 4:
        return marks_of(points, name, steps * 3 // 4)
    marks = []
    for by_key in spots.values():
        here = [point for own in by_key.values() for point in own]
        x, y = fmean(p.values[name] for p in here), fmean(p.mean_grade for p in here)
        depth = 0
        for key, own in by_key.items():
            depth += len(own)
            marks.append(Mark(x, y, key, own, depth, here))
    return sorted(marks, key=lambda mark: -mark.depth)


def levels(results: Results, name: str) -> dict[str, float]:
    """Chance, and the ceiling if every point has as many references as an annotator has."""
    found = {"chance": fmean(point.chance[name] for point in results.points)}
    if results.selection.hold_out:
        by_topic = defaultdict(list)
        for score in results.ceiling.scores:
            by_topic[score.topic].append(score.values[name])
        if all(point.item.topic in by_topic for point in results.points):
            found["ceiling"] = fmean(fmean(by_topic[p.item.topic]) for p in results.points)
    return found


def _axes(name: str, ticks: int = 5, y_title: str | None = None) -> dict[str, Any]:
    low = _lowest(name)
    values = [low + (1 - low) * step / (ticks - 1) for step in range(ticks)]
    words = " : ".join(f"datum.value == {g.score} ? '{word}'" for word, g in GRADES.items())
    return {
        "x": alt.X(
            "x:Q",
            title=MEASURES[name],
            scale=alt.Scale(domain=[low, 1], nice=False, padding=22),
            axis=alt.Axis(values=values, format=".2~f", grid=True, labelFlush=False),
        ),
        "y": alt.Y(
            "y:Q",
            title=y_title,
            scale=alt.Scale(domain=[0.17, 1.09], nice=False, zero=False),
            axis=alt.Axis(values=[g.score for g in GRADES.values()], labelExpr=f"{words} : ''"),
        ),
    }


def _areas(marks: Sequence[Mark], points: int) -> list[float]:
    """The scale depends on the number of points alone, so it is the same for every measure."""
    unit = min(_POINT_AREA, 2 * _LARGEST_AREA / points)
    floor = _POINT_AREA if len(marks) < _MOST_MARKS / 5 else _SMALLEST_AREA
    return [floor + unit * (mark.depth - 1) for mark in marks]


def measure_chart(results: Results, name: str, *, clickable: bool = False) -> alt.LayerChart:
    """A clickable chart has no legend, and a click gives the number of one of `marks_of`.

    What the demo's visitor graded has a ring. What they ordered is a line, as it may lack a grade.
    """
    marks, axes, style = (
        marks_of(results.points, name),
        _axes(name, y_title=None if clickable else "Mean grade"),
        styles(results),
    )
    table = pd.DataFrame(
        {
            "mark": number,
            "x": mark.x,
            "y": mark.y,
            "key": mark.key,
            "area": area,
            "topic": mark.points[0].item.topic + (" and more" if mark.points[1:] else ""),
            "methods": ", ".join(mark.points[0].systems) if len(mark.points) == 1 else mark.key,
            "orderings": len(mark.points),
            "on this spot": len(mark.spot),
            "yours": any(map(is_visitors, mark.points)),
        }
        for number, (mark, area) in enumerate(
            zip(marks, _areas(marks, len(results.points)), strict=True)
        )
    )
    legend = None if clickable else alt.Legend(title=None, symbolSize=110, labelLimit=190)
    colours, shapes = zip(*style.values(), strict=True)
    base = alt.Chart(table).encode(**axes)
    dots = base.mark_point(
        filled=True, opacity=0.92, stroke="#ffffff", strokeWidth=0.7, cursor="pointer"
    ).encode(
        fill=alt.Fill("key:N", scale=alt.Scale(domain=list(style), range=colours), legend=legend),
        shape=alt.Shape("key:N", scale=alt.Scale(domain=list(style), range=shapes), legend=legend),
        size=alt.Size("area:Q", scale=None),
    )
    layers = [dots]
    if clickable:
        figures = [
            alt.Tooltip("x:Q", title=MEASURES[name], format=".2f"),
            alt.Tooltip("y:Q", title="mean grade", format=".2f"),
        ]
        pick = alt.selection_point(PICK, fields=["mark"], toggle=False)
        tips = ["topic:N", "methods:N", "orderings:Q", "on this spot:Q", *figures]
        layers[-1] = dots.encode(tooltip=tips).add_params(pick)
        layers[-1:-1] = _visitors_layers(results, name, base, axes)
    layers += _guides(results, name, axes)
    if not clickable:
        layers.append(_corner_text(results, name, marks[0].depth))
    return alt.LayerChart(layer=layers, height=350, background="transparent")


def _corner_text(results: Results, name: str, deepest: int) -> alt.Chart:
    """What a chart must say when it stands alone."""
    fit = results.fits[name]
    lines = [
        f"r = {figure(fit.r if isinstance(fit, Fit) else None, 2)}, n = {len(results.points):,}"
    ]
    lines += [f"the largest mark holds {deepest:,}"] * (deepest > 1)
    words = alt.Chart(pd.DataFrame({"text": ["\n".join(lines)]}))
    chart: alt.Chart = words.mark_text(
        x=8, y=8, align="left", baseline="top", fontSize=13, lineBreak="\n"
    ).encode(text="text:N")
    return chart


def _guides(results: Results, name: str, axes: Mapping[str, Any]) -> list[alt.Chart]:
    found = levels(results, name)
    rules = alt.Chart(pd.DataFrame({"x": found.values(), "label": found.keys()})).encode(
        x=axes["x"]
    )
    layers = [
        rules.mark_rule(color=GREY, strokeDash=[2, 3]),
        rules.mark_text(color=GREY, baseline="bottom", y=-2, fontSize=11).encode(text="label:N"),
    ]
    if isinstance(fit := results.fits[name], Fit):
        ends = [extreme(point.values[name] for point in results.points) for extreme in (min, max)]
        line = pd.DataFrame({"x": ends, "y": [fit.intercept + fit.slope * end for end in ends]})
        layers.append(
            alt.Chart(line).mark_line(color=GREY, strokeWidth=1.5, clip=True).encode(**axes)
        )
    return layers


def _visitors_layers(
    results: Results, name: str, base: alt.Chart, axes: Mapping[str, Any]
) -> list[alt.Chart]:
    pink = FIXED_COLOURS[YOURS]
    rings = base.transform_filter(alt.datum.yours).transform_calculate(
        ring="datum.area * 1.6 + 260"
    )
    layers = [
        rings.mark_point(strokeWidth=2.5, color=pink, opacity=1, ariaRoleDescription="ring").encode(
            size=alt.Size("ring:Q", scale=None)
        )
    ]
    if own := [score.values[name] for score in results.visitors_orders]:
        rules = alt.Chart(pd.DataFrame({"x": own}))
        lines = rules.mark_rule(color=pink, strokeWidth=2, ariaRoleDescription="your order")
        layers.append(lines.encode(x=axes["x"]))
    return layers


def chart_by_method(results: Results, name: str) -> alt.FacetChart:
    """A panel for each system, so that no colour has to be told from another."""
    own = defaultdict(list)
    for point in results.points:
        for system in point.systems:
            own[system].append(replace(point, systems=(system,)))
    marks = [mark for points in own.values() for mark in marks_of(points, name, 16)]
    deepest = max(mark.depth for mark in marks)
    table = pd.DataFrame(
        {"x": m.x, "y": m.y, "key": m.key, "area": 25 + min(25, 400 / deepest) * (m.depth - 1)}
        for m in marks
    )
    dots = alt.Chart(table, width=130, height=105).mark_circle(color="#2563a8", opacity=0.7)
    panels = alt.Facet("key:N", sort=list(results.items), title=None)
    chart: alt.FacetChart = dots.encode(
        size=alt.Size("area:Q", scale=None), **_axes(name, 3)
    ).facet(panels, columns=5, spacing=16)
    return chart
