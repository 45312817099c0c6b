"""The weights that come with the package."""

import json
from collections import Counter
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

import numpy as np

from sentorder.orderers.ranker.evidence import Evidence
from sentorder.orderers.ranker.model import Weights
from sentorder.text.analysis import Analysis


class Shipped(NamedTuple):
    """Model 0 is of all the training data. Model n lacks part n, whose marks `parts` holds."""

    models: tuple[Mapping[Evidence, Weights], ...]
    parts: Mapping[str, int]
    trained_on: str

    def parts_with(self, analysis: Analysis) -> Counter[int]:
        """The parts of the training data that hold any of the topic's documents."""
        return Counter(self.parts[mark] for mark in sorted(analysis.marks) if mark in self.parts)

    def unseen_by(self, analysis: Analysis) -> tuple[int, str]:
        """The model that has not seen the topic's documents, and a sentence on it."""
        found = self.parts_with(analysis)
        origin = f"the shipped weights, trained on {self.trained_on}"
        if not found:
            return 0, origin
        caveat = ", though with some of them" if len(found) > 1 else ""
        return found.most_common(1)[0][0], f"{origin} without this topic's documents{caveat}"


@cache
def shipped() -> Shipped:
    path = files("sentorder.orderers") / "weights" / "ranker.json"
    return shipped_from_json(json.loads(path.read_bytes()))


def shipped_from_json(stored: Mapping[str, Any]) -> Shipped:
    models = tuple(
        {
            Evidence(evidence): Weights(**{name: np.array(row) for name, row in weights.items()})
            for evidence, weights in model.items()
        }
        for model in stored["models"]
    )
    parts = {mark: n for n, marks in enumerate(stored["parts"], 1) for mark in marks.split()}
    return Shipped(models, parts, stored["trained_on"])
