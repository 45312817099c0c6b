"""What the charts share, and the first paper's chart of grades."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import astuple
from typing import Any

import numpy as np
import pandas as pd

from sentorder.grades import GRADES
from sentorder.lazy import alt
from sentorder.orderers import HUMAN, METHODS, MODEL, YOURS
from sentorder.questions import Question
from sentorder.report.verdicts import Scale
from sentorder.stats.bootstrap import Estimate
from sentorder.table import Share

# Blue to orange, and Paul Tol's hues: both hold up for colour-blind readers.
GRADE_COLOURS = dict(zip(GRADES, ["#2563a8", "#8fbde0", "#f5c07f", "#c8501e"], strict=True))
GREY, INK = "#7b8494", "#2f74bd"
FIXED_COLOURS = {
    "random": "#9aa3ad",
    "chronological": "#0077bb",
    "topical": "#33bbee",
    "precedence": "#ddaa33",
    "succession": "#aa4499",
    "agglomerative": "#ee7733",
    "context": "#8a5fd3",
    "ranker": "#b2182b",
    "neural": "#332288",
    HUMAN: "#009988",
    MODEL: "#009988",
    YOURS: "#ee3377",
}
_SPARE_COLOURS = [
    "#f4978e", "#117733", "#8bc34a", "#882255", "#999933", "#a1734b", "#c6a4e8",
    "#44667f", "#7fd6c2", "#e6cf5c", "#5b8def", "#d96ab3", "#5e5e5e", "#cc3311",
]  # fmt: skip


def system_colours(systems: Sequence[str]) -> dict[str, str]:
    """A method's colour does not depend on which others were run."""
    others = [
        system for system in dict.fromkeys([*METHODS, *systems]) if system not in FIXED_COLOURS
    ]
    spare = {name: _SPARE_COLOURS[n % len(_SPARE_COLOURS)] for n, name in enumerate(others)}
    return {system: (FIXED_COLOURS | spare)[system] for system in systems}


def level_colours(question: Question) -> dict[str, str]:
    """Best first, along the colours of the paper's four."""
    stops = np.array([list(bytes.fromhex(colour[1:])) for colour in GRADE_COLOURS.values()])
    at = np.linspace(0, len(stops) - 1, len(question.scores))
    mixed = np.transpose([np.interp(at, range(len(stops)), part) for part in stops.T]).round()
    colours = (f"#{bytes(map(int, colour)).hex()}" for colour in mixed)
    return dict(zip(question.scores, colours, strict=True))


def interval_tips() -> list[alt.Tooltip]:
    return [alt.Tooltip(f"{name}:Q", format=".3f") for name in ("mean", "low", "high")]


def estimates_frame(found: Mapping[str, Estimate]) -> pd.DataFrame:
    """Of those that have a mean."""
    rows = [(row, *astuple(each)) for row, each in found.items() if each.mean is not None]
    frame = pd.DataFrame(rows, columns=["row", "mean", "low", "high", "count"])
    return frame.astype({"low": float, "high": float})


def names_axis(longest_px: int, size: int = 14, **look: Any) -> alt.Axis:
    """On which no name is dropped for lack of room."""
    return alt.Axis(
        labelLimit=longest_px, labelFontSize=size, labelOverlap=False, labelFlush=False, **look
    )


def score_axis(scale: Scale, along: str) -> dict[str, Any]:
    """The whole scale, with the better end at the top or on the right."""
    ends = alt.Scale(
        domain=[scale.low, scale.high], nice=False, zero=False, padding=16, reverse=scale.upward < 0
    )
    look: dict[str, Any] = {"grid": bool(scale.words) or along == "y", "labelFlush": False}
    if not scale.words:
        return {"scale": ends, "axis": alt.Axis(tickCount=5, **look)}
    words = "".join(
        f"datum.value == {at} ? {json.dumps(word)} : " for at, word in scale.words.items()
    )
    ticks = alt.Axis(values=list(scale.words), labelExpr=f"{words}''", labelPadding=4, **look)
    return {"scale": ends, "axis": ticks}


def grades_chart(counts: Mapping[str, Counter[str]], question: Question) -> alt.LayerChart:
    """Figure 10: how each system's grades divide."""
    shades = level_colours(question)
    best, *_, worst = shades
    rows = [
        (system, f"{system} ({given.total():,})", grade, given[grade], given[grade] / given.total())
        for system, given in counts.items()
        for grade in shades
    ]
    table = pd.DataFrame(rows, columns=["method", "row", "grade", "count", "share"])
    table["end"] = table.groupby("method")["share"].cumsum()
    table["start"] = table["end"] - table["share"]
    table["middle"] = table["end"] - table["share"] / 2
    table["label"] = [str(Share(share)) for share in table["share"]]
    is_dark = table["grade"].isin([best, worst])
    table["ink"] = is_dark.map({True: "#ffffff", False: "#1d2433"})
    base = alt.Chart(table).encode(
        y=alt.Y("row:N", sort=None, title=None, axis=alt.Axis(labelLimit=200, labelFontSize=14)),
        tooltip=[
            alt.Tooltip("method:N"),
            alt.Tooltip("grade:N"),
            alt.Tooltip("count:Q"),
            alt.Tooltip("label:N", title="share"),
        ],
    )
    x = alt.X("start:Q", title=f"Share of {question.noun}s (their number in brackets)")
    colours = alt.Scale(domain=list(shades), range=list(shades.values()))
    bars = base.mark_bar(height={"band": 0.85}).encode(
        x=x.axis(format="%", tickCount=5, grid=False).scale(domain=[0, 1], nice=False),
        x2=alt.X2("end:Q"),
        color=alt.Color("grade:N", scale=colours, legend=alt.Legend(orient="top", title=None)),
    )
    wide = base.transform_filter("datum.share >= max(0.07, 32 / width)").mark_text(fontSize=12)
    labels = wide.encode(
        x=alt.X("middle:Q"), text=alt.Text("label:N"), color=alt.Color("ink:N", scale=None)
    )
    apart = alt.Resolve(scale=alt.ScaleResolveMap(color="independent"))
    return alt.LayerChart(layer=[bars, labels], resolve=apart, height=max(22 * len(counts), 90))
