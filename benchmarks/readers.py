"""Simulated studies whose judges have tastes, as real ones do.

The model is the ordinal one that Steen and Markert (EACL 2021) fitted to 1,500 ratings of five
systems' coherence by 60 people; the figures are theirs. It is not the linear model that the
tests assume: grades are coarse and bounded, and no two pairs of systems have the same variance.
"""

from typing import NamedTuple

import numpy as np

from sentorder.stats.jackknife import Array, Codes
from sentorder.stats.sample import Sample

SYSTEMS = 5
EFFECTS = np.array([0, -0.245331, 1.371604, 0.727625, -1.174092])
THRESHOLDS = (-2.233991, 0.097288, 2.809069)  # every second of their six, for four grades
# Element 0 applies to every system, and element k adds to system k.
_OF_TOPICS = (
    (0.810818, -0.619433, -0.872034, -0.825662, -0.982897),
    (-0.619433, 0.81905, 0.604063, 0.509034, 0.692374),
    (-0.872034, 0.604063, 1.533331, 1.065841, 0.600665),
    (-0.825662, 0.509034, 1.065841, 1.096525, 1.049413),
    (-0.982897, 0.692374, 0.600665, 1.049413, 1.710493),
)
_OF_JUDGES = (
    (1.374555, -0.087465, 0.152551, 0.228402, 0.112639),
    (-0.087465, 0.681482, 0.056022, 0.186101, -0.139779),
    (0.152551, 0.056022, 0.140066, 0.009581, 0.259349),
    (0.228402, 0.186101, 0.009581, 0.108168, -0.099138),
    (0.112639, -0.139779, 0.259349, -0.099138, 0.613152),
)


class Design(NamedTuple):
    """`each` of the judges grade a text. Topics of one group share half their variance."""

    groups: tuple[int, ...]
    judges: int
    each: int
    whole_topics: bool = True  # a judge grades all of a topic's texts, or none
    uneven_loads: bool = False


def panel(topics: int, judges: int) -> Design:
    return Design((1,) * topics, judges, judges)


class Simulated(NamedTuple):
    """Texts are numbered by topic, then system. The two taus follow the grades equally well."""

    sample: Sample
    tau: Array
    other_tau: Array

    @property
    def systems(self) -> list[Codes]:
        return [np.arange(system, len(self.tau), SYSTEMS) for system in range(SYSTEMS)]


def _drawn(rng: np.random.Generator, covariance: object, number: int) -> Array:
    """A row each, with a column per system."""
    drawn = rng.multivariate_normal(
        np.zeros(SYSTEMS), covariance, number, method="eigh", check_valid="ignore"
    )
    drawn[:, 1:] += drawn[:, :1]
    return drawn


def simulate(rng: np.random.Generator, design: Design, effects: Array) -> Simulated:
    group = np.repeat(np.arange(len(design.groups)), design.groups)
    texts = len(group) * SYSTEMS

    def with_groups(draw) -> Array:
        return (draw(len(group)) + draw(len(design.groups))[group]) / np.sqrt(2)

    quality = effects + with_groups(lambda number: _drawn(rng, _OF_TOPICS, number))
    tastes = _drawn(rng, _OF_JUDGES, design.judges)
    lots = rng.exponential(size=(len(group) if design.whole_topics else texts, design.judges))
    lots *= np.arange(1, design.judges + 1) if design.uneven_loads else 1
    chosen = np.argsort(lots, axis=1)[:, : design.each].repeat(texts // len(lots), axis=0)
    text, judge = np.arange(texts).repeat(design.each), chosen.ravel()
    seen = quality.ravel()[text] + tastes[judge, text % SYSTEMS] + rng.logistic(size=len(text))
    score = (1 + np.digitize(seen, THRESHOLDS)) / 4

    def measure() -> Array:
        error = with_groups(lambda n: 0.5 * rng.normal(size=(n, 1)) + rng.normal(size=(n, SYSTEMS)))
        return np.round(np.tanh(0.5 * (quality + 0.8 * error)) * 20).ravel() / 20

    judge = np.unique(judge, return_inverse=True)[1]
    sample = Sample(text, judge, score, np.arange(texts) // SYSTEMS, group)
    return Simulated(sample, measure(), measure())
