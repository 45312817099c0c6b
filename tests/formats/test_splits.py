"""Doubtful splits in the preview, and the splits that a study already has."""

import json

import pytest

from sentorder.errors import InputError
from sentorder.formats.corrections import Corrections, document_key
from sentorder.formats.extraction import summary_sentences
from sentorder.report.preview import preview
from sentorder.store.topic_import import Imported, import_topics
from sentorder.store.topics import study_corpus
from tests.formats.reading import parse_corpus, parsed

FIRE = "The fire began at 3 a.m. Police closed the road. They wrote to the U.S. Army about it."


def doubts(reading):
    return preview(reading.corpus.topics, reading.drafts).doubts


def test_the_preview_points_to_each_guess_until_it_is_mended():
    taken = parsed({"fire/post.txt": FIRE, "fire/summary.txt": "It shut.Crews came."})
    summary, split, joined = doubts(taken.reading())
    assert summary == ("fire", "the summary", "…It shut. ¦ Crews came.…", "two sentences")
    assert split[1:3] == ("post", "…The fire began at 3 a.m. ¦ Police closed the road.…")
    assert joined[2:] == ("…They wrote to the U.S. ¦ Army about it.…", "one sentence")
    key = document_key(taken.reading().drafts["fire"].documents[0])
    mended = Corrections(splits={key: (FIRE[:48], FIRE[49:])})
    assert doubts(mended.reading(taken)) == [summary, joined]


def test_the_preview_shows_html_as_it_was_read():
    def reading(text):
        topic = {"documents": [{"text": f"{text} It rained."}], "summary": text}
        return parsed({"t.json": json.dumps(topic)}).reading()

    marked = reading(f"<p>{FIRE.replace('Police', '<b>Police</b>')}</p>")
    assert doubts(marked) == doubts(reading(FIRE)) != []
    assert list(summary_sentences(marked.drafts["t"], "en")) == [FIRE[:24], FIRE[25:48], FIRE[49:]]


def test_sentences_that_come_split_are_not_doubted():
    topic = {"documents": [{"sentences": [FIRE]}], "sentences": [FIRE, "It rained."]}
    assert doubts(parsed({"t.json": json.dumps(topic)}).reading()) == []


def test_a_topic_in_use_keeps_its_splits_when_its_text_is_imported_again(study):
    def corpus(**document):
        topic = {"id": "fire", "documents": [document], "sentences": [FIRE, "It rained."]}
        topic["references"] = [{"by": "Ann", "order": ["s2", "s1"]}]
        return parse_corpus(json.dumps(topic), "t.json")

    import_topics(study, corpus(sentences=[FIRE]))
    assert import_topics(study, corpus(text=FIRE)) == Imported(kept=1)
    with pytest.raises(InputError, match="in use and so cannot change"):
        import_topics(study, corpus(text=FIRE.replace("road", "pier")))
    (topic,) = study_corpus(study).topics
    assert (topic.documents[0].sentences, topic.sentences[0].text) == ((FIRE,), FIRE)


def test_a_summary_that_splits_otherwise_leaves_the_stored_sentences_and_reference(study):
    def corpus(*summary):
        topic = json.dumps({"documents": [{"text": FIRE}], "summary": [*summary, "It rained."]})
        return parsed({"t.json": topic}, summary_is_reference=True).reading().checked()

    import_topics(study, old := corpus("He met Mr.", "Lee there."))
    done = import_topics(study, corpus("He met Mr. Lee there."))
    assert "Kept the stored splits and references of 1 topic in use." in str(done)
    assert study_corpus(study) == old
    with pytest.raises(InputError, match="in use and so cannot change"):
        import_topics(study, corpus("Lee met Mr. He there."))
