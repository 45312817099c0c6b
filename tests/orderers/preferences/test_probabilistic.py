from collections import Counter
from itertools import pairwise, product
from statistics import geometric_mean

import numpy as np
import pytest
from scipy import sparse

from sentorder.demo import demo_corpus
from sentorder.orderers.preferences import probabilistic
from sentorder.orderers.preferences.probabilistic import Probabilistic
from sentorder.orderers.preferences.word_transitions import (
    Transitions,
    back_off,
    katz_discounts,
    transitions,
)
from sentorder.text.analysis import Analysis
from tests.builders import bare, document, extract, numbered, random_topic

# The shape of Figure 1: sentences of four, three and two features.
FIGURE_1 = extract(
    [document("A", None, "River flood bridge storm.", "Crew road wagon.", "School market.")],
    "A0", "A1", "A2",
)  # fmt: skip


def test_figure_1():
    analysis, numbers = numbered(FIGURE_1)
    s1, s2, s3 = numbers("A0 A1 A2")
    model = transitions(analysis)
    # Formula 5 gives each pair 1/2. All counts are 1, so half of each is held back.
    assert model.following[s2, s3] == pytest.approx(1 / 4)
    assert model.following[s1, s2] == pytest.approx(1 / 6)
    assert model.start[s1] == pytest.approx(1 / 8)
    # Each of the 9 words alone has 2/20, so an unseen one gets 1/2 * (2/20) / (1 - 4/20).
    assert model.following[s2, s1] == pytest.approx(1 / 16)
    ordering = Probabilistic().order(analysis)
    assert ordering.ids == ("A0", "A1", "A2")
    assert ordering.notes == (model.caveat,)


def test_the_search_of_figure_2(monkeypatch):
    following = np.array([[0, 0.5, 0.5], [0.006, 0, 0.02], [0.5, 0.5, 0]])
    model = Transitions(np.ones(3), np.array([0.2, 0.3, 0.05]), following, "")
    monkeypatch.setattr(probabilistic, "transitions", lambda analysis: model)
    analysis = Analysis(FIGURE_1)
    rng = np.random.default_rng(0)
    found = Probabilistic().arrange(analysis, rng)
    assert found.order == [1, 2, 0]
    assert [s.values["probability per word pair"] for s in found.steps] == [0.3, 0.02, 0.5]
    assert Probabilistic().extend(analysis, rng, (2, 0)).order == [2, 0, 1]


def test_katz_discounts():
    # With k = 2: 3 * 10 / 100 = 0.3; d1 = (2 * 30/100 - 0.3) / 0.7; d2 = (3 * 10/60 - 0.3) / 0.7.
    # A k of 3 would leave a count of 3 nothing, as no pair has 4.
    assert katz_discounts(np.repeat([1.0, 2, 3], [100, 30, 10])) == pytest.approx([3 / 7, 2 / 7])
    assert katz_discounts(np.ones(4)) is None


def test_every_word_s_successors_sum_to_one_and_none_is_impossible():
    counts = sparse.csr_array(np.array([[1.0, 2, 0], [9, 0, 0], [0, 0, 0]]))
    model = back_off(counts, np.array([0.4, 0.7]), np.array([0.5, 0.3, 0.2]))
    table = np.where(counts.toarray(), model.seen.toarray(), np.outer(model.weights, model.alone))
    expected = [[0.4 / 3, 1.4 / 3, 1.2 / 3], [0.9, 0.06, 0.04], [0.5, 0.3, 0.2]]
    assert table == pytest.approx(np.array(expected))


def literal_model(analysis):
    """P(sentence | sentence) with dictionaries and loops."""
    bags = [set(words) or {"EMPTY"} for words in analysis.source_words]
    pairs = Counter()
    for number in range(len(analysis.documents)):
        for before, after in pairwise(
            [{"START"}, *(bags[n] for n in analysis.source_span(number))]
        ):
            pairs.update(product(before, after))
    alone = Counter({"START", "EMPTY"}.union(*analysis.words, *bags))
    alone.update(word for bag in bags for word in bag)
    discounts = katz_discounts(np.array(list(pairs.values()), dtype=float))

    def kept(count):
        if discounts is None:
            return count - 0.5
        return count * discounts[count - 1] if count <= len(discounts) else count

    rows = {a: {} for a in alone}
    for (a, b), count in pairs.items():
        rows[a][b] = count

    def word(a, b):
        total, used = sum(rows[a].values()), sum(map(kept, rows[a].values()))
        total += used == total
        if b in rows[a]:
            return kept(rows[a][b]) / total
        return (1 - used / total) * alone[b] / (alone.total() - sum(alone[w] for w in rows[a]))

    return lambda before, after: geometric_mean(word(a, b) for a, b in product(before, after))


@pytest.mark.parametrize(
    "topic",
    [
        random_topic(1),
        demo_corpus().topics[0],
        bare("It is.", "Unheard river.", "Crew road.", documents=FIGURE_1.documents),
    ],
)
def test_the_table_is_that_of_plain_loops(topic):
    analysis = Analysis(topic)
    probability, model = literal_model(analysis), transitions(analysis)
    bags = [set(words) or {"EMPTY"} for words in analysis.words[:4]]
    assert model.start[:4] == pytest.approx([probability({"START"}, bag) for bag in bags])
    expected = [[probability(a, b) for b in bags] for a in bags]
    assert model.following[:4, :4] == pytest.approx(np.array(expected))
