import copy
import gzip
import json
import random
from datetime import date, datetime

import pytest

import sentorder
from sentorder.errors import InputError
from sentorder.formats.io import archives
from sentorder.formats.readers.topic_json import topic_from_json, topic_to_json
from sentorder.topic import Reference
from tests.formats.reading import parse_corpus, parsed, worded

TOPIC = {
    "id": "pier",
    "title": "Café pier",
    "documents": [
        {"id": "A", "date": "2031-03-02", "sentences": ["A gale struck.", "The pier shut."]},
        {"id": "B", "date": None, "text": "Repairs began. Anglers came back."},
    ],
    "sentences": [
        {"id": "s1", "text": "The pier shut.", "document": "A", "index": 1},
        {"id": "s2", "text": "Anglers have returned."},
    ],
    "references": [{"by": "r1", "order": ["s1", "s2"]}],
}
LINE = json.dumps(TOPIC, ensure_ascii=False)


def parse(*topics):
    return parse_corpus("\n".join(map(json.dumps, topics)).encode(), "in.jsonl")


def changed(path, value):
    topic = copy.deepcopy(TOPIC)
    *way, last = [int(part) if part.isdigit() else part for part in path.split(".")]
    target = topic
    for part in way:
        target = target[part]
    target[last] = value
    return topic


def test_a_topic_is_read_whole():
    corpus = parse(TOPIC)
    (topic,) = corpus.topics
    assert (topic.id, topic.group, topic.language) == ("pier", "pier", "en")
    assert [d.date for d in topic.documents] == [date(2031, 3, 2), None]
    assert topic.documents[1].sentences == ("Repairs began.", "Anglers came back.")
    assert corpus.references == {"pier": (Reference("r1", ("s1", "s2")),)}
    assert topic_from_json(topic_to_json(topic)) == topic


@pytest.mark.parametrize(
    "data",
    [
        gzip.compress(LINE.encode()),
        LINE.encode("utf-8-sig"),
        LINE.encode("cp1252"),
        json.dumps(changed("documents.0.date", "March 2, 2031")).encode(),
        LINE.encode("utf-16"),
        LINE.encode("utf-32"),
        f"\r\n\r\n{LINE}\r\n\r\n".encode(),
        json.dumps(TOPIC, indent=2).encode(),
        json.dumps([TOPIC], indent=2).encode(),
        json.dumps(changed("sentences.0.index", 1.0)).encode(),
        json.dumps(changed("sentences.0.index", "1")).encode(),
        json.dumps({**TOPIC, "url": "x", "note": 1, "group": None}).encode(),
    ],
)
def test_other_ways_to_save_it_give_the_same(data):
    assert parse_corpus(data, "in.json") == parse(TOPIC)


@pytest.mark.filterwarnings("ignore:.*no language is given")
def test_only_sentences_are_required(tmp_path):
    path = tmp_path / "mine.json"
    path.write_text('{"sentences": ["One.", {"text": "Two\u2028lines."}]}', encoding="utf-8")
    (topic,) = sentorder.load(path)
    assert (topic.id, topic.sentence_ids) == ("mine", ("s1", "s2"))
    assert sentorder.load_references(path) == {"mine": []}


def test_ids_stay_strings():
    ids = ["007", 7, 8.0, "NA"]
    (topic,) = parse({"sentences": [{"id": i, "text": "Same."} for i in ids]}).topics
    assert topic.sentence_ids == ("007", "7", "8", "NA")


def test_a_date_may_carry_a_time():
    (topic,) = parse(changed("documents.0.date", "2031-03-02T14:30")).topics
    assert topic.documents[0].date == datetime(2031, 3, 2, 14, 30)


