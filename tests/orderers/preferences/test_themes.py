import numpy as np
import pytest

from sentorder.errors import InputError
from sentorder.orderers.preferences.themes import Themes, relatedness
from sentorder.orderers.preferences.topical_segments import (
    deep_valleys,
    gap_cohesion,
    segment_starts,
)
from sentorder.text.analysis import Analysis, Place
from tests.builders import document, extract, random_topic

A, B, C = "River flood bridge.", "River harbour wagon.", "Museum castle letter."
OTHER_RIVER, OTHER_MUSEUM = "River farm tunnel.", "Museum garden island."

# After Figure 6: C is reported between A and B, but only A and B share a segment.
FIGURE_6 = extract(
    [
        document("X", "2031-03-01", A, OTHER_RIVER, OTHER_MUSEUM, C),
        document("Y", "2031-03-02", A, B, C, OTHER_MUSEUM),
        document("Z", "2031-03-03", C, OTHER_MUSEUM, B, A),
    ],
    "Z0", "Z2", "Z3",
)  # fmt: skip


def test_figure_6_keeps_related_themes_together():
    ordering = Themes().order(Analysis(FIGURE_6))
    assert ordering.sentences == (A, B, C)
    assert [step.values["block"] for step in ordering.steps] == [1, 1, 2]
    assert [step.values["highest relatedness"] for step in ordering.steps] == [1, 1, 0]
    assert "first reported in Y (2031-03-02), line 2" in ordering.steps[1].reason


def test_figure_6_without_blocks_is_by_first_report():
    assert Themes(relatedness=1).order(Analysis(FIGURE_6)).sentences == (A, C, B)


def test_relatedness_is_the_share_of_pairs_in_one_segment():
    a = [Place(0, 0), Place(0, 3), Place(1, 0)]
    b = [Place(0, 1), Place(1, 2), Place(2, 0)]
    c = [Place(3, 0)]
    # A and B make three pairs within a text; only lines 3 and 1 of text 0 are cut apart.
    ratios = relatedness([a, b, c], [[3], [], [], []])
    assert ratios == pytest.approx(np.array([[0, 2 / 3, 0], [2 / 3, 0, 0], [0, 0, 0]]))


def test_blocks_are_transitive():
    topic = extract(
        [
            document("W", "2031-03-01", "Rain."),
            document("X", "2031-03-02", "Votes."),
            document("Y", "2031-03-03", "Rain.", "Roads."),
            document("Z", "2031-03-04", "Roads.", "Crews."),
        ],
        "W0", "X0", "Y1", "Z1",
    )  # fmt: skip
    assert Themes().order(Analysis(topic)).ids == ("W0", "Y1", "Z1", "X0")


def test_undated_themes_come_last_with_a_note():
    topic = extract([document("X", None, A), document("Y", "2031-03-02", C)], "X0", "Y0")
    ordering = Themes().order(Analysis(topic))
    assert ordering.ids == ("Y0", "X0")
    assert ordering.notes == ("Documents without a date are put last, in random order.",)


def test_documents_are_cut_where_the_words_change():
    assert segment_starts(Analysis(FIGURE_6), 3) == [[2], [2], [2]]


def test_shallow_valleys_do_not_cut():
    # Depths 1.4, 0.2 and 1.2: the mean is 0.933, the deviation 0.525, so the least is 0.671.
    assert deep_valleys(np.array([0.8, 0.1, 0.8, 0.7, 0.8, 0.2, 0.8])) == [1, 5]
    assert deep_valleys(np.zeros(5)) == deep_valleys(np.zeros(0)) == []


@pytest.mark.parametrize("window", [1, 3, 1000])
def test_cohesion_is_that_of_a_plain_loop(window):
    analysis = Analysis(random_topic(0))
    expected = []
    for text in np.split(analysis.vectors("tfidf").toarray()[len(analysis) :], 3):
        expected.append(0)
        for line in range(1, len(text)):
            a, b = text[max(0, line - window) : line].sum(0), text[line : line + window].sum(0)
            expected.append(a @ b / np.linalg.norm(a) / np.linalg.norm(b))
    assert gap_cohesion(analysis, window) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("setting", "value"), [("theme_similarity", 0), ("relatedness", 1.5), ("segment_window", 0)]
)
def test_senseless_settings_are_refused(setting, value):
    with pytest.raises(InputError, match=setting):
        Themes(**{setting: value})
