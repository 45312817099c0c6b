"""The first paper's figures, in Altair."""

from collections import Counter
from collections.abc import Mapping, Sequence

import altair as alt
import pandas as pd

from sentorder.experiment.given import HUMAN, MODEL, SHARED, SUPERSEDED, YOURS
from sentorder.experiment.scores import Score
from sentorder.metrics import MEASURES
from sentorder.orderers import METHODS
from sentorder.report.results import Point
from sentorder.stats.correlation import Fit
from sentorder.stats.undefined import Undefined
from sentorder.study.grading import GRADES
from sentorder.study.permissions import Origin

# Blue to orange, and Paul Tol's hues: both hold up for colour-blind readers.
GRADE_COLOURS = dict(zip(GRADES, ["#2563a8", "#8fbde0", "#f5c07f", "#c8501e"], strict=True))
_FIXED_COLOURS = {
    "random": "#9aa3ad",
    "chronological": "#0077bb",
    "topical": "#33bbee",
    "precedence": "#ddaa33",
    "succession": "#aa4499",
    "agglomerative": "#ee7733",
    HUMAN: "#009988",
    MODEL: "#009988",
    YOURS: "#ee3377",
    SUPERSEDED: "#c9c2b6",
    SHARED: "#6457c4",
}
_SPARE_COLOURS = [
    "#cc3311", "#f4978e", "#117733", "#8bc34a", "#882255", "#999933", "#a1734b", "#c6a4e8",
    "#44667f", "#7fd6c2", "#e6cf5c", "#5b8def", "#d96ab3", "#5e5e5e",
]  # fmt: skip


def system_colours(systems: Sequence[str]) -> dict[str, str]:
    """A method's colour does not depend on which others were run."""
    others = [
        system for system in dict.fromkeys([*METHODS, *systems]) if system not in _FIXED_COLOURS
    ]
    spare = {name: _SPARE_COLOURS[n % len(_SPARE_COLOURS)] for n, name in enumerate(others)}
    return {system: (_FIXED_COLOURS | spare)[system] for system in [*systems, SHARED]}


def grade_shares(counts: Mapping[str, Counter[str]]) -> pd.DataFrame:
    """A row per graded system and grade."""
    rows = [
        (system, grade, given[grade], given[grade] / given.total())
        for system, given in counts.items()
        if given
        for grade in GRADES
    ]
    return pd.DataFrame(rows, columns=["method", "grade", "count", "share"])


def grades_chart(counts: Mapping[str, Counter[str]]) -> alt.LayerChart:
    """Figure 10: how each system's grades divide."""
    table = grade_shares(counts)
    table["end"] = table.groupby("method")["share"].cumsum()
    table["start"] = table["end"] - table["share"]
    table["middle"] = table["end"] - table["share"] / 2
    table["ink"] = [
        "#ffffff" if g in ("perfect", "unacceptable") else "#1d2433" for g in table.grade
    ]
    table["row"] = [f"{system} ({counts[system].total():,})" for system in table["method"]]
    base = alt.Chart(table).encode(
        y=alt.Y("row:N", sort=None, title=None, axis=alt.Axis(labelLimit=200, labelFontSize=14)),
        tooltip=["method:N", "grade:N", "count:Q", alt.Tooltip("share:Q", format=".0%")],
    )
    share_axis = alt.Axis(format="%", tickCount=5, grid=False)
    share_scale = alt.Scale(domain=[0, 1], nice=False)
    colours = alt.Scale(domain=list(GRADES), range=list(GRADE_COLOURS.values()))
    bars = base.mark_bar(height={"band": 0.85}).encode(
        x=alt.X(
            "start:Q",
            title="Share of grades (their number in brackets)",
            axis=share_axis,
            scale=share_scale,
        ),
        x2="end:Q",
        color=alt.Color("grade:N", scale=colours, legend=alt.Legend(orient="top", title=None)),
    )
    labels = (
        base.transform_filter(alt.datum.share >= 0.07)
        .mark_text(fontSize=12)
        .encode(
            x="middle:Q",
            text=alt.Text("share:Q", format=".0%"),
            color=alt.Color("ink:N", scale=None),
        )
    )
    apart = alt.Resolve(scale=alt.ScaleResolveMap(color="independent"))
    return alt.LayerChart(
        layer=[bars, labels], resolve=apart, height=32 * table["method"].nunique() + 100
    )


