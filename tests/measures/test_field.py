"""The field's measures against their definitions, written out slowly."""

import random
from functools import cache
from itertools import combinations, permutations
from statistics import fmean

import pandas as pd
import pytest

import sentorder
from sentorder.measures import chosen
from sentorder.measures.scoring import Scorer
from sentorder.topic import Corpus, Reference
from tests.builders import random_topic, write_corpus

NAMES = ["exact", "accuracy", "lcs", "rouge_s", "first", "last"]


@cache
def common(a, b):
    if not (a and b):
        return 0
    return 1 + common(a[1:], b[1:]) if a[0] == b[0] else max(common(a[1:], b), common(a, b[1:]))


def literal(order, references):
    pairs = {pair for reference in references for pair in combinations(reference, 2)}
    right = [any(each[at] == item for each in references) for at, item in enumerate(order)]
    return {
        "exact": float(order in references),
        "accuracy": fmean(right),
        "lcs": max(common(order, each) for each in references) / len(order),
        "rouge_s": fmean(pair in pairs for pair in combinations(order, 2)),
        "first": float(right[0]),
        "last": float(right[-1]),
    }


def expected(order, references, combine):
    if combine == "any":
        return literal(order, references)
    each = [literal(order, [one]) for one in references]
    return {name: {"mean": fmean, "best": max}[combine]([v[name] for v in each]) for name in NAMES}


def shuffled(topic, rng):
    return tuple(rng.sample(topic.sentence_ids, len(topic.sentence_ids)))


@pytest.mark.parametrize("combine", ["any", "mean", "best"])
def test_orders_of_any_length_score_as_defined(combine):
    rng, cases = random.Random(0), []
    for topic in [random_topic(size, size) for size in range(2, 12)] * 20:
        references = [shuffled(topic, rng) for _ in range(rng.randint(1, 3))]
        cases.append((topic, shuffled(topic, rng), references))
    scorer = Scorer(combine, chosen(NAMES))
    for row, (_, order, references) in zip(scorer.table(cases), cases, strict=True):
        assert scorer.by_name(row) == pytest.approx(expected(order, references, combine))


@pytest.mark.parametrize("combine", ["any", "mean", "best"])
def test_chance_is_the_mean_over_every_order(combine):
    topic, rng = random_topic(0, 5), random.Random(1)
    references = [shuffled(topic, rng), shuffled(topic, rng)]
    every = [expected(order, references, combine) for order in permutations(topic.sentence_ids)]
    found = Scorer(combine, chosen(NAMES)).chance(topic, references)
    assert found == pytest.approx(pd.DataFrame(every).mean().to_dict())


def test_chance_of_a_place_or_a_pair_stays_exact_for_long_texts():
    topic = random_topic(0, 23)
    found = Scorer(measures=chosen(NAMES)).chance(topic, [tuple(topic.sentence_ids)])
    assert [found[name] for name in ("accuracy", "first", "last")] == pytest.approx([1 / 23] * 3)
    assert found["rouge_s"] == 0.5


@pytest.mark.filterwarnings("ignore")
def test_pooling_weighs_each_sentence_or_pair_the_same(tmp_path):
    short, long = random_topic(0, 2), random_topic(1, 6)
    references = {t.id: (Reference("Ann", tuple(t.sentence_ids)),) for t in (short, long)}
    path = write_corpus(tmp_path / "t.jsonl", Corpus((short, long), references))
    orders = [" ".join(short.sentence_ids[::-1]), " ".join(long.sentence_ids)]
    given = pd.DataFrame({"topic": [short.id, long.id], "system": "mine", "order": orders})
    found = sentorder.evaluate(path, "none", orderings=given, measures=NAMES).loc["mine"]
    assert list(found[["accuracy", "lcs", "rouge_s"]]) == [0.5, 0.75, 0.5]
    pooled = found[["accuracy_pooled", "lcs_pooled", "rouge_s_pooled"]]
    assert list(pooled) == pytest.approx([6 / 8, 7 / 8, 15 / 16])
