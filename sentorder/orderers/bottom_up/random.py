"""The lowest anchor."""

from dataclasses import dataclass

import numpy as np

from sentorder.orderers.base import Arrangement, Orderer
from sentorder.text.analysis import Analysis


@dataclass(frozen=True)
class Random(Orderer):
    name = "random"
    label = "RND"
    summary = "A seeded shuffle: the lowest anchor"
    reads = "nothing"

    def arrange(self, analysis: Analysis, rng: np.random.Generator) -> Arrangement:
        return Arrangement(rng.permutation(len(analysis)).tolist())
