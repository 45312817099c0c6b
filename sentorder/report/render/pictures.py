"""Charts as SVG, drawn without a browser or a network."""

import re
from typing import Any

import altair as alt
import vl_convert

from sentorder.report.render.lettering import FONT
from sentorder.report.render.views import Spec

SCREEN_LOOK: Spec = {
    "aria": False,  # its labels would copy users' text into the file
    "font": FONT,
    "padding": {"left": 5, "top": 5, "bottom": 5, "right": 24},  # a viewer's font may be wider
    "view": {"stroke": "#c8c8c8"},
    "axis": {"gridColor": "#e6e6e6", "labelFontSize": 12, "titleFontSize": 13, "titlePadding": 8},
    "legend": {"labelFontSize": 12},
    "header": {"labelFontSize": 12},
}
_CLIP = re.compile(r'(<clipPath id="|<[^<>]* clip-path="url\(#)(clip\d+)(\)?")')


def chart_spec(chart: Any) -> Spec:
    with alt.data_transformers.disable_max_rows():
        return dict(chart.to_dict(validate=False))


def chart_svg(spec: Spec, look: Spec = SCREEN_LOOK) -> str:
    whole = spec | {"config": look, "background": "#ffffff"}
    svg = vl_convert.vegalite_to_svg(whole, allowed_base_urls=[])
    # Vega numbers clips from the start of the process, but one chart must give one file.
    clips = {name: f"clip{n}" for n, name in enumerate(re.findall(r'<clipPath id="(\w+)"', svg))}
    return _CLIP.sub(lambda found: found[1] + clips[found[2]] + found[3], svg)
