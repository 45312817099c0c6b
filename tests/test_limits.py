"""What is too large, or cannot be a name, is refused at every way in."""

import json

import pytest

import sentorder
from sentorder.errors import CannotOrder, InputError
from sentorder.formats.io.files import File
from sentorder.formats.readers.pasted import pasted_topic
from sentorder.questions import question_of
from sentorder.store.bundle import import_bundle, make_bundle
from sentorder.store.db.database import Database
from sentorder.store.people.accounts import person_from_file
from sentorder.store.topic_import import import_topics
from sentorder.store.topics import study_corpus
from sentorder.text.analysis import Analysis
from tests.builders import bare, corpus_of, document, extract

LONG = "Rain " * 2001


def loaded(**given):
    topic = {"language": "en", "sentences": ["It rains.", "It stops."]} | given
    return sentorder.load(File("t.json", json.dumps(topic).encode()))


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ({"documents": [{"sentences": [LONG] * 500}]}, "5,002,500 characters; at most 5,000,000"),
        ({"documents": [{"sentences": [LONG * 10]}]}, "100,050 characters; at most 100,000"),
        ({"sentences": [LONG, "Sun."]}, "'Rain Rain .* has 10,005 characters; at most 10,000"),
        ({"sentences": [LONG[:1000]] * 251}, "251,000 characters; at most 250,000"),
        ({"title": LONG}, "title has 10,005"),
        ({"id": LONG}, "at most 500 fit a name"),
        ({"id": "a\nb"}, r"'a\\nb' holds U\+000A"),
        ({"group": "a\tb"}, r"U\+0009"),
        ({"documents": [{"id": "\x1b[2J"}]}, r"U\+001B"),
        ({"sentences": [{"id": "a\u2028b", "text": "Rain."}]}, r"U\+2028"),
        ({"references": [{"by": "A\rB", "order": ["s1", "s2"]}]}, r"U\+000D"),
    ],
)
def test_a_file_is_refused_in_few_words(given, says):
    with pytest.raises(InputError, match=says) as refusal:
        loaded(**given)
    assert len(str(refusal.value)) < 700


def test_a_name_may_hold_the_joiners_that_persian_and_emoji_need():
    assert loaded(id="می\u200cرود")[0].id == "می\u200cرود"


@pytest.mark.parametrize(
    "way_in",
    [
        lambda: sentorder.order([LONG, "Sun."]),
        lambda: sentorder.order(bare(LONG, "Sun.")),
        lambda: pasted_topic(f"{LONG}\nSun.", language="en"),
    ],
)
def test_an_endless_sentence_is_refused_without_a_file_too(way_in):
    with pytest.raises(InputError, match="at most 10,000 fit"):
        way_in()


def test_people_and_levels_have_printable_names(tmp_path):
    with pytest.raises(InputError, match=r"U\+0001"):
        question_of("Good?", ["no", "ye\x01s"])
    with (
        Database(tmp_path / "s.db", create=True) as db,
        pytest.raises(InputError, match=r"U\+001B"),
        db.writing() as connection,
    ):
        person_from_file(connection, "\x1b[2J", by_model=False)


def test_a_study_keeps_what_an_earlier_version_let_in(tmp_path):
    topic = bare(LONG, "Sun.", id="a\nb")
    with (
        Database(tmp_path / "old.db", create=True) as old,
        Database(tmp_path / "new.db", create=True) as new,
    ):
        import_topics(old, corpus_of([topic]))
        import_bundle(new, "bundle", make_bundle(old, anonymous=False))
        assert [Analysis(each).topic for each in study_corpus(new).topics] == [topic]


@pytest.mark.parametrize("method", ["probabilistic", "experts", "feature-adjacency"])
def test_methods_that_pair_words_refuse_sources_that_were_never_split(method):
    page = " ".join(f"w{n}" for n in range(1000))
    topic = extract([document("A", None, *[page] * 32)], "A0", "A1")
    with pytest.raises(CannotOrder, match="shorter source sentences"):
        sentorder.order(topic, method)
