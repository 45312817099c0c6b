"""Reading topics from files."""

import os
import warnings
from pathlib import Path
from typing import Any, get_args

from pydantic import TypeAdapter, ValidationError

from sentorder.errors import InputError
from sentorder.formats.assembly import Reading
from sentorder.formats.dispatch import take_files, take_paths
from sentorder.formats.drafts import Choices, File
from sentorder.origins import Origins
from sentorder.topic import Corpus, Topic
from sentorder.wording import listed


def parse_corpus(data: bytes, name: str) -> Corpus:
    """The topics and references in a file's bytes. `name` is what messages call the file."""
    return take_files([File(name, data)], Choices()).reading().sound()


def read_corpus(path: str | os.PathLike[str]) -> Corpus:
    return take_paths([Path(path)], Choices()).reading().sound()


def require_references(corpus: Corpus, name: str) -> Corpus:
    if not any(corpus.references.values()):
        raise InputError(f"{name}: no topic has 'references', so there is nothing to go by")
    return corpus


def load(path: str | os.PathLike[str], **options: Any) -> list[Topic]:
    """The topics in a file or a folder, without their references.

    The options are those of the commands, such as `extract=8` or `dates="dmy"`. What had to be
    assumed comes as a warning. A topic without an extract has no sentences.
    """
    return list(_loaded(path, options).corpus.topics)


def load_references(
    path: str | os.PathLike[str], *, origin: Origins = "human", **options: Any
) -> dict[str, list[tuple[str, ...]]]:
    """Each topic's reference orders, as sentence ids, by topic id.

    Where both people and models gave some, `origin` says whose: "human", "model" or "all".
    """
    if origin not in get_args(Origins):
        raise InputError(f"origin: is {origin!r}; choose from {listed(get_args(Origins))}")
    whole = _loaded(path, options).corpus
    for remark in whole.mix(origin).remarks("reference"):
        warnings.warn(f"{path}: {remark}", stacklevel=2)
    corpus = whole.unpooled(origin)
    return {topic.id: corpus.reference_orders(topic) for topic in corpus.topics}


def _loaded(path: str | os.PathLike[str], options: dict[str, Any]) -> Reading:
    try:
        choices = TypeAdapter(Choices).validate_python(vars(Choices(**options)))
    except ValidationError as error:
        raise InputError.listing([f"{e['loc'][0]}: {e['msg']}" for e in error.errors()]) from None
    reading = take_paths([Path(path)], choices).reading()
    reading.sound(with_extracts=False)
    for note in reading.notes:
        warnings.warn(note, stacklevel=3)
    return reading
