"""Shares as bars, with their intervals."""

from collections.abc import Mapping

import altair as alt

from sentorder.report.charts.style import GRADE_COLOURS, INTERVAL_TIPS, estimates_frame, names_axis
from sentorder.stats.bootstrap import Estimate
from sentorder.table import Share

_WIDTH_PX, _ROW_PX = 340, 28


def shares_chart(found: Mapping[str, Estimate], title: str) -> alt.LayerChart:
    table = estimates_frame(found)
    table["label"] = [str(Share(share)) for share in table["mean"]]
    # With room to spare, as a reader's font can be wider than the one that a file was laid out in.
    names = names_axis(175, ticks=False, domain=False, labelPadding=8, minExtent=205)
    base = alt.Chart(table).encode(
        y=alt.Y("row:N", scale=alt.Scale(domain=list(found)), title=None, axis=names),
        tooltip=["row:N", *INTERVAL_TIPS],
    )
    reach = max(0.1, table[["mean", "high"]].max(axis=None))
    x = alt.X("mean:Q", title=title).axis(format="%", tickCount=5).scale(domain=[0, reach])
    layers = [  # unstacked, as Vega cannot stack under a name such as "constructor"
        base.mark_bar(color=GRADE_COLOURS["poor"], height=16).encode(x=x.stack(None)),
        base.mark_rule(color=GRADE_COLOURS["unacceptable"], strokeWidth=2).encode(
            x="low:Q", x2="high:Q"
        ),
        base.mark_text(x=_WIDTH_PX + 8, align="left", fontSize=13, color="currentColor").encode(
            text="label:N"
        ),
    ]
    return alt.LayerChart(layer=layers, width=_WIDTH_PX, height=_ROW_PX * len(found))
