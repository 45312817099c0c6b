"""Models' grades, set beside those of the people who count."""

from dataclasses import dataclass
from functools import cached_property

import pandas as pd

from sentorder.errors import InputError
from sentorder.report.results import Results
from sentorder.report.verdicts import Verdicts
from sentorder.stats.model_judges import (
    ENOUGH,
    FOR_A_CROWD,
    FOR_INVITED,
    MOST_ALLOWED,
    StandIn,
    alternative_annotator_test,
)
from sentorder.stats.undefined import Undefined


@dataclass(frozen=True, eq=False)
class StandIns:
    """`by_models` has text, judge and score. `people` is None where only models have graded."""

    people: Verdicts | None
    by_models: pd.DataFrame
    has_crowd: bool
    chosen: float | None

    def __post_init__(self) -> None:
        if not 0 <= self.epsilon <= MOST_ALLOWED:
            raise InputError(f"epsilon: is {self.epsilon}; give a share from 0 to {MOST_ALLOWED}")

    @property
    def epsilon(self) -> float:
        usual = FOR_A_CROWD if self.has_crowd else FOR_INVITED
        return usual if self.chosen is None else self.chosen

    @cached_property
    def tests(self) -> dict[str, StandIn | Undefined]:
        def tested(own: pd.Series) -> StandIn | Undefined:
            if not (self.people and self.people.judges):
                return Undefined(f"no person has graded these texts, and {ENOUGH}")
            scores = own.reindex(self.people.texts.index).to_numpy(float)
            return alternative_annotator_test(self.people.sample, scores, self.epsilon)

        # A model can have met one text under two systems.
        means = self.by_models.groupby(["judge", "text"])["score"].mean()
        return {model: tested(own.droplevel(0)) for model, own in means.groupby(level=0)}


def study_stand_ins(results: Results) -> StandIns:
    """None are tested where models' grades were asked to count, nor in the demo."""
    rows, mix = results.valid_grades, results.grade_mix
    models = rows[(rows["origin"] == "model") & (mix.asked == "human")]
    return StandIns(
        results.verdicts if mix.people else None,
        models.assign(judge=models["name"]),
        bool(results.grades["in_crowd"].any()),
        results.selection.epsilon,
    )
