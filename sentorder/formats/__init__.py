"""Reading topics from files."""

import os
from pathlib import Path

from sentorder.formats.files import decode, read_bytes
from sentorder.formats.topic_json import parse_topics
from sentorder.topic import Corpus, Topic


def parse_corpus(data: bytes, name: str) -> Corpus:
    """The topics and references in a file's bytes. `name` is what messages call the file."""
    return parse_topics(decode(data, name), name)


def read_corpus(path: str | os.PathLike[str]) -> Corpus:
    return parse_corpus(read_bytes(Path(path)), os.fspath(path))


def load(path: str | os.PathLike[str]) -> list[Topic]:
    """The topics in a file, without their references."""
    return list(read_corpus(path).topics)


def load_references(path: str | os.PathLike[str]) -> dict[str, list[tuple[str, ...]]]:
    """Each topic's reference orders, as sentence ids, by topic id."""
    corpus = read_corpus(path)
    return {topic.id: corpus.reference_orders(topic) for topic in corpus.topics}
