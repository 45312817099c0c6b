"""The weights that come with the package."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Generic, NamedTuple, TypeVar

import numpy as np

from sentorder.orderers.ranker.evidence import Evidence
from sentorder.orderers.ranker.model import Weights
from sentorder.text.analysis import Analysis

Model = TypeVar("Model")


class Shipped(NamedTuple, Generic[Model]):
    """Model 0 is of all the training data. Model n lacks part n, whose marks `parts` holds."""

    models: tuple[Model, ...]
    parts: Mapping[str, int]
    trained_on: str
    called: str = "the shipped weights"

    def parts_with(self, analysis: Analysis) -> Counter[int]:
        """The parts of the training data that hold any of the topic's documents."""
        return Counter(self.parts[mark] for mark in sorted(analysis.marks) if mark in self.parts)

    def unseen_by(self, analysis: Analysis) -> tuple[int, str]:
        """The model that has not seen the topic's documents, and a sentence on it."""
        found = self.parts_with(analysis)
        origin = f"{self.called}, trained on {self.trained_on}"
        if not found:
            return 0, origin
        caveat = ", though with some of them" if len(found) > 1 else ""
        return found.most_common(1)[0][0], f"{origin} without this topic's documents{caveat}"


@cache
def shipped() -> Shipped[Mapping[Evidence, Weights]]:
    path = files("sentorder.orderers") / "weights" / "ranker.json"
    return shipped_from_json(json.loads(path.read_bytes()))


def shipped_from_json(stored: Mapping[str, Any]) -> Shipped[Mapping[Evidence, Weights]]:
    models = tuple(map(weights_from_json, stored["models"]))
    return Shipped(models, parts_from_json(stored["parts"]), stored["trained_on"])


def weights_from_json(stored: Mapping[str, Any]) -> Mapping[Evidence, Weights]:
    return {
        Evidence(evidence): Weights(**{name: np.array(row, float) for name, row in rows.items()})
        for evidence, rows in stored.items()
    }


def parts_from_json(stored: Sequence[str]) -> dict[str, int]:
    return {mark: n for n, marks in enumerate(stored, 1) for mark in marks.split()}
