"""How often is a model passed as a judge when it only just should fail?

`python -m benchmarks.model_judges [STUDIES] [TABLE]` is the last part of `benchmarks.calibration`.
TABLE has real scores by a complete panel of people and by models, as `analyze` takes them.
"""

import sys
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import numpy as np
import pandas as pd
from scipy import optimize

from benchmarks.readers import THRESHOLDS
from sentorder.stats.jackknife import Array
from sentorder.stats.model_judges import (
    FOR_A_CROWD,
    FOR_INVITED,
    StandIn,
    Verdict,
    alternative_annotator_test,
    persons_leads,
)
from sentorder.stats.sample import Sample

TOPICS, TEXTS = 10_000, 16
# The texts of each topic, or group of topics.
SIZES = {
    "15 × 5": (5,) * 15,
    "30 × 5": (5,) * 30,
    "30 × 16": (16,) * 30,
    "100 × 5": (5,) * 100,
    "Uneven": (16, 16, 12, 12, 8, 8, *(4,) * 6, *(2,) * 8) * 2,
}


class World(NamedTuple):
    """Scores by topic and text; the people's by person too. Three of a `crowd` get each topic."""

    people: Array
    model: Array
    epsilon: float
    crowd: int = 0

    def study(self, rng: np.random.Generator, sizes: tuple[int, ...]) -> tuple[Sample, Array]:
        drawn = rng.integers(len(self.model), size=len(sizes))
        return self.of(drawn, np.minimum(sizes, self.model.shape[1]), rng)

    def of(self, drawn: Array, sizes: Array, rng: np.random.Generator) -> tuple[Sample, Array]:
        topic, place = np.nonzero(np.arange(self.model.shape[1]) < sizes[:, np.newaxis])
        panel = self.people.shape[2]
        lots = rng.random((len(drawn), self.crowd)) if self.crowd else np.ones((len(drawn), panel))
        judge = lots.argsort(kind="stable")[topic, :panel].ravel()
        text, score = np.arange(len(topic)).repeat(panel), self.people[drawn[topic], place].ravel()
        sample = Sample(text, judge, score, topic, np.arange(len(drawn)))
        return sample, self.model[drawn[topic], place]

    def true_lead(self) -> float:
        """The middle person's. At ε, just under half of them are matched."""
        count, size = self.model.shape
        whole = self.of(np.arange(count), np.full(count, size), np.random.default_rng(0))
        return float(np.median([lead.mean() for lead, _ in persons_leads(*whole)]))


def invented() -> Iterator[tuple[str, World]]:
    """Four coarse grades of a hidden quality. The model's errors grow until the lead is ε."""
    rng, shape = np.random.default_rng(1), (TOPICS, TEXTS)

    def by_topic(*more: int) -> Array:
        return rng.normal(size=(TOPICS, 1, *more))

    quality = 1.5 * by_topic() + 2.5 * rng.normal(size=shape)
    slips = 0.5 * by_topic(3) + rng.logistic(size=(*shape, 3))
    own, shared, luck = rng.logistic(size=shape), by_topic(), rng.random((TOPICS, 1))

    def graded(seen: Array) -> Array:
        return np.digitize(seen, THRESHOLDS) * 1.0

    def at_the_boundary(errs: Callable[[float], Array], world: World) -> World:
        def at(size: float) -> World:
            return world._replace(model=graded(errs(size)))

        return at(optimize.brentq(lambda s: at(s).true_lead() - world.epsilon, 0, 9, xtol=0.002))

    def topical(size: float) -> Array:
        return quality + size * (shared + 0.3 * own)

    def breaking(size: float, noise: float = 1) -> Array:
        return np.where(luck < size / 9, -9 * quality, quality + noise * slips.mean(axis=2))

    alike = World(graded(quality[..., np.newaxis] + slips), quality, FOR_INVITED)
    careless = alike._replace(people=graded(quality[..., np.newaxis] + slips * [1, 1, 4]))
    crowd = alike._replace(epsilon=FOR_A_CROWD, crowd=9)
    yield "Errs text by text", at_the_boundary(lambda size: quality + size * own, alike)
    yield "Errs by topic", at_the_boundary(topical, alike)
    yield "… and one person is careless", at_the_boundary(topical, careless)
    yield "… against a crowd", at_the_boundary(topical, crowd)
    yield "Breaks down on some topics", at_the_boundary(breaking, alike)
    agreeing = alike._replace(people=graded(quality[..., np.newaxis] + 0.05 * slips))
    yield "… and people all but agree", at_the_boundary(partial(breaking, noise=0.05), agreeing)
    another = quality + 0.5 * shared + own
    yield "Should pass: as good as a person", alike._replace(model=graded(another))
    yield "… against a crowd", crowd._replace(model=graded(another))


def real(path: str) -> Iterator[tuple[str, World]]:
    """The table's topics are the population, and ε is set to each model's true lead."""
    table = pd.read_csv(path)
    wide = table.pivot(index=["topic", "system"], columns="judge", values="score")
    is_model = table.groupby("judge")["origin"].first() == "model"
    shape = (table["topic"].nunique(), table["system"].nunique())
    people = wide.loc[:, ~is_model].to_numpy(float).reshape(*shape, -1)
    for name, scores in wide.loc[:, is_model].items():
        world = World(people, scores.to_numpy(float).reshape(shape), 0)
        yield str(name), world._replace(epsilon=world.true_lead())


def shares(world: World, sizes: tuple[int, ...], studies: int) -> str:
    """Passed as published, passed by the verdict, and failed by it."""
    rng, hits = np.random.default_rng(0), np.zeros(3)
    for _ in range(studies):
        found = alternative_annotator_test(*world.study(rng, sizes), world.epsilon)
        if isinstance(found, StandIn):
            hits += [found.winning_rate >= 0.5, *(found.verdict is v for v in _DECIDED)]
    return " / ".join(f"{100 * share:.1f}" for share in hits / studies)


_DECIDED = (Verdict.YES, Verdict.NO)


def main(studies: int, table: str = "") -> None:
    print(f"| Published / yes / no, % of {studies:,} |", *(f"{name} |" for name in SIZES))
    for name, world in invented():
        print(
            f"| {name} |", *(f"{shares(world, s, studies)} |" for s in SIZES.values()), flush=True
        )
    whole = [(TEXTS,) * topics for topics in (15, 30, 100)]
    for name, world in real(table) if table else ():
        cells = (f"{shares(world, sizes, studies)} |" for sizes in whole)
        print(f"| {name}, ε = {world.epsilon:.2f}; 15, 30 and 100 topics |", *cells, flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 2000, *sys.argv[2:])
