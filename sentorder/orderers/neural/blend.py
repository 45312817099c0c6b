"""The encoder's evidence beside the ranker's, with a few weights to say how much each counts."""

import json
from collections.abc import Mapping
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

import numpy as np

from sentorder.orderers.neural.encoder import VERSION, WIDTH
from sentorder.orderers.neural.heads import HEADS
from sentorder.orderers.ranker.evidence import Evidence
from sentorder.orderers.ranker.model import Beliefs, Weights
from sentorder.orderers.ranker.shipped import Shipped, parts_from_json, weights_from_json
from sentorder.orderers.ranker.signals import Signals
from sentorder.text.analysis import Analysis
from sentorder.text.similarity import Matrix

_RANKER = ("ranker", "")
_SIZES = {"first": 2 + 2 * len(HEADS), "follows": 4, "opens": 2, "sure": 2}


class Kind(StrEnum):
    """Each has a blend of its own: extracted sentences were not written to follow one another."""

    WRITTEN = "written text"
    EXTRACT = "an extract"


class Model(NamedTuple):
    heads: Matrix
    blends: Mapping[Kind, Mapping[Evidence, Weights]]


def kind_of(analysis: Analysis) -> Kind:
    printed = {text for document in analysis.documents for text in document.sentences}
    taken = sum(s.index is not None or s.text in printed for s in analysis.sentences)
    return Kind.EXTRACT if 2 * taken > len(analysis) else Kind.WRITTEN


def summed(signals: Signals, ranker: Weights, leads: Mapping[tuple[str, str], Matrix]) -> Signals:
    """What a blend weighs: one signal for each of the ranker's three models, and the encoder's."""
    bonds = np.stack(list(signals.bonds.values()), axis=-1)
    return Signals(
        signals.size,
        {_RANKER: np.column_stack(list(signals.own.values())) @ ranker.opens[:-1]},
        {_RANKER: Beliefs(signals, ranker).lead, **leads},
        {_RANKER: bonds @ ranker.follows[: len(signals.bonds)]},
    )


def spread(blend: Weights, ranker: Weights) -> Weights:
    """The same model over all the signals, so that each family is explained and can adapt."""
    opening, lead, *of_encoder = blend.first
    bonds, *distances = blend.follows
    own = ranker.opens[:-1]
    first = lead * ranker.first + opening * np.pad(own, (0, len(ranker.first) - len(own)))
    return replace(
        blend,
        first=np.append(first, of_encoder),
        follows=np.append(bonds * ranker.follows[: -len(distances)], distances),
        opens=np.append(blend.opens[0] * own, blend.opens[1]),
    )


def models_from_json(text: bytes, called: str) -> Shipped[Model]:
    """Whatever is not what `sentorder train` wrote for this encoder is a `ValueError`."""
    try:
        stored = json.loads(text)
        models = tuple(
            Model(
                np.array(model["heads"], float).reshape(len(HEADS), WIDTH + 1),
                {kind: weights_from_json(model["blends"][kind]) for kind in Kind},
            )
            for model in stored["models"]
        )
        rows = [
            (getattr(model.blends[kind][evidence], name), size)
            for model in models
            for kind in Kind
            for evidence in Evidence
            for name, size in _SIZES.items()
        ]
        if (
            stored["encoder"] != VERSION
            or len(models) != len(stored["parts"]) + 1
            or any(row.shape != (size,) or not np.isfinite(row).all() for row, size in rows)
            or not all(np.isfinite(model.heads).all() for model in models)
        ):
            raise ValueError
        return Shipped(models, parts_from_json(stored["parts"]), stored["trained_on"], called)
    except (KeyError, TypeError, AttributeError) as error:
        raise ValueError from error
