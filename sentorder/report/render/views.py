"""Ways into a chart's Vega-Lite specification."""

from collections.abc import Iterator
from typing import Any, TypeAlias

Spec: TypeAlias = dict[str, Any]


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
