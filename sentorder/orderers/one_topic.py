"""Ordering one topic, or some plain sentences, with one method."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any

import pandas as pd

from sentorder.arguments import checked
from sentorder.errors import CannotOrder, InputError
from sentorder.formats.readers.topic_schema import language_code
from sentorder.orderers import DEFAULT_METHOD, make_orderers
from sentorder.orderers.base import Orderer, Ordering
from sentorder.orderers.functions import UserFunction
from sentorder.orderers.ranker import Ranker
from sentorder.orderers.ranker.pins import Pins
from sentorder.text.analysis import Analysis
from sentorder.text.detection import detect_language
from sentorder.topic import Sentence, Topic, size_fault


@checked
def order(
    topic: Any,
    method: Any = DEFAULT_METHOD,
    seed: int = 0,
    *,
    first: str | None = None,
    last: str | None = None,
    together: Iterable[Any] | None = (),
    language: str | None = None,
    **settings: Any,
) -> Ordering:
    """Put a topic, or plain sentences, in order. The same input and seed give the same order.

    Plain sentences get the ids s1, s2 and so on. `language` replaces the given or detected one.
    `ranker` can pin a `first` or `last` sentence by its id, and keep runs of ids `together`.
    """
    (orderer,) = make_orderers([method], settings)
    notes = []
    if is_plain := not isinstance(topic, Topic):
        topic = Topic("sentences", _plain_sentences(topic))
    if fault := size_fault(topic):
        raise InputError.at("the list" if is_plain else f"topic {topic.id!r}", fault)
    if is_plain and not language:
        # Sorted, as a long text is only sampled, and listing order must not matter.
        language, sure = detect_language(" ".join(sorted(s.text for s in topic.sentences)))
        notes = [f"No language is given; {language!r} was {'detected' if sure else 'assumed'}."]
    if language:
        topic = replace(topic, language=language_code(language))
    analysis, pins = Analysis(topic), Pins(first, last, list(together or ()))
    pins.layout(analysis.numbers)
    try:
        found = pinned(orderer, pins).order(analysis, seed)
    except CannotOrder as error:
        if isinstance(orderer, UserFunction):
            raise
        raise CannotOrder(f"{orderer.name} cannot order topic {topic.id!r}: {error}") from None
    return replace(found, notes=(*notes, *found.notes))


def pinned(orderer: Orderer, pins: Pins) -> Orderer:
    if isinstance(orderer, Ranker):
        return replace(orderer, pins=pins)
    if pins:
        raise InputError(f"{orderer.name} cannot pin sentences; 'ranker' can")
    return orderer


def _plain_sentences(given: Iterable[str]) -> tuple[Sentence, ...]:
    advice = "order takes a list of sentences, or one Topic such as load(path)[0]"
    if isinstance(given, Mapping | pd.DataFrame) or not pd.api.types.is_list_like(given):
        raise InputError(f"{advice}, not one {type(given).__name__}")
    sentences = tuple(Sentence(f"s{number}", text) for number, text in enumerate(given, 1))
    if odd := next((s for s in sentences if not isinstance(s.text, str)), None):
        raise InputError(f"{advice}, but {odd.id} is of the type {type(odd.text).__name__}")
    return sentences
