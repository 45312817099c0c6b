"""Colours that keep their meaning when a page is printed in grey."""

import json

from sentorder.report.render.views import Spec, units

_DARKEST, _PALEST, _NEEDS_WHITE_TEXT = 0.22, 0.9, 0.5
_TEXT = "#1d2433"


def shade_for_grey(chart: Spec) -> None:
    """Areas that a colour tells apart go from dark to pale, in the order of their legend."""
    texts = [unit for unit in units(chart) if unit["mark"]["type"] == "text"]
    for unit in texts:
        unit["mark"]["color"] = _TEXT
    for area in (unit for unit in units(chart) if unit["mark"]["type"] in ("bar", "rect")):
        colour = area["encoding"].get("fill") or area["encoding"].get("color", {})
        if len((scale := colour.get("scale") or {}).get("range", [])) < 2:
            continue
        step = (_PALEST - _DARKEST) / (len(scale["range"]) - 1)
        greys = [_DARKEST + step * n for n in range(len(scale["range"]))]
        scale["range"] = list(map(_as_light_as, scale["range"], greys))
        area["mark"] |= {"stroke": "#ffffff", "strokeWidth": 1}
        dark = [
            name
            for name, grey in zip(scale["domain"], greys, strict=True)
            if grey < _NEEDS_WHITE_TEXT
        ]
        test = f"indexof({json.dumps(dark)}, datum.{colour['field']}) >= 0"
        on_dark = {"test": test, "value": "#ffffff"}
        for unit in (unit for unit in texts if "color" in unit["encoding"]):
            unit["encoding"]["color"] = {"condition": on_dark, "value": _TEXT}


def _as_light_as(colour: str, grey: float) -> str:
    """The same hue, mixed with black or white."""
    red, green, blue = parts = [part / 255 for part in bytes.fromhex(colour[1:])]
    own = 0.299 * red + 0.587 * green + 0.114 * blue
    mixed = (p * grey / own if own > grey else 1 - (1 - p) * (1 - grey) / (1 - own) for p in parts)
    return "#" + bytes(round(255 * part) for part in mixed).hex()
