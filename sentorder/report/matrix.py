"""Ratings as the matrix that the statistics take."""

import numpy as np

from sentorder.stats.agreement import Ratings
from sentorder.stats.sample import Sample


def score_matrix(sample: Sample) -> Ratings:
    ratings = np.full((len(sample.topic), sample.judge.max() + 1), np.nan)
    ratings[sample.text, sample.judge] = sample.score
    return ratings