def points_table(points: Sequence[Point]) -> pd.DataFrame:
    rows = [
        (
            point.item.topic,
            ", ".join(point.systems),
            point.references,
            *(point.values[name] for name in MEASURES),
            point.mean_grade,
            len(point.grades),
        )
        for point in points
    ]
    return pd.DataFrame(
        rows, columns=["topic", "methods", "references", *MEASURES, "mean_grade", "grades"]
    )


def colour_key(point: Point) -> str:
    return point.systems[0] if len(point.systems) == 1 else SHARED


def is_visitors(point: Point) -> bool:
    return any(answer.person.origin is Origin.VISITOR for answer in point.grades)


def measure_chart(
    points: Sequence[Point],
    name: str,
    fit: Fit | Undefined,
    colours: Mapping[str, str],
    visitors_orders: Sequence[Score] = (),
) -> alt.LayerChart:
    """Figures 15 to 17: one measure against mean grade.

    What the demo's visitor graded has a ring. What they ordered is a line, as it may lack a grade.
    """
    table = points_table(points)
    table["colour"] = [colours[colour_key(point)] for point in points]
    table["yours"] = [is_visitors(point) for point in points]
    low = 0 if name == "continuity" else -1
    ticks = [low + (1 - low) * quarter / 4 for quarter in range(5)]
    x = alt.X(
        f"{name}:Q",
        title=MEASURES[name],
        scale=alt.Scale(domain=[low, 1], nice=False, padding=12),
        axis=alt.Axis(values=ticks, format=".2~f", grid=True, labelFlush=False),
    )
    words = " : ".join(f"datum.value == {g.score} ? '{word}'" for word, g in GRADES.items())
    y = alt.Y(
        "mean_grade:Q",
        title=None,
        scale=alt.Scale(domain=[0.19, 1.06], nice=False, zero=False),
        axis=alt.Axis(values=[g.score for g in GRADES.values()], labelExpr=f"{words} : ''"),
    )
    base = alt.Chart(table).encode(x=x, y=y)
    dots = base.mark_circle(size=110, opacity=0.7).encode(
        color=alt.Color("colour:N", scale=None),
        tooltip=[
            "topic:N",
            "methods:N",
            alt.Tooltip(f"{name}:Q", title=MEASURES[name], format=".3f"),
            alt.Tooltip("mean_grade:Q", title="mean grade", format=".2f"),
            "grades:Q",
            "references:Q",
        ],
    )
    rings = base.transform_filter(alt.datum.yours).mark_point(
        size=340, strokeWidth=2.5, color=_FIXED_COLOURS[YOURS], opacity=1, description="yours"
    )
    layers = [rings, dots, _pile_labels(table, name).encode(x=x, y=y)]
    if visitors_orders:
        own = pd.DataFrame({name: [score.values[name] for score in visitors_orders]})
        rules = alt.Chart(own).mark_rule(color=_FIXED_COLOURS[YOURS], strokeWidth=2)
        layers.insert(0, rules.encode(x=x))
    if isinstance(fit, Fit):
        ends = [table[name].min(), table[name].max()]
        line = pd.DataFrame(
            {name: ends, "mean_grade": [fit.intercept + fit.slope * e for e in ends]}
        )
        trend = alt.Chart(line).mark_line(color="#7b8494", strokeDash=[6, 4], clip=True)
        layers.insert(0, trend.encode(x=x, y=y))
    return alt.LayerChart(layer=layers, height=390, background="transparent")


def _pile_labels(table: pd.DataFrame, name: str) -> alt.Chart:
    """Says how many points lie on the most crowded spot of each grade, from three up."""
    piles = table[[name, "mean_grade"]].round(2).value_counts().reset_index(name="points")
    piles = piles[piles["points"] >= 3].drop_duplicates("mean_grade")
    labels = alt.Chart(piles.assign(label=[f"×{count}" for count in piles["points"]]))
    chart: alt.Chart = labels.mark_text(dy=-15, color="#7b8494").encode(text="label:N")
    return chart
