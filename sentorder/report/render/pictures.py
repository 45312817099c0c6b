"""Charts as SVG, PNG and PDF, drawn without a browser or a network."""

import re
from typing import Any

import altair as alt
import vl_convert

_LOOK = {
    "aria": False,  # its labels would copy users' text into the file
    "font": "Liberation Sans, Arial, Helvetica, sans-serif",
    "padding": {"left": 5, "top": 5, "bottom": 5, "right": 24},  # a viewer's font may be wider
    "view": {"stroke": "#c8c8c8"},
    "axis": {"gridColor": "#e6e6e6", "labelFontSize": 12, "titleFontSize": 13, "titlePadding": 8},
    "legend": {"labelFontSize": 12},
    "header": {"labelFontSize": 12},
}
_CLIP = re.compile(r'(<clipPath id="|<[^<>]* clip-path="url\(#)(clip\d+)(\)?")')
_PNG_SCALE = 3


def chart_svg(chart: Any, footer: str = "") -> str:
    """`footer` is set in small print under the chart."""
    with alt.data_transformers.disable_max_rows():
        spec = chart.to_dict(validate=False) | {"config": _LOOK, "background": "#ffffff"}
    if footer:
        small = {"fontSize": 9, "fontWeight": "normal", "color": "#666", "offset": 10}
        spec["title"] = {"text": footer, "orient": "bottom", "anchor": "start", **small}
    svg = vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])
    # Vega numbers clips from the start of the process, but one chart must give one file.
    clips = {name: f"clip{n}" for n, name in enumerate(re.findall(r'<clipPath id="(\w+)"', svg))}
    return _CLIP.sub(lambda found: found[1] + clips[found[2]] + found[3], svg)


def picture_files(svg: str) -> dict[str, bytes]:
    """By suffix."""
    return {
        "svg": svg.encode(),
        "png": vl_convert.svg_to_png(svg, scale=_PNG_SCALE),
        "pdf": vl_convert.svg_to_pdf(svg),
    }
