"""The ordering methods, by name."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sentorder.errors import CannotOrder, InputError
from sentorder.orderers.adjacency.cluster_adjacency import ClusterAdjacency
from sentorder.orderers.adjacency.content_model import ContentModel
from sentorder.orderers.adjacency.feature_adjacency import FeatureAdjacency
from sentorder.orderers.adjacency.manifold import Manifold
from sentorder.orderers.base import Orderer, Ordering
from sentorder.orderers.bottom_up.agglomerative import Agglomerative
from sentorder.orderers.bottom_up.chronological import Chronological
from sentorder.orderers.bottom_up.random import Random
from sentorder.orderers.bottom_up.single_criterion import Precedence, Succession, Topical
from sentorder.orderers.context.inference import Context
from sentorder.orderers.context.position import Position
from sentorder.orderers.context.wordnet import ContextWordNet
from sentorder.orderers.plugins import installed_plugins
from sentorder.orderers.preferences.experts import Experts
from sentorder.orderers.preferences.majority import Majority
from sentorder.orderers.preferences.probabilistic import Probabilistic
from sentorder.orderers.preferences.refined_chronological import RefinedChronological
from sentorder.orderers.preferences.themes import Themes
from sentorder.orderers.ranker import Ranker
from sentorder.orderers.ranker.pins import Pins
from sentorder.text.analysis import Analysis
from sentorder.topic import Topic
from sentorder.wording import listed

__all__ = [
    "DEFAULT_METHOD",
    "FIRST_PAPER",
    "METHODS",
    "SECOND_PAPER",
    "Orderer",
    "Ordering",
    "make_orderers",
    "order",
    "pinned",
]

METHODS: dict[str, type[Orderer]] = {
    method.name: method
    for method in (
        Random,
        Chronological,
        Topical,
        Precedence,
        Succession,
        Agglomerative,
        Context,
        ContextWordNet,
        Majority,
        Themes,
        Probabilistic,
        FeatureAdjacency,
        ClusterAdjacency,
        RefinedChronological,
        ContentModel,
        Manifold,
        Experts,
        Position,
        Ranker,
    )
}
METHODS |= installed_plugins(taken=METHODS)
DEFAULT_METHOD = "ranker"
# The rows of Table 2 in each paper.
FIRST_PAPER = ("random", "chronological", "topical", "precedence", "succession", "agglomerative")
SECOND_PAPER = (
    "random",
    "majority",
    "probabilistic",
    "feature-adjacency",
    "cluster-adjacency",
    "context",
    "context-wordnet",
)


def make_orderers(names: Iterable[str], settings: Mapping[str, Any] | None = None) -> list[Orderer]:
    """The named methods. A setting goes to each that has it, and may be given as text."""
    names, settings = list(dict.fromkeys(names)), settings or {}
    if not names:
        raise InputError(f"no method is chosen; the methods are {', '.join(METHODS)}")
    if unknown := [name for name in names if name not in METHODS]:
        raise InputError(f"no method is called {listed(unknown)}; choose from {', '.join(METHODS)}")
    defaults = {name: METHODS[name]().settings for name in names}
    offered = sorted({key for own in defaults.values() for key in own})
    if unknown := [key for key in settings if key not in offered]:
        choice = f"the settings are {', '.join(offered)}" if offered else "they have none"
        raise InputError(f"no chosen method has the setting {listed(unknown)}; {choice}")
    return [
        METHODS[name](**{key: _like(own[key], key, settings[key]) for key in own.keys() & settings})
        for name, own in defaults.items()
    ]


def _like(default: object, key: str, value: object) -> object:
    try:
        return TypeAdapter(type(default)).validate_python(value)
    except ValidationError:
        raise InputError(f"the setting {key} is {value!r}; give a value like {default!r}") from None


def pinned(orderer: Orderer, pins: Pins) -> Orderer:
    if isinstance(orderer, Ranker):
        return replace(orderer, pins=pins)
    if pins:
        raise InputError(f"{orderer.name} cannot pin sentences; 'ranker' can")
    return orderer


def order(
    topic: Topic,
    method: str = DEFAULT_METHOD,
    seed: int = 0,
    *,
    first: str | None = None,
    last: str | None = None,
    together: Sequence[Sequence[str]] = (),
    **settings: Any,
) -> Ordering:
    """Put a topic's sentences in order. The same topic, method and seed give the same order.

    `ranker` can pin a `first` or `last` sentence by its id, and keep runs of ids `together`.
    """
    if not isinstance(topic, Topic):
        raise InputError(
            f"order takes one Topic, such as load(path)[0], not {type(topic).__name__}"
        )
    (orderer,) = make_orderers([method], settings)
    try:
        analysis, pins = Analysis(topic), Pins(first, last, together)
        pins.layout(analysis.numbers)
        return pinned(orderer, pins).order(analysis, seed)
    except CannotOrder as error:
        raise CannotOrder(f"{method} cannot order topic {topic.id!r}: {error}") from None
