"""Charts that compare systems, and what two orderings have in common."""

from collections.abc import Mapping, Sequence
from dataclasses import astuple

import altair as alt
import pandas as pd

from sentorder.experiment.tables import Table
from sentorder.report.charts.style import GREY
from sentorder.report.leaders import ranked
from sentorder.report.render.blocks import figure

_INTERVAL_TIP = [alt.Tooltip(f"{name}:Q", format=".3f") for name in ("mean", "low", "high")]


def long_frame(table: Table) -> pd.DataFrame:
    """A row for each cell."""
    rows = [
        (row, column, *astuple(found))
        for row, cells in table.rows.items()
        for column, found in cells.items()
    ]
    return pd.DataFrame(rows, columns=["row", "column", "mean", "low", "high", "count"])


def shared_runs(order: Sequence[str], reference: Sequence[str]) -> list[range]:
    """The places in `order` of each longest run of two or more that the reference has too."""
    rank = {item: place for place, item in enumerate(reference)}
    cuts = [at for at in range(1, len(order)) if rank[order[at]] != rank[order[at - 1]] + 1]
    runs = map(range, [0, *cuts], [*cuts, len(order)])
    return [run for run in runs if len(run) > 1]


def ranked_rows(table: Table, column: str) -> list[str]:
    return ranked({row: cells[column] for row, cells in table.rows.items()})


def interval_chart(
    table: Table, column: str, colours: Mapping[str, str], chance: Sequence[float] = ()
) -> alt.LayerChart:
    """One column as dots with intervals, each saying if it lacks topics. Chance is dashed."""
    frame = long_frame(table).query("column == @column").dropna(subset="mean")
    rows = [row for row in ranked_rows(table, column) if row in colours]
    frame = frame.set_index("row").loc[rows].reset_index()
    most = frame["count"].max()
    frame = frame.assign(
        name=[
            row if n == most else f"{row} ({n} of {most})"
            for row, n in frame[["row", "count"]].values
        ],
        colour=frame["row"].map(colours),
        label=[figure(mean, 2) for mean in frame["mean"]],
        end=frame["high"].astype(float).fillna(frame["mean"]),
    )
    names = alt.Axis(
        labelLimit=220, labelFontSize=14, grid=True, labelOverlap=False, labelFlush=False
    )
    base = alt.Chart(frame).encode(
        y=alt.Y("name:N", sort=frame["name"].tolist(), title=None, axis=names),
        tooltip=[alt.Tooltip("row:N", title="system"), *_INTERVAL_TIP, "count:Q"],
    )
    colour = alt.Color("colour:N", scale=None)
    x = alt.X(
        "mean:Q", title=column, scale=alt.Scale(padding=40, nice=False), axis=alt.Axis(tickCount=6)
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
    table: Table, colours: Mapping[str, str], x_title: str, y_title: str, height: int = 400
) -> alt.LayerChart:
    """A line for each row in `colours`, along the columns, with a bar for each interval."""
    frame = long_frame(table).dropna(subset="mean")
    frame = frame[frame["row"].isin(colours)]
    scale = alt.Scale(domain=list(colours), range=list(colours.values()))
    legend = alt.Legend(orient="top", title=None, columns=5, labelLimit=130, symbolOpacity=1)
    base = alt.Chart(frame).encode(
        x=alt.X("column:N", sort=table.columns, title=x_title, axis=alt.Axis(labelAngle=0)),
        xOffset=alt.XOffset("row:N", sort=list(colours), scale=alt.Scale(padding=4)),
        color=alt.Color("row:N", scale=scale, legend=legend),
    )
    bars = base.mark_rule(opacity=0.35, strokeWidth=2).encode(y="low:Q", y2="high:Q")
    lines = base.mark_line(point=True).encode(
        y=alt.Y("mean:Q", title=y_title, axis=alt.Axis(tickCount=6)),
        tooltip=[alt.Tooltip("row:N", title="line"), *_INTERVAL_TIP, "count:Q"],
    )
    return alt.LayerChart(layer=[bars, lines], height=height)
