"""HTML in which text stays text.

Streamlit reads most strings as Markdown, which eats `*` and `$` and loads images. Whatever a
user may have typed goes through here instead.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Literal

import pandas as pd
import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from sentorder.errors import SentorderError
from sentorder.report.render.html import Html, tag

ASSETS = Path(__file__).parents[1] / "assets"
_LINES_SHOWN = 4


@cache
def asset(name: str) -> str:
    return (ASSETS / name).read_text(encoding="utf-8")


def show(*parts: Html) -> None:
    st.html("".join(parts))


def heading(title: str, detail: str = "") -> None:
    show(tag("header.so-heading", tag("h2", title), tag("p", detail) if detail else ""))


def message(text: object, kind: Literal["info", "success", "error"] = "info") -> None:
    show(tag(f"div.so-message.so-{kind}", text, role="alert" if kind == "error" else "status"))


@contextmanager
def errors(preface: str = "") -> Iterator[None]:
    """Show a refusal in place of the rest of the block."""
    try:
        yield
    except SentorderError as error:
        message(f"{preface}{error.on_a_page}", "error")


def tiles(figures: Iterable[tuple[str, object, object]]) -> None:
    """A row of cards, each with a name, a large figure and a word on it."""
    cards = (
        tag("li", tag("span.so-stage", name), tag("p.so-figure", tag("b", value)), tag("p", detail))
        for name, value, detail in figures
    )
    show(tag("ol.so-stages.so-tiles", *cards))


def panel(title: str, detail: str) -> None:
    """Stands in for content that is not there."""
    show(tag("section.so-panel", tag("h2", title), tag("p", detail)))


def small_print(lines: Iterable[str]) -> None:
    """The weightiest lines must come first, as those past the first few are folded away."""
    items = [tag("li", line) for line in lines]
    if len(folded := items[_LINES_SHOWN:]) > 1:
        more = tag(
            "details",
            tag("summary", f"{len(folded)} more notes"),
            tag("ul.so-small-print", *folded),
        )
        items[_LINES_SHOWN:] = [tag("li", more)]
    if items:
        show(tag("ul.so-small-print", *items))


def provenance(notes: Sequence[str], signature: str) -> None:
    """What was left out or assumed, and how to make the figures again."""
    small_print(notes)
    if signature:
        show(tag("p.so-signature", signature))


def table(header: Sequence[object], rows: Iterable[Sequence[object]], style: str = "") -> None:
    head = tag("thead", tag("tr", *(tag("th", cell, scope="col") for cell in header)))
    body = tag("tbody", *(tag("tr", *(tag("td", cell) for cell in row)) for row in rows))
    show(tag(f"div.so-table.{style}".rstrip("."), tag("table", head, body)))


def meter(done: int, total: int) -> Html:
    filled = tag("span", style=f"width:{min(done / total, 1) if total else 0:.0%}")
    return tag("span.so-meter", tag("span.so-track", filled), f"{done:,} of {total:,}")


def swatch(colour: str, label: str) -> Html:
    return tag("span.so-key", tag("span.so-dot", style=f"background:{colour}"), label)


def open_tab(titles: Sequence[str], key: str) -> tuple[str, DeltaGenerator]:
    """Tabs of which only the open one is drawn. `?tab=` in the address chooses the first."""
    asked = st.query_params.get("tab", "").capitalize()
    tabs = st.tabs(titles, default=asked if asked in titles else None, key=key, on_change="rerun")
    return next((title, tab) for title, tab in zip(titles, tabs, strict=True) if tab.open)


def data_grid(rows: pd.DataFrame) -> None:
    """A long table that can be searched and sorted."""
    st.dataframe(rows, hide_index=True, height=min(35 * len(rows) + 38, 470))
