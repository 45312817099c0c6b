"""What is ordered: topics, their source documents and, apart from them, their references."""

import datetime
import hashlib
import json
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace

from sentorder.origins import Mix, Origins
from sentorder.wording import CONTROL, listed

# These hold for what comes in. A topic that a study has already is never measured again.
MOST_SENTENCES, MOST_SOURCE_CHARACTERS, LONGEST_NAME = 500, 5_000_000, 500


@dataclass(frozen=True)
class Document:
    """A source article. `date` is a `datetime` when the time of day is known."""

    id: str
    date: datetime.date | None = None
    sentences: tuple[str, ...] = ()


@dataclass(frozen=True)
class Sentence:
    """A sentence to order. `index` counts from 0 in `document`; either may be unknown."""

    id: str
    text: str
    document: str | None = None
    index: int | None = None


@dataclass(frozen=True)
class Topic:
    """An extract and its sources. It holds no reference, so no method can see one."""

    id: str
    sentences: tuple[Sentence, ...]
    documents: tuple[Document, ...] = ()
    language: str = "en"
    group: str = ""
    title: str = ""

    def __post_init__(self) -> None:
        object.__setattr__(self, "sentences", tuple(self.sentences))
        object.__setattr__(self, "documents", tuple(self.documents))
        object.__setattr__(self, "group", self.group or self.id)

    @property
    def sentence_ids(self) -> tuple[str, ...]:
        return tuple(sentence.id for sentence in self.sentences)

    def texts(self, ids: Iterable[str]) -> list[str]:
        by_id = {sentence.id: sentence.text for sentence in self.sentences}
        return [by_id[sentence_id] for sentence_id in ids]


@dataclass(frozen=True)
class Reference:
    """The order in which one annotator put a topic's sentences."""

    by: str
    order: tuple[str, ...]
    by_model: bool = False


@dataclass(frozen=True)
class Corpus:
    """Topics, and their references by topic id. `notice` must be shown with their figures."""

    topics: tuple[Topic, ...]
    references: Mapping[str, tuple[Reference, ...]] = field(default_factory=dict)
    notice: str = ""

    def reference_orders(self, topic: Topic) -> list[tuple[str, ...]]:
        return [reference.order for reference in self.references.get(topic.id, ())]

    def mix(self, origins: Origins = "human") -> Mix:
        return mix_of([self], origins)

    def unpooled(self, origins: Origins = "human") -> "Corpus":
        """With the references that count: by default the models' only if no person gave one."""
        return self.counted_in(self.mix(origins))

    def counted_in(self, mix: Mix) -> "Corpus":
        references = {
            topic: tuple(each for each in given if mix.keeps(each.by_model))
            for topic, given in self.references.items()
        }
        return replace(self, references=references)


def mix_of(corpora: Iterable[Corpus], origins: Origins = "human") -> Mix:
    references = (r for one in corpora for given in one.references.values() for r in given)
    return Mix.of((reference.by_model for reference in references), origins)


def repeated(items: Iterable[Hashable]) -> list[Hashable]:
    return [item for item, count in Counter(items).items() if count > 1]


def permutation_faults(order: Iterable[Hashable], ids: Iterable[Hashable]) -> str:
    """How `order` fails to be a permutation of `ids`; empty when it is one."""
    order, known = list(order), dict.fromkeys(ids)
    given = dict.fromkeys(order)
    faults = {
        "repeats": repeated(order),
        "leaves out": [item for item in known if item not in given],
        "has the unknown": [item for item in given if item not in known],
    }
    return " and ".join(f"{fault} {listed(items)}" for fault, items in faults.items() if items)


def topic_faults(topic: Topic) -> list[str]:
    """Everything that makes a topic unfit to order."""
    faults = [] if topic.sentences else ["it has no sentences to order"]
    if twice := repeated(topic.sentence_ids):
        faults.append(f"more than one sentence has the id {listed(twice)}")
    if twice := repeated(document.id for document in topic.documents):
        faults.append(f"more than one document has the id {listed(twice)}")
    faults += [
        f"document {document.id!r} has the date {document.date!r}; give a datetime.date"
        for document in topic.documents
        if not isinstance(document.date, datetime.date | None)
    ]
    documents = {document.id: document for document in topic.documents}
    for sentence in topic.sentences:
        if fault := _sentence_fault(sentence, documents):
            faults.append(f"sentence {sentence.id!r} {fault}")
    return faults


def size_fault(topic: Topic) -> str:
    """The first limit that it is past; empty if there is none."""
    texts = [sentence.text for sentence in topic.sentences]
    sources = [text for document in topic.documents for text in document.sentences]
    longest, longest_source = (max(each, key=len, default="") for each in (texts, sources))
    for part, size, unit, most in (
        ("it has", len(texts), "sentences to order", MOST_SENTENCES),
        ("it has", len(topic.documents), "documents", 10_000),
        ("its title has", len(topic.title), "characters", 10_000),
        (f"the sentence {longest[:30]!r}… has", len(longest), "characters", 10_000),
        ("its sentences to order have", sum(map(len, texts)), "characters", 250_000),
        ("its sources have", len(sources), "sentences", 100_000),
        ("its sources have", sum(map(len, sources)), "characters", MOST_SOURCE_CHARACTERS),
        (f"the sentence {longest_source[:30]!r}… has", len(longest_source), "characters", 100_000),
    ):
        if size > most:
            return f"{part} {size:,} {unit}; at most {most:,} fit"
    return ""


def name_fault(*names: str) -> str:
    """Why one of them cannot stand in a table's cell or on a line of output; or else empty."""
    for name in names:
        if len(name) > LONGEST_NAME:
            return f"{name[:30]!r}… has {len(name):,} characters; at most {LONGEST_NAME} fit a name"
        if found := CONTROL.search(name):
            return f"{name!r} holds U+{ord(found[0]):04X}, a character that cannot be printed"
    return ""


def reference_faults(topic: Topic, references: Sequence[Reference]) -> list[str]:
    faults = [
        f"the reference by {reference.by!r} {fault}"
        for reference in references
        if (fault := permutation_faults(reference.order, topic.sentence_ids))
    ]
    if twice := repeated(reference.by for reference in references):
        faults.append(f"more than one reference is by {listed(twice)}")
    return faults


def _sentence_fault(sentence: Sentence, documents: Mapping[str, Document]) -> str:
    index = sentence.index
    if not sentence.text.strip():
        return "has no text"
    if sentence.document is None:
        return "" if index is None else "has an index but no document"
    if sentence.document not in documents:
        return f"names the document {sentence.document!r}, which the topic does not have"
    if index is not None and index < 0:
        return f"has the index {index}; indexes count from 0"
    source = documents[sentence.document].sentences
    own = letters_of(sentence.text)
    if index is None or not source or (index < len(source) and letters_of(source[index]) == own):
        return ""
    # Counting from 1 would silently give every sentence its neighbour's context.
    if own in (plain := [letters_of(text) for text in source]):
        return (
            f"has the index {index}, but its text stands at index {plain.index(own)} "
            f"of document {sentence.document!r}; indexes count from 0, and may be left out"
        )
    if index >= len(source):
        return (
            f"has the index {index}, but document {sentence.document!r} ends at index "
            f"{len(source) - 1}; indexes count from 0, and may be left out"
        )
    return ""


def digest(value: object) -> str:
    """A hash of plain data that is the same on every machine."""
    return hashlib.sha256(json.dumps(value, default=str, sort_keys=True).encode()).hexdigest()


def letters_of(text: str) -> str:
    """What is left of a text without its case, spacing and punctuation."""
    return re.sub(r"[\W_]+", "", text.casefold())
