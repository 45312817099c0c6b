"""Reading topics from files."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path

from sentorder.errors import InputError
from sentorder.formats.files import decode, read_bytes
from sentorder.formats.topic_json import parse_topics
from sentorder.topic import Corpus, Topic


def parse_corpus(data: bytes, name: str) -> Corpus:
    """The topics and references in a file's bytes. `name` is what messages call the file."""
    return parse_topics(decode(data, name), name)


def parse_corpora(files: Iterable[tuple[str, bytes]]) -> dict[str, Corpus]:
    """Several (name, bytes) files by name, or one error with the problems of them all."""
    corpora: dict[str, Corpus] = {}
    problems = []
    for number, (name, data) in enumerate(files, 1):
        try:
            # Uploads from different folders can have the same name.
            corpora[f"{name} (file {number})" if name in corpora else name] = parse_corpus(
                data, name
            )
        except InputError as error:
            problems.append(str(error))
    if problems := problems + _contradictions(corpora):
        raise InputError.listing(problems)
    return corpora


def read_corpus(path: str | os.PathLike[str]) -> Corpus:
    return parse_corpus(read_bytes(Path(path)), os.fspath(path))


def require_references(corpus: Corpus, name: str) -> Corpus:
    if not any(corpus.references.values()):
        raise InputError(f"{name}: no topic has 'references', so there is nothing to go by")
    return corpus


def load(path: str | os.PathLike[str]) -> list[Topic]:
    """The topics in a file, without their references."""
    return list(read_corpus(path).topics)


def load_references(path: str | os.PathLike[str]) -> dict[str, list[tuple[str, ...]]]:
    """Each topic's reference orders, as sentence ids, by topic id."""
    corpus = read_corpus(path)
    return {topic.id: corpus.reference_orders(topic) for topic in corpus.topics}


def _contradictions(files: Mapping[str, Corpus]) -> list[str]:
    """Files may repeat a topic or a reference, but not contradict each other."""
    first: dict[tuple[str, str | None], tuple[str, object]] = {}
    problems = []
    for name, corpus in files.items():
        for topic in corpus.topics:
            parts: dict[str | None, object] = {None: topic}
            parts |= {given.by: given.order for given in corpus.references.get(topic.id, ())}
            for by, value in parts.items():
                other, expected = first.setdefault((topic.id, by), (name, value))
                if value != expected:
                    what = "topic with this id" if by is None else f"reference by {by!r}"
                    problems.append(f"{name}, topic {topic.id!r}: {other} has a different {what}")
    return problems
