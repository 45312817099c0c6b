"""What the ranker knows of a topic, as numbers. No word of the text is among them."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from sentorder.text.similarity import Matrix

# The families.
DATE = "publication date"
PLACE = "place in the source"
ECHOES = "near-duplicates in the sources"
LEADS = "likeness to the leads"
WORDS = "when its words first appear"
CONTEXT = "context in the source"
SHAPE = "length and form"
CUES = "pronouns and connectives"
NAMES = "mentions of names"
TEXT_DATES = "dates in the text"
SHARED = "shared words"


@dataclass
class Signals:
    """Each is keyed by (family, name); a family is what the explanations and the ablation name.

    `own` has a value per sentence. `leads[i, j]` speaks for i before j, and is the negative of
    [j, i]. `bonds[i, j]` speaks for j directly after i.
    """

    size: int
    own: dict[tuple[str, str], Matrix] = field(default_factory=dict)
    leads: dict[tuple[str, str], Matrix] = field(default_factory=dict)
    bonds: dict[tuple[str, str], Matrix] = field(default_factory=dict)

    def add_own(self, family: str, name: str, values: Sequence[float] | Matrix) -> None:
        """An unknown value, NaN, becomes the mean of the known."""
        array = np.asarray(values, float)
        known = ~np.isnan(array)
        self.own[family, name] = np.where(known, array, array[known].mean() if known.any() else 0)

    def add_lead(self, family: str, name: str, evidence: Matrix) -> None:
        """From evidence for i before j, less that for j before i."""
        self.leads[family, name] = np.nan_to_num(evidence * 1.0) - np.nan_to_num(evidence.T * 1.0)


def gaps(values: Matrix) -> Matrix:
    """[i, j] is j's value less i's."""
    return np.asarray(values[np.newaxis] - values[:, np.newaxis])


def weighted_mean(weights: Matrix, values: Matrix) -> Matrix:
    """For each row of weights, over the values that are known; NaN where none has weight."""
    known = ~np.isnan(values)
    totals = weights @ known
    return np.asarray(weights @ np.nan_to_num(values) / np.where(totals > 1e-12, totals, np.nan))
