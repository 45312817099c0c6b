"""Charts that compare systems, and what two orderings have in common."""

from collections.abc import Mapping, Sequence

import altair as alt
import pandas as pd

from sentorder.measures.base import Measure
from sentorder.report.charts.style import GREY, INTERVAL_TIPS, estimates_frame, names_axis
from sentorder.report.leaders import ranked
from sentorder.stats.bootstrap import Estimate
from sentorder.table import Means, figure_among


def shared_runs(order: Sequence[str], reference: Sequence[str]) -> list[range]:
    """The places in `order` of each longest run of two or more that the reference has too."""
    rank = {item: place for place, item in enumerate(reference)}
    cuts = [at for at in range(1, len(order)) if rank[order[at]] != rank[order[at - 1]] + 1]
    runs = map(range, [0, *cuts], [*cuts, len(order)])
    return [run for run in runs if len(run) > 1]


def interval_chart(
    found: Mapping[str, Estimate], measure: Measure, colours: Mapping[str, str], chance: list[float]
) -> alt.LayerChart:
    """Means as dots with intervals, each saying if it lacks topics. Chance is dashed."""
    frame = estimates_frame({system: found[system] for system in ranked(found, measure.sign)})
    most = frame["count"].max()
    frame = frame.assign(
        name=[
            s if n == most else f"{s} ({n} of {most})" for s, n in frame[["row", "count"]].values
        ],
        colour=frame["row"].map(colours),
        label=[figure_among(mean, frame["mean"]).replace("-", "−") for mean in frame["mean"]],
        end=frame["high"].fillna(frame["mean"]),
    )
    names = names_axis(220, grid=True)
    base = alt.Chart(frame).encode(
        y=alt.Y("name:N", title=None, axis=names).scale(domain=frame["name"].tolist()),
        tooltip=[alt.Tooltip("row:N", title="system"), *INTERVAL_TIPS, "count:Q"],
    )
    colour = alt.Color("colour:N", scale=None)
    x = (
        alt.X("mean:Q", title=measure.label + " (less is better)" * (measure.sign < 0))
        .scale(padding=40, nice=False)
        .axis(tickCount=6)
    )
    layers = [
        base.mark_rule(strokeWidth=4, opacity=0.45).encode(x="low:Q", x2="high:Q", color=colour),
        base.mark_circle(size=130, opacity=1).encode(x=x, color=colour),
        base.mark_text(align="left", dx=9, fontSize=13, color=GREY).encode(
            x="end:Q", text="label:N"
        ),
    ]
    levels = alt.Chart(alt.InlineData(values=[{"mean": level} for level in chance]))
    dashes = levels.mark_rule(strokeDash=[4, 4], color=GREY).encode(x=x)
    return alt.LayerChart(layer=[dashes, *layers], height=max(25 * len(frame), 150) + 65)


def curves_chart(
    means: Means, colours: Mapping[str, str], x_title: str, y_title: str, height: int = 400
) -> alt.LayerChart:
    """A line for each row, along the columns, with a bar for each interval."""
    lines_of = (estimates_frame(row).assign(line=name) for name, row in means.items())
    frame, columns = pd.concat(lines_of, ignore_index=True), list(next(iter(means.values())))
    scale = alt.Scale(domain=list(colours), range=list(colours.values()))
    legend = alt.Legend(orient="top", title=None, columns=5, labelLimit=130, symbolOpacity=1)
    base = alt.Chart(frame).encode(
        x=alt.X("row:N", title=x_title, axis=alt.Axis(labelAngle=0)).scale(domain=columns),
        xOffset=alt.XOffset("line:N", scale=alt.Scale(domain=list(colours), padding=4)),
        color=alt.Color("line:N", scale=scale, legend=legend),
    )
    bars = base.mark_rule(opacity=0.35, strokeWidth=2).encode(y="low:Q", y2="high:Q")
    lines = base.mark_line(point=True).encode(
        y=alt.Y("mean:Q", title=y_title, axis=alt.Axis(tickCount=6)),
        tooltip=["line:N", *INTERVAL_TIPS, "count:Q"],
    )
    return alt.LayerChart(layer=[bars, lines], height=height)
