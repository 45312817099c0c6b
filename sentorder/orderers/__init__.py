"""The ordering methods by name, and the orderers that a user's choice of them stands for."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, TypeAlias

from sentorder.errors import InputError
from sentorder.orderers.adjacency.cluster_adjacency import ClusterAdjacency
from sentorder.orderers.adjacency.content_model import ContentModel
from sentorder.orderers.adjacency.feature_adjacency import FeatureAdjacency
from sentorder.orderers.adjacency.manifold import Manifold
from sentorder.orderers.base import Orderer
from sentorder.orderers.bottom_up.agglomerative import Agglomerative
from sentorder.orderers.bottom_up.chronological import Chronological
from sentorder.orderers.bottom_up.random import Random
from sentorder.orderers.bottom_up.single_criterion import Precedence, Succession, Topical
from sentorder.orderers.context.inference import Context
from sentorder.orderers.context.position import Position
from sentorder.orderers.context.wordnet import ContextWordNet
from sentorder.orderers.functions import UserFunction, installed_plugins
from sentorder.orderers.neural import Neural
from sentorder.orderers.preferences.experts import Experts
from sentorder.orderers.preferences.majority import Majority
from sentorder.orderers.preferences.probabilistic import Probabilistic
from sentorder.orderers.preferences.refined_chronological import RefinedChronological
from sentorder.orderers.preferences.themes import Themes
from sentorder.orderers.ranker import Ranker
from sentorder.wording import listed

__all__ = ["METHODS", "Orderer", "make_orderers", "method"]

Method: TypeAlias = str | Orderer | Callable[..., Iterable[str]]
Methods: TypeAlias = Method | Iterable[Method]  # as one text, with commas between them

METHODS: dict[str, type[Orderer]] = {
    kind.name: kind
    for kind in (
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
METHODS |= installed_plugins(taken={*METHODS, Neural.name})
# With the one that runs only when it is named, as it needs an extra and a download.
OFFERED = METHODS | {Neural.name: Neural}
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
# What stands among the methods in tables and plots. No system may take these names.
HUMAN = "human reference"
MODEL = "model reference"
YOURS = "your order"
CHANCE = "chance level"
SPREAD = "spread ordering"
OWN_NAMES = frozenset({*OFFERED, HUMAN, MODEL, YOURS, CHANCE, SPREAD})

_VARIANT = re.compile(r"([^()]+?)\s*\(([^=;,]+=[^;,]*(?:;[^=;,]+=[^;,]*)*)\)")


def method(method: Method, *, name: str | None = None, **settings: Any) -> Orderer:
    """A method, or a `function(topic, rng)`, with settings and a name of its own.

    By default it is called as signatures spell it, such as `context(theta=0.2)`.
    """
    if isinstance(method, str):
        method, in_name = _parsed(method)
        settings = in_name | settings
    orderer = method if isinstance(method, Orderer) else UserFunction(method)
    _refuse_unknown(settings, [orderer])
    own = orderer.own_settings.union(settings)
    orderer = replace(orderer.with_settings(settings), own_settings=own)
    if name is not None and name != orderer.name:
        _check_name(name)
        return replace(orderer, alias=name)
    if isinstance(orderer, UserFunction) and not orderer.alias:
        if not orderer.base_name.isidentifier():
            raise InputError('a function has no name; give sentorder.method(function, name="mine")')
        _check_name(orderer.name)
    return orderer


def make_orderers(
    methods: Methods | None, settings: Mapping[str, Any] | None = None
) -> list[Orderer]:
    """By default `METHODS`. A setting goes to each that has it and was not given its own value."""
    chosen = [method(each) for each in each_of(METHODS if methods is None else methods)]
    if not chosen:
        raise InputError(f"no method is chosen; the methods are {', '.join(OFFERED)}")
    _refuse_unknown(settings := settings or {}, chosen)
    by_name: dict[str, Orderer] = {}
    for each in chosen:
        keys = settings.keys() & set(each.setting_names) - each.own_settings
        orderer = each.with_settings({key: settings[key] for key in keys})
        if by_name.setdefault(orderer.name, orderer) != orderer:
            raise InputError(f"two different methods are called {orderer.name!r}; rename one")
    return list(by_name.values())


def each_of(methods: Methods) -> list[Method]:
    if isinstance(methods, str):
        return [name.strip() for name in methods.split(",") if name.strip()]
    return list(methods) if isinstance(methods, Iterable) else [methods]


def _parsed(text: str) -> tuple[Orderer, dict[str, str]]:
    variant = _VARIANT.fullmatch(text)
    if (name := variant[1] if variant else text) not in OFFERED:
        raise InputError(
            f"no method is called {name!r}; choose from {', '.join(OFFERED)}, "
            "with any settings as in context(theta=0.2;w=0.5)"
        )
    pairs = [part.split("=", 1) for part in variant[2].split(";")] if variant else []
    if len(settings := {key.strip(): value.strip() for key, value in pairs}) < len(pairs):
        raise InputError(f"{text}: a setting is given twice")
    return OFFERED[name](), settings


def _refuse_unknown(settings: Iterable[str], orderers: Sequence[Orderer]) -> None:
    offered = sorted({key for orderer in orderers for key in orderer.setting_names})
    if unknown := [key for key in settings if key not in offered]:
        choice = f"the settings are {', '.join(offered)}" if offered else "they have none"
        raise InputError(f"no chosen method has the setting {listed(unknown)}; {choice}")


def _check_name(name: object) -> None:
    # Commas part the names in a list, and bars the parts of a signature.
    if not (isinstance(name, str) and name.isprintable() and re.fullmatch(r"[^,|]+", name)):
        raise InputError(f"{name!r} cannot be a name; give plain text without commas or bars")
    if name != name.strip():
        raise InputError(f"{name!r} cannot be a name, as it starts or ends with a space")
    if name.partition("(")[0].strip() in OWN_NAMES:
        raise InputError(f"{name!r} is one of sentorder's own names; call the method otherwise")
