"""The results that the two papers state in numbers. Nothing here is read off a plot."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

from sentorder.orderers import HUMAN

Figures: TypeAlias = Mapping[str, Mapping[str, float]]  # by row and column


class Paper(NamedTuple):
    authors: str
    title: str
    corpus: str
    data: str


def _figures(columns: Sequence[str], rows: Mapping[str, Sequence[float]]) -> Figures:
    return {name: dict(zip(columns, row, strict=True)) for name, row in rows.items()}


BOLLEGALA = Paper(
    "Bollegala et al.",
    "A Bottom-up Approach to Sentence Ordering for Multi-document Summarization",
    "TSC-3",
    "30 extracts of Japanese news, of 15 sentences on average, with two references each",
)
MEASURES = ("spearman", "kendall", "continuity")
# Table 1 and section 4.2
ANNOTATORS = _figures(
    ("Mean", "Deviation", "Minimum", "Maximum"),
    {
        "spearman": (0.739, 0.304, -0.2, 1),
        "kendall": (0.694, 0.290, 0, 1),
        "continuity": (0.401, 0.404, 0.001, 1),
    },
)
IDENTICAL_PAIRS, PAIRS = 8, 30
# Section 4.3, on Figure 10
GRADE_SHARES: Figures = {
    "chronological": {"Perfect": 0.24, "Acceptable": 0.29, "Perfect or acceptable": 0.53},
    "agglomerative": {"Perfect": 0.27, "Acceptable": 0.37, "Perfect or acceptable": 0.64},
    HUMAN: {"Perfect": 0.77},
}
JUDGES_W = 0.873
# Table 2 and section 4.6
FIRST_SCORES = _figures(
    MEASURES,
    {
        "random": (-0.127, -0.069, 0.011),
        "topical": (0.414, 0.400, 0.197),
        "precedence": (0.415, 0.428, 0.293),
        "succession": (0.473, 0.476, 0.291),
        "chronological": (0.583, 0.587, 0.356),
        "agglomerative": (0.603, 0.612, 0.459),
    },
)
ANOVA_P_BELOW = 0.01
# Section 4.7, on Figures 15 to 17
CORRELATIONS = {"kendall": 0.8501, "spearman": 0.7889, "continuity": 0.7643}
# Table 3, whose brackets are these less the row of Table 2
WITHOUT_CRITERION = _figures(
    MEASURES,
    {
        "chronology": (0.398, 0.363, 0.076),
        "topical": (0.532, 0.517, 0.295),
        "precedence": (0.520, 0.502, 0.311),
        "succession": (0.524, 0.507, 0.294),
    },
)

LI = Paper(
    "Li et al.",
    "Using Context Inference to Improve Sentence Ordering for Multi-document Summarization",
    "DUC 2004",
    "four summaries of each of 50 sets of English news, every sentence mapped to its nearest "
    "source sentence, with the summary's order as the one reference",
)
# Section 5.2, on Figure 3
DEVELOPMENT_CORPUS = "DUC 2002"
BEST_SETTING = {"θ": 0.3, "w": 0.6}
# Table 2
SECOND_TAU = {
    "random": -0.007,
    "majority": 0.143,
    "probabilistic": 0.144,
    "feature-adjacency": 0.316,
    "cluster-adjacency": 0.415,
    "context": 0.424,
    "context-wordnet": 0.432,
}
# Table 3
NEXT_SENTENCE = _figures(
    ("2nd after a right 1st", "3rd after a right 2nd"),
    {
        "majority": (0.244, 0.10),
        "probabilistic": (0.250, 0.25),
        "feature-adjacency": (0.318, 0.50),
        "cluster-adjacency": (0.562, 0.616),
        "context": (0.625, 0.642),
        "context-wordnet": (0.632, 0.654),
    },
)
# Table 4
OPENINGS = _figures(
    ("First sentence right", "Positive", "Negative"),
    {
        "random": (0.140, 0.484, 0.446),
        "majority": (0.216, 0.618, 0.318),
        "probabilistic": (0.408, 0.625, 0.295),
        "feature-adjacency": (0.595, 0.715, 0.190),
        "cluster-adjacency": (0.655, 0.810, 0.155),
        "context": (0.595, 0.845, 0.105),
        "context-wordnet": (0.595, 0.848, 0.101),
    },
)
# Section 5.2, which does not say with which similarity
FIRST_GIVEN_TAU = 0.562