@pytest.mark.parametrize(
    ("path", "value", "says"),
    [
        ("sentences", [], "(?s:.*)no sentences"),
        ("sentences", "Text.", "sentences must be a list"),
        ("sentences", ["x"] * 501, "more than 500"),
        ("sentences.1.id", "s1", "more than one sentence has the id 's1'"),
        ("sentences.1.text", " ", "'s2' has no text"),
        ("sentences.1.text", None, r"sentences\[1\].text is missing"),
        ("sentences.1.text", "\ud800", r"sentences\[1\].text .*character"),
        ("sentences.1.index", 0, "an index but no document"),
        ("sentences.1.Document", "A", "did you mean 'document'"),
        ("sentences.0.index", 2, "stands at index 1.*count from 0"),
        ("sentences.0.index", 0, "stands at index 1"),
        ("sentences.0.index", -1, "count from 0"),
        ("sentences.0.index", 1.5, "whole number"),
        ("sentences.0.index", True, "whole number"),
        ("sentences.0.document", "Z", "names the document 'Z'"),
        ("documents.1.id", "A", "more than one document"),
        ("documents.0.date", "03/04/2031", r"documents\[0\]: the date '03/04/2031' could be"),
        ("documents.0.date", "2031-02-30", "not a day in the calendar"),
        ("documents.0.text", "Both.", "keep one"),
        ("lang", "de", "did you mean 'language'"),
        ("documents.0.sentences", ["the pier shut ", "Gale."], "stands at index 0"),
        ("language", "English", "not a language code"),
        ("references.0.order", ["s1"], "by 'r1' leaves out 's2'"),
        ("references.0.order", ["s1", "s2", "s1"], "repeats 's1'"),
        ("references.0.order", ["s1", "s2", "s9"], "unknown 's9'"),
        ("references", TOPIC["references"] * 2, "more than one reference is by 'r1'"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(path, value, says):
    with pytest.raises(InputError, match=f"^in.jsonl, line 2.*{says}"):
        parse({"sentences": ["Fine."]}, changed(path, value))


@pytest.mark.parametrize(
    ("data", "says"),
    [
        (b"", "holds no topics"),
        (b"topic,text\n1,Hello", "line 1, column 1: not valid JSON"),
        (f"{LINE}\n{LINE.replace('gale', 'storm')}".encode(), "line 2.*line 1 has a different"),
        (f"{LINE}\n".encode() + b"\xe9", "line 2"),
        (gzip.compress(LINE.encode())[:-9], "damaged or cut short"),
        (b'{"sentences": ["a"], "sentences": ["b"]}', "'sentences' is given twice"),
        (b'{"sentences": ["a"], "refrences": []}', "did you mean 'references'"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[1]", "item 1.*must be an object"),
    ],
    ids=range(9),
)
def test_a_broken_file_is_refused(data, says):
    with pytest.raises(InputError, match=f"^in.jsonl.*{says}"):
        parse_corpus(data, "in.jsonl")


def test_every_faulty_line_is_listed_at_once():
    data = f'{{"sentences": [\n{LINE}\n{{"id": "x"}}'.encode()
    with pytest.raises(InputError) as refusal:
        parse_corpus(data, "in.jsonl")
    first, second = str(refusal.value).splitlines()
    assert "starts on line 1" in first
    assert second == "in.jsonl, line 3: the topic has neither 'sentences' nor 'documents'"


def test_a_file_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(archives, "MOST_BYTES", 2**20)
    with pytest.raises(InputError, match="more than 1 MiB"):
        parse_corpus(gzip.compress(b" " * 2**21), "big.jsonl.gz")


def test_files_may_not_contradict_each_other():
    other = json.dumps(changed("title", "Another")).encode()

    def read(second):
        return parsed({"a": LINE, "b": second}).reading().checked()

    assert read(LINE.encode()) == parse(TOPIC)
    with pytest.raises(InputError, match=r"^b, line 1 .*: a, line 1 has a different topic"):
        read(other)


def test_damage_gives_topics_that_can_be_ordered_or_our_own_error():
    rng, refused = random.Random(0), 0
    for _ in range(1000):
        data = bytearray(LINE.encode())
        start = rng.randrange(len(data))
        data[start : start + rng.randrange(4)] = rng.choice(
            [b"", b"null", b'"', b"[", b"7", b"\xff"]
        )
        try:
            (topic,) = parse_corpus(bytes(data), "in.jsonl").topics
        except InputError:
            refused += 1
        else:
            assert sorted(sentorder.order(topic, "topical").ids) == sorted(topic.sentence_ids)
    assert 0 < refused < 1000


ARTICLE = {"id": "same", "title": "Gale", "text": "A gale hit. It shut.", "time": 1930348800000}


@pytest.mark.parametrize(
    "topic",
    [
        {"articles": [ARTICLE] * 2, "summary": "Wind blew. It shut.", "reference_urls": []},
        {"documents": [ARTICLE], "summary": {"text": "Wind blew. It shut."}},
        {"documents": [ARTICLE], "summary": ["Wind blew", "It shut."]},
        {"documents": [{"text": ARTICLE["text"], "date": 1930348800000.0}], "summary": "Wind. Up."},
    ],
)
def test_a_summary_is_the_extract(topic):
    (found,) = parse(topic).topics
    assert (len(found.sentences), found.sentences[0].text[:4]) == (2, "Wind")
    assert {(d.date, d.sentences) for d in found.documents} == {
        (date(2031, 3, 4), ("A gale hit.", "It shut."))
    }


def test_a_summary_beside_sentences_is_a_key_of_ones_own():
    assert parse(TOPIC | {"summary": "Wind blew."}) == parse(TOPIC)


@pytest.mark.parametrize("sources", [{"documents": [ARTICLE]}, {"document": "A. ||||| B."}])
def test_a_summary_under_another_key_is_named(sources):
    reading = parsed({"a.json": json.dumps(sources | {"abstract": "Wind blew."})}).reading()
    assert "a.json: 'summary' has no text, and 'abstract' went unread" in worded(reading).notes
