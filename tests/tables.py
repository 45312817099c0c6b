"""Made-up tables of scores, the same on every machine."""

import random

import numpy as np
import pandas as pd

from sentorder.report.analysis import table_verdicts
from sentorder.stats.sample import Sample


def scores(topics=12, judges=4, each=None, means=(0, 0.5), alike=1, seed=0):
    """Topics, groups of `alike` topics and judges each favour some systems.

    The measure `m` follows a text's quality, and `noise` does not.
    """
    rng = random.Random(seed)

    def likings(number, size):
        return [[rng.gauss(0, size) for _ in means] for _ in range(number)]

    of_topic, of_judge = likings(topics, 0.7), likings(judges, 0.6)
    of_group = likings(topics, 0.7 * (alike > 1))
    rows = []
    for topic in range(topics):
        for system, mean in enumerate(means):
            quality = mean + of_topic[topic][system] + of_group[topic // alike][system]
            about = (f"t{topic:03}", f"g{topic // alike:03}", "ABCDEFGH"[system])
            measures = (round(quality + rng.gauss(0, 0.5), 1), round(rng.random(), 2))
            for judge in (
                (topic + step**2) % judges if each else step for step in range(each or judges)
            ):
                score = round(quality + of_judge[judge][system] + rng.gauss(0, 0.6), 1)
                rows.append((*about, f"j{judge:02}", score, *measures))
    return pd.DataFrame(rows, columns=["topic", "group", "system", "judge", "score", "m", "noise"])


def verdicts_of(table):
    text = table["text"] if "text" in table else table["topic"] + table["system"]
    return table_verdicts(table.assign(text=text), measures=table[["m", "noise"]])


def sample_of(matrix):
    """From items by judges, with NaN where there is no rating."""
    matrix = np.array(matrix, float)
    text, judge = np.nonzero(~np.isnan(matrix))
    return Sample(text, judge, matrix[text, judge], np.arange(len(matrix)), np.arange(len(matrix)))
