"""Keeping apart the sentence ids of two readings of one input.

The ids that sentorder gives out are s1, s2 and so on. Where an option puts other sentences
behind them, they get a tag, so that an order made for one reading fits no other.
"""

import re
from collections.abc import Collection
from dataclasses import replace

from sentorder.topic import Corpus, Topic, digest

_GIVEN_OUT = re.compile(r"s[0-9]+(-[0-9a-f]{4})?")


def texts_by_id(topic: Topic) -> dict[str, str]:
    return {sentence.id: sentence.text for sentence in topic.sentences}


def tagged(corpus: Corpus, names: Collection[str]) -> Corpus:
    """In the named topics s3 becomes, say, s3-4f2a. The tag stands for all the topic's texts."""
    topics, references = [], dict(corpus.references)
    for topic in corpus.topics:
        tag = f"-{digest(texts_by_id(topic))[:4]}" if topic.id in names else ""
        sentences = tuple(replace(each, id=each.id + tag) for each in topic.sentences)
        topics.append(replace(topic, sentences=sentences))
        references[topic.id] = tuple(
            replace(each, order=tuple(name + tag for name in each.order))
            for each in references[topic.id]
        )
    return replace(corpus, topics=tuple(topics), references=references)


def of_another_reading(order: Collection[str], ids: Collection[str]) -> bool:
    if not order or not all(map(_GIVEN_OUT.fullmatch, (*order, *ids))):
        return False
    theirs, ours = ({name.partition("-")[2] for name in names} for names in (order, ids))
    return theirs.isdisjoint(ours)
