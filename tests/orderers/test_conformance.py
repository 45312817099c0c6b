"""What every registered method must do."""

import math
import random
from dataclasses import replace
from datetime import date

import pytest

import sentorder
from sentorder.demo import demo_corpus
from sentorder.errors import CannotOrder
from sentorder.orderers import OFFERED
from sentorder.text.analysis import Analysis
from sentorder.topic import Document, Sentence, Topic
from tests.builders import bare, document, extract, random_topic

pytestmark = pytest.mark.parametrize("method", OFFERED)

DEMO = {topic.id: topic for topic in demo_corpus().topics}


def with_documents(topic, **changes):
    return replace(topic, documents=[replace(d, **changes) for d in topic.documents])


def unplaced(topic):
    return replace(topic, sentences=[Sentence(s.id, s.text) for s in topic.sentences])


ALL_TIES = extract(
    [document(word[0], "2031-03-02", f"{word}.", f"{word}x.") for word in ("Ant", "Bee", "Cow")],
    "A0", "A1", "B0", "B1", "C0", "C1",
)  # fmt: skip
EQUAL_TEXTS = extract(
    [document("A", "2031-03-02", "Roads shut.", "Rain fell.", "Roads shut."),
     document("B", "2031-03-03", "Roads shut.")],
    "A0", "A1", "A2", "B0",
)  # fmt: skip
ORDINARY = {
    "news": DEMO["ferry-grounding"],
    "japanese": DEMO["tram-revival"],
    "written": unplaced(DEMO["cave-rescue"]),
    "word salad": random_topic(1, 12),
    "two sentences": random_topic(2, 2),
    "one day": with_documents(random_topic(3), date=date(2031, 3, 2)),
    "all ties": ALL_TIES,
    "equal texts": EQUAL_TEXTS,
}
AWKWARD = {
    "japanese": DEMO["tram-revival"],
    "one sentence": random_topic(4, 1),
    "one bare sentence": bare("Alone."),
    "no dates": with_documents(random_topic(5), date=None),
    "no documents": bare("The river rose.", "The river fell.", "Roads shut."),
    "documents without text": with_documents(random_topic(6), sentences=()),
    "only equal texts": bare(
        "Same.", "Same.", "Same.", documents=[Document("A", None, ("Same.",))]
    ),
    "no content words": bare("...", "It is.", "?", documents=[Document("A", None, ("It is.", ""))]),
    "unrelated sources": bare("Cats purr.", "Dogs bark.", documents=ALL_TIES.documents),
    "one stray sentence": bare("Ant.", "Bee.", "Dogs bark.", documents=ALL_TIES.documents),
}


@pytest.fixture(params=ORDINARY)
def topic(request, method):
    """The methods for English alone get the Japanese topic among the awkward ones."""
    english_only = method in ("context-wordnet", "neural") and request.param == "japanese"
    return DEMO["stolen-violin"] if english_only else ORDINARY[request.param]


def disguised(topic, seed):
    """The same topic under other ids and listing orders, and the way back to its own ids."""
    rng = random.Random(seed)
    sentences = rng.sample(topic.sentences, len(topic.sentences))
    documents = rng.sample(topic.documents, len(topic.documents))
    names = {d.id: f"doc{number}" for number, d in enumerate(documents)}
    renamed = Topic(
        f"other{seed}",
        [replace(s, id=f"x{n}", document=names.get(s.document)) for n, s in enumerate(sentences)],
        [replace(d, id=names[d.id]) for d in documents],
        topic.language,
    )
    return renamed, {f"x{n}": s.id for n, s in enumerate(sentences)}


def test_the_output_is_a_permutation_that_the_seed_fixes(method, topic):
    ordering = sentorder.order(topic, method, seed=3)
    assert sorted(ordering.ids) == sorted(topic.sentence_ids)
    assert list(ordering.sentences) == topic.texts(ordering.ids)
    assert sentorder.order(topic, method, seed=3) == ordering
    assert {i for step in ordering.steps for i in step.before + step.after} <= set(ordering.ids)


def test_listing_order_and_ids_change_nothing(method, topic):
    expected = sentorder.order(topic, method).ids
    for seed in range(3):
        renamed, own_ids = disguised(topic, seed)
        assert tuple(own_ids[i] for i in sentorder.order(renamed, method).ids) == expected


def test_a_given_first_sentence_stays_first(method):
    analysis = Analysis(ORDINARY["news"])
    for first in (0, 4):
        ids = OFFERED[method]().order(analysis, first=first).ids
        assert ids[0] == analysis.sentences[first].id
        assert sorted(ids) == sorted(analysis.numbers)


def test_steps_can_be_stored_and_drawn(method, topic):
    ordering = sentorder.order(topic, method)
    text = " ".join(["", *ordering.ids, ""])
    for step in ordering.steps:
        assert " ".join(["", *step.before, *step.after, ""]) in text
        assert all(math.isfinite(value) for value in step.values.values())
    assert ordering.steps or method == "random"


@pytest.mark.parametrize("case", [case for case in AWKWARD if "one " not in case[:4]])
def test_the_check_foretells_a_refusal(method, case):
    def refusal(call):
        try:
            call(Analysis(AWKWARD[case]))
        except CannotOrder as error:
            return str(error)
        return ""

    assert refusal(OFFERED[method]().check) == refusal(OFFERED[method]().order)


def test_twins_do_not_fall_back_on_listing_order(method):
    twins = [replace(EQUAL_TEXTS.sentences[0], id=f"twin{n}") for n in range(4)]
    forwards, backwards = (replace(EQUAL_TEXTS, sentences=s) for s in (twins, twins[::-1]))
    assert sentorder.order(forwards, method).ids == sentorder.order(backwards, method).ids


@pytest.mark.parametrize("case", AWKWARD)
def test_awkward_input_gives_an_order_or_says_what_is_needed(method, case):
    topic = AWKWARD[case]
    try:
        ordering = sentorder.order(topic, method)
    except CannotOrder as refusal:
        assert str(refusal).startswith(f"{method} cannot order topic {topic.id!r}: it needs ")
        assert len(topic.sentences) > 1
    else:
        assert sorted(ordering.ids) == sorted(topic.sentence_ids)
