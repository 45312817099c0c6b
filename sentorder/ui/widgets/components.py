"""Components: ES modules under assets/, which the browser fetches once. There is no build step."""

import json
from functools import cache
from pathlib import Path

import streamlit as st
from streamlit.components.v2.types import ComponentRenderer

from sentorder.errors import CannotOrder
from sentorder.server.static import ASSETS_ADDRESS
from sentorder.text.analysis import Analysis
from sentorder.topic import Topic
from sentorder.ui.widgets.markup import ASSETS

# The folders under assets/ that make up each component, besides "base" and its own.
_SHARED_PARTS = {
    "articles": (),
    "chips": (),
    "order": ("desk", "sources", "sortable"),
    "grade": ("desk", "sources"),
    "rank": ("desk", "sources"),
    "side_by_side": ("figure",),
    "explain": ("figure",),
    "playground": ("sortable",),
    "projector": (),
}
# All at once, or the browser would find them level by level.
_LOADER = """const load = (file) => import(new URL(`{address}/${{file}}`, document.baseURI));
const [main] = await Promise.all({files}.map(load));
export default main.default;
"""
_DOCUMENT_COLOURS = (
    "#0077bb", "#ee7733", "#009988", "#aa4499", "#ddaa33", "#33bbee", "#cc3311", "#117733",
    "#882255", "#999933", "#6457c4", "#a1734b",
)  # fmt: skip


@cache
def component(name: str) -> ComponentRenderer:
    def files(pattern: str) -> list[Path]:
        folders = ("base", *_SHARED_PARTS[name], name)
        return [file for folder in folders for file in sorted((ASSETS / folder).glob(pattern))]

    modules = [f"{name}/{name}.js", *(f"{file.parent.name}/{file.name}" for file in files("*.js"))]
    js = _LOADER.format(address=ASSETS_ADDRESS, files=json.dumps(modules))
    css = "\n".join(file.read_text(encoding="utf-8") for file in files("*.css"))
    return st.components.v2.component(f"sentorder_{name}", js=js, css=css)


def sentences_with_sources(topic: Topic) -> dict[str, object]:
    """For figures: each sentence by id with its document's colour, and the key to the colours."""
    analysis = Analysis(topic)
    try:
        places = analysis.places
    except CannotOrder:  # aligning needs a language's extra
        places = (None,) * len(analysis)
    documents = analysis.documents
    used = sorted({place.document for place in places if place})
    keys = {
        number: {
            "label": f"{documents[number].id}, {documents[number].date or 'no date'}",
            "colour": _DOCUMENT_COLOURS[rank % len(_DOCUMENT_COLOURS)],
        }
        for rank, number in enumerate(used)
    }
    unknown = {"label": "source unknown", "colour": "#9aa3ad"}
    return {
        "language": topic.language,
        "documents": [*keys.values(), *([unknown] if None in places else [])],
        "sentences": [
            {
                "id": sentence.id,
                "text": sentence.text,
                **(keys[place.document] if place else unknown),
            }
            for sentence, place in zip(analysis.sentences, places, strict=True)
        ],
    }
