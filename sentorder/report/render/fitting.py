"""Laying any chart out again for a width, with all its text at one size.

A chart is one plot, a plot with narrow ones beside it (hconcat), or panels (concat or facet).
Names break into lines, panels wrap, and the plots take the room that is left.
"""

import json
from copy import deepcopy
from itertools import pairwise
from math import ceil

from sentorder.report.render.lettering import FONT_PX, text_px, wrapped
from sentorder.report.render.views import QUOTED, Spec, channels, units, values

_LINE_PX, _ROW_PX, _GAP_PX, _TICK_PX = 15, 19, 14, 64
_NARROWEST_PLOT_PX, _NARROWEST_CELL_PX, _WIDEST_NAME_PX = 96, 17, 270
_NAMES_SHARE = 0.4  # of the whole width, at most
_BOLD = 1.1  # how much wider it is


def fitted(chart: Spec, width: float) -> tuple[Spec, bool]:
    """As near under `width` as can be foreseen, and whether the chart can be that narrow."""
    chart = chart | deepcopy({key: part for key, part in chart.items() if key != "datasets"})
    main, *beside = chart.get("hconcat") or [chart.get("spec", chart)]
    panels = chart.get("concat") or [main]
    headers = _headers(chart)
    name_px = min(_WIDEST_NAME_PX, _NAMES_SHARE * width)
    left, height = map(max, zip(*(_set_rows(chart, p, name_px) for p in panels), strict=True))
    right = _right_of(panels[0]) + sum(max(v["width"], 30) + _GAP_PX for v in beside)
    room = width - left - right
    columns = _columns(len(headers or panels), room)
    plot_px = max(_NARROWEST_PLOT_PX, (room + _GAP_PX) // columns - _GAP_PX)
    for number, panel in enumerate(panels):
        if _is_named(panel, "x"):
            plot_px = _set_cells(chart, panel, room, name_px)
        else:
            _set_ticks(panel, plot_px)
        if not _is_named(panel, "y"):
            height = max(height, min(panel.get("height", 300), 0.72 * plot_px))
        for axis in _axes(panel, "y"):
            axis["labels"] = number % columns == 0
        _set_words(panel, plot_px)
        panel["width"] = plot_px
    for view in [*panels, *beside]:
        view["height"] = round(height)
    if headers:
        lines = _lines_expression(headers, plot_px, "datum.value")
        chart["facet"]["header"] = {"labelExpr": lines, "labelLimit": 0, "labelPadding": 4}
    if title := chart.get("title"):
        title |= {"text": wrapped(title["text"], width - 8), "fontSize": FONT_PX, "frame": "bounds"}
    if len(headers or panels) > 1:
        chart["columns"] = columns
    return chart | {"spacing": _GAP_PX}, plot_px <= room


def _columns(panels: int, room: float) -> int:
    """As few rows of panels as will fit, and those evenly filled."""
    most = max(1, (room + _GAP_PX) // (_NARROWEST_PLOT_PX + _GAP_PX))
    return ceil(panels / ceil(panels / most))


def _headers(chart: Spec) -> list[str]:
    if "facet" not in chart:
        return []
    rows = chart["datasets"][chart["data"]["name"]]
    return list(dict.fromkeys(row[chart["facet"]["field"]] for row in rows))


def _is_named(view: Spec, along: str) -> bool:
    return any(channel["type"] in ("nominal", "ordinal") for channel in channels(view, along))


def _axes(view: Spec, along: str) -> list[Spec]:
    shown = (channel for channel in channels(view, along) if channel.get("axis", {}) is not None)
    return [channel.setdefault("axis", {}) for channel in shown]


def _scale_words(view: Spec, along: str) -> tuple[list[str], str]:
    """The words that an axis has for its numbers, and the expression that chooses among them."""
    expression = next((a["labelExpr"] for a in _axes(view, along) if "labelExpr" in a), "")
    return list(map(json.loads, QUOTED.findall(expression))), expression


def _lines_expression(labels: list[str], room: float, label: str) -> str:
    at = f"indexof({json.dumps(labels)}, {label})"
    return f"({at} < 0 ? [{label}] : {json.dumps([wrapped(text, room) for text in labels])}[{at}])"


def _set_labels(view: Spec, along: str, labels: list[str], room: float, label: str) -> float:
    """Breaks them into lines, centred on their ticks. Gives the least step from one to the next."""
    lines = _lines_expression(labels, room, label)
    lift = {"expr": f"(1 - length({lines})) * {_LINE_PX / 2}"}
    for axis in _axes(view, along):
        axis.pop("minExtent", None)
        axis |= {"labelExpr": lines, "labelOffset": lift, "labelLimit": 0, "labelOverlap": False}
        axis |= {"labelFontSize": FONT_PX, "labelLineHeight": _LINE_PX, "maxExtent": 2 * room}
    counts = [1, *(len(wrapped(text, room)) for text in labels), 1]
    return max(a + b - 2 for a, b in pairwise(counts)) / 2 * _LINE_PX + _ROW_PX


def _widest(labels: list[str], room: float) -> float:
    return max((text_px(line) for text in labels for line in wrapped(text, room)), default=0)


def _set_rows(chart: Spec, view: Spec, name_px: float) -> tuple[float, float]:
    """Gives the room that the upright axis takes, and the least height of the plot."""
    if _is_named(view, "y"):
        names = values(chart, view, "y")
        step = _set_labels(view, "y", names, name_px, "datum.value")
        return _widest(names, name_px) + 12, max(step * len(names), 66)
    title_px = 26 * any(channel.get("title") for channel in channels(view, "y"))
    words, expression = _scale_words(view, "y")
    if not words:
        return 40 + title_px, 80
    step = _set_labels(view, "y", words, room := 0.6 * name_px, f"({expression})")
    return _widest(words, room) + 12 + title_px, step * (len(words) - 1) + 32


def _past_the_edge(view: Spec) -> list[Spec]:
    """The marks of text that stand to the right of the plot."""
    marks = (unit["mark"] for unit in units(view) if unit["mark"]["type"] == "text")
    return [mark for mark in marks if "width" in view and mark.get("x", 0) > view["width"]]


def _right_of(view: Spec) -> float:
    """The room for figures beside the plot, or else for the half of a label that juts out."""
    return text_px("−0.00") + 8 if _past_the_edge(view) else 16


def _set_cells(chart: Spec, view: Spec, room: float, name_px: float) -> float:
    """Names the columns of a matrix, and gives its width."""
    names = values(chart, view, "x")
    step = _set_labels(view, "x", names, 1.6 * name_px, "datum.value")
    text = max(map(text_px, values(chart, view, "text")), default=0)
    least = max(step if step > _ROW_PX else _NARROWEST_CELL_PX, text * 1.1 + 2)
    cell = max(least, min(room, view.get("width", room)) / len(names))
    for axis in _axes(view, "x"):
        upright = max(map(text_px, names)) > name_px or cell < 1.2 * _ROW_PX
        axis |= {"labelAngle": -90 if upright else -45, "labelAlign": "right"}
        axis["labelBaseline"] = "middle" if upright else "top"
    return int(cell * len(names))


def _set_ticks(view: Spec, plot_px: float) -> None:
    """Fewer numbers along the bottom, or words that are turned if they would meet."""
    words, expression = _scale_words(view, "x")
    if not words:
        for axis in _axes(view, "x"):
            axis["tickCount"] = max(3, min(axis.get("tickCount", 5), plot_px // _TICK_PX))
            axis |= {"labelOverlap": True, "labelSeparation": 5}
        for channel in channels(view, "x"):
            if "padding" in (scale := channel.get("scale") or {}):
                scale["padding"] = min(scale["padding"], plot_px // 9)
        return
    step = (plot_px - 32) / max(1, len(words) - 1)
    parts = [part for word in words for part in word.split()]
    level = max(map(text_px, parts)) + 6 <= step
    lines = _lines_expression(words, step - 6 if level else _WIDEST_NAME_PX, f"({expression})")
    turned = {"labelAngle": -35 if step > 30 else -90, "labelAlign": "right"}
    for axis in _axes(view, "x"):
        axis |= {"labelExpr": lines, "labelOverlap": False, "labelLimit": 0}
        axis |= {} if level else turned | {"labelBaseline": "top" if step > 30 else "middle"}


def _set_words(view: Spec, plot_px: float) -> None:
    """Titles, legends, and text in the plot."""
    for mark in _past_the_edge(view):
        mark["x"] += plot_px - view["width"]
    texts = [unit["mark"] for unit in units(view) if unit["mark"]["type"] == "text"]
    for mark in texts:
        mark["fontSize"] = FONT_PX
    for channel in (channel for channel in channels(view, "x") if channel.get("title")):
        channel["title"] = wrapped(channel["title"], (plot_px + _GAP_PX / 2) / _BOLD)
    for channel in channels(view, "color", "fill", "shape"):
        if channel.get("legend"):
            entries, room = list(map(str, channel["scale"]["domain"])), max(plot_px - 30, 130)
            channel["legend"] |= {
                "orient": "top",
                "offset": 8 + _LINE_PX * any(mark.get("y", 0) < 0 for mark in texts),
                "columns": max(1, plot_px // (_widest(entries, room) + 26)),
                "labelExpr": _lines_expression(entries, room, "datum.value"),
                "labelLimit": 0,
            }
