"""Reading topics from files."""

import warnings
from typing import Any

from pydantic import TypeAdapter, ValidationError

from sentorder.errors import InputError
from sentorder.formats.dispatch import parse
from sentorder.formats.io.log import Choices
from sentorder.formats.sources import Given, source_name
from sentorder.origins import Origins
from sentorder.topic import Corpus, Topic
from sentorder.wording import listed


def choices_of(**options: Any) -> Choices:
    if unknown := sorted(options.keys() - (known := vars(Choices()).keys())):
        raise InputError.at(listed(unknown), f"no such option; there are {', '.join(known)}")
    try:
        return TypeAdapter(Choices).validate_python(options)
    except ValidationError as error:
        raise InputError.listing([f"{e['loc'][0]}: {e['msg']}" for e in error.errors()]) from None


def read_corpus(source: "Given | Corpus", *, with_extracts: bool = True, **options: Any) -> Corpus:
    """What had to be assumed comes as a warning."""
    if isinstance(source, Corpus):
        return source
    reading = parse(source, choices_of(**options)).reading()
    corpus = reading.checked(with_extracts=with_extracts)
    for note in reading.notes:
        warnings.warn(str(note), stacklevel=3)
    return corpus


def require_references(corpus: Corpus, name: str, advice: str = "") -> Corpus:
    if not any(corpus.references.values()):
        raise InputError.at(
            name, f"no topic has 'references', so there is nothing to go by{advice}"
        )
    return corpus


def load(path: Given, **options: Any) -> list[Topic]:
    """The topics in a file, a folder or a DataFrame, without their references.

    The options are those of the commands, such as `extract=8` or `dates="dmy"`. What had to be
    assumed comes as a warning. A topic without an extract has no sentences.
    """
    return list(read_corpus(path, with_extracts=False, **options).topics)


def load_references(
    path: Given, *, origin: Origins = "human", **options: Any
) -> dict[str, list[tuple[str, ...]]]:
    """Each topic's reference orders, as sentence ids, by topic id.

    Where both people and models gave some, `origin` says whose: "human", "model" or "all".
    """
    whole = read_corpus(path, with_extracts=False, **options)
    for remark in whole.mix(origin).remarks("reference"):
        warnings.warn(f"{source_name(path)}: {remark}", stacklevel=2)
    corpus = whole.unpooled(origin)
    return {topic.id: corpus.reference_orders(topic) for topic in corpus.topics}
