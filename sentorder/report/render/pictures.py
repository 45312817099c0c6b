"""Charts as SVG, drawn without a browser or a network."""

import json
import re
import sys
from functools import cache
from typing import Any

import altair as alt
import psutil
import vl_convert

from sentorder.report.render.lettering import FONT
from sentorder.report.render.views import Spec, sealed

SCREEN_LOOK: Spec = {
    "aria": False,  # its labels would copy users' text into the file
    "font": FONT,
    "padding": {"left": 5, "top": 5, "bottom": 5, "right": 24},  # a viewer's font may be wider
    "view": {"stroke": "#c8c8c8"},
    "axis": {"gridColor": "#e6e6e6", "labelFontSize": 12, "titleFontSize": 13, "titlePadding": 8},
    "legend": {"labelFontSize": 12},
    "header": {"labelFontSize": 12},
}
# In JSON, the characters that XML lacks. Measuring a text that has one aborts the process.
_NOT_XML = re.compile(r"(\\\\)|\\(?:[bf]|u00[01].|ufff[ef])")
_CLIP = re.compile(r'(<clipPath id="|<[^<>]* clip-path="url\(#)(clip\d+)(\)?")')


@cache  # once a chart is drawn, the room is taken
def why_no_charts() -> str:
    """V8 first reserves 64 GiB of addresses, which it never fills, and aborts if it cannot."""
    process, needed = psutil.Process(), 65 * 2**30
    limit = process.rlimit(psutil.RLIMIT_AS)[0] if sys.platform == "linux" else -1
    return (
        "The charts are left out: drawing them reserves 65 GiB of addresses, though little memory, "
        "and `ulimit -v` allows less. Lift that limit, or see them in the app."
    ) * (0 <= limit < needed + process.memory_info().vms)


def chart_spec(chart: Any) -> Spec:
    with alt.data_transformers.disable_max_rows():
        return dict(chart.to_dict(validate=False))


def chart_svg(spec: Spec, look: Spec = SCREEN_LOOK) -> str:
    whole = json.dumps(sealed(spec) | {"config": look, "background": "#ffffff"})
    whole = _NOT_XML.sub(lambda found: found[1] or "\ufffd", whole)
    svg = vl_convert.vegalite_to_svg(whole, allowed_base_urls=[])
    # Vega numbers clips from the start of the process, but one chart must give one file.
    clips = {name: f"clip{n}" for n, name in enumerate(re.findall(r'<clipPath id="(\w+)"', svg))}
    return _CLIP.sub(lambda found: found[1] + clips[found[2]] + found[3], svg)
