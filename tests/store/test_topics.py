from dataclasses import replace

import pytest

from sentorder.errors import InputError
from sentorder.store.kinds import ORDERING
from sentorder.store.topic_import import Imported, import_topics
from sentorder.store.topics import study_corpus
from sentorder.topic import Corpus
from tests.builders import corpus_of, member, next_task, random_topic, run

TOPICS = [random_topic(seed) for seed in range(3)]
RETITLED = replace(TOPICS[0], title="New")


def add(study, corpus):
    return import_topics(study, corpus, "in.jsonl")


def test_topics_come_back_as_they_went_in_and_a_repeat_adds_nothing(study):
    assert add(study, corpus_of(TOPICS)) == Imported(added=3, references=3)
    assert add(study, corpus_of(TOPICS)) == Imported(unchanged=3)
    assert study_corpus(study) == corpus_of(TOPICS)


def test_a_topic_that_nobody_has_seen_can_be_mended(study):
    add(study, Corpus((TOPICS[0],)))
    assert add(study, Corpus((RETITLED,))) == Imported(replaced=1)
    assert study_corpus(study).topics == (RETITLED,)


@pytest.mark.parametrize(
    "use",
    [
        lambda study: add(study, corpus_of(TOPICS[:1])),
        lambda study: run(study, "random"),
        lambda study: next_task(study, member(study, "Ann", "annotator"), ORDERING),
    ],
)
def test_a_topic_in_use_cannot_change_and_the_whole_import_is_undone(study, use):
    add(study, Corpus((TOPICS[0],)))
    use(study)
    before = study_corpus(study)
    with pytest.raises(InputError, match=r"in.jsonl, topic 't0': .*cannot change"):
        add(study, corpus_of([TOPICS[1], RETITLED]))
    assert study_corpus(study) == before


def test_a_file_cannot_overrule_a_reference(study):
    add(study, corpus_of(TOPICS))
    with pytest.raises(InputError, match="has a different reference by 'r1'"):
        add(study, corpus_of(TOPICS, reverse=True))


def test_a_file_cannot_answer_for_an_invited_person(study):
    member(study, "r1", "annotator")
    with pytest.raises(InputError, match="has someone else called 'r1'"):
        add(study, corpus_of(TOPICS))
