"""Ways into a chart's Vega-Lite specification."""

import json
import re
from collections.abc import Iterator
from typing import Any, TypeAlias

Spec: TypeAlias = dict[str, Any]
QUOTED = re.compile(r'"(?:[^"\\]|\\.)*"')


def units(view: Spec, data: Spec | None = None) -> Iterator[Spec]:
    """The mark and the encoding of each layer, with its own data or those that it inherits."""
    data = view.get("data", data)
    if "mark" in view:
        if isinstance(view["mark"], str):
            view["mark"] = {"type": view["mark"]}
        view.setdefault("encoding", {})
        yield {"mark": view["mark"], "encoding": view["encoding"], "data": data}
    inner = (part for key in ("layer", "concat", "hconcat") for part in view.get(key, []))
    for part in [view["spec"]] if "spec" in view else inner:
        yield from units(part, data)


def channels(view: Spec, *names: str) -> list[Spec]:
    """Those that show a field."""
    found = (unit["encoding"].get(name, {}) for unit in units(view) for name in names)
    return [channel for channel in found if "field" in channel]


def values(whole: Spec, view: Spec, name: str) -> list[str]:
    """What a channel of one of the chart's views shows, without repeats."""
    found: list[Any] = []
    for unit in units(view, whole.get("data")):
        if "field" in (channel := unit["encoding"].get(name, {})):
            found += (channel.get("scale") or {}).get("domain") or [
                row[channel["field"]] for row in whole["datasets"][unit["data"]["name"]]
            ]
    return list(dict.fromkeys(map(str, found)))


def sealed(chart: Spec) -> Spec:
    """With its texts in a parameter: Vega compiles a title to code, and reads `"if"` as a word."""
    texts: dict[str, int] = {}

    def held(text: str | list[str]) -> str:
        if isinstance(text, list):
            return f"[{', '.join(map(held, text))}]"
        # The space is for Streamlit, which renumbers any text like "view_2".
        return f"slice(texts[{texts.setdefault(f' {text}', len(texts))}], 1)"

    def seal(part: Spec) -> Spec:
        for key in (key for key in ("expr", "labelExpr", "test") if key in part):
            part[key] = QUOTED.sub(lambda found: held(json.loads(found[0])), part[key])
        if isinstance(names := part.get("domain"), list) and names and isinstance(names[0], str):
            part["domain"] = {"expr": held(names)}
        for channel in (part[key] for key in "xy" if isinstance(part.get(key), dict)):
            if channel.get("title"):
                channel.setdefault("axis", {})["title"] = {"expr": held(channel.pop("title"))}
        return part

    rest = json.dumps({key: part for key, part in chart.items() if key != "datasets"})
    chart = {**chart, **json.loads(rest, object_hook=seal)}
    return chart | {"params": [*chart.get("params", []), {"name": "texts", "value": list(texts)}]}
