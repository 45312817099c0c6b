"""A topic as the methods see it: free of listing order and ids, and analysed once."""

import copy
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from datetime import date, datetime
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import numpy as np
from scipy import sparse

from sentorder.errors import InputError
from sentorder.text.minhash import document_marks
from sentorder.text.similarity import Matrix, Weighting, cosines, unit_vectors
from sentorder.text.words import Analyzer, analyzer_for
from sentorder.topic import Document, Sentence, Topic, digest, topic_faults

Value = TypeVar("Value")


class Place(NamedTuple):
    """Where a sentence stands: the number of its document, and its line there."""

    document: int
    line: int


class Similarities(NamedTuple):
    """Cosines of each sentence to order with the others, and with every source sentence."""

    within: Matrix
    to_sources: Matrix


@dataclass(eq=False)
class Analysis:
    """Sentences and documents are sorted by content, and methods refer to them by number.

    So neither the order in which a file lists them nor their ids can reach a result.
    """

    topic: Topic
    _shared: dict[Hashable, Any] = field(default_factory=dict, repr=False)

    def __post_init__(self) -> None:
        if faults := topic_faults(self.topic):
            raise InputError.listing([f"topic {self.topic.id!r}: {fault}" for fault in faults])

    def __len__(self) -> int:
        return len(self.topic.sentences)

    @cached_property
    def documents(self) -> tuple[Document, ...]:
        """Earliest first, the undated last."""

        def content(document: Document) -> tuple[object, ...]:
            extract = [s for s in self.topic.sentences if s.document == document.id]
            taken = sorted((s.text, str(s.index)) for s in extract)
            when = (document.date is None, str(document.date))
            return (when, digest([document.sentences, taken]), digest(document.id))

        return tuple(sorted(self.topic.documents, key=content))

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        # Only sentences alike in text and place fall to the id, hashed to hide any numbering.
        return tuple(sorted(self.topic.sentences, key=lambda s: (self._content(s), digest(s.id))))

    @cached_property
    def numbers(self) -> dict[str, int]:
        """Each sentence's number by its id."""
        return {sentence.id: number for number, sentence in enumerate(self.sentences)}

    @cached_property
    def fingerprint(self) -> str:
        documents = [(document.date, document.sentences) for document in self.documents]
        return digest([documents, [self._content(sentence) for sentence in self.sentences]])

    @cached_property
    def marks(self) -> frozenset[str]:
        return document_marks(self.topic)

    @cached_property
    def dates(self) -> tuple[date | None, ...]:
        """Each document's date, with all clock times brought to the earliest one's zone."""
        given = [document.date for document in self.documents]
        zoned = [when for when in given if isinstance(when, datetime) and when.tzinfo]
        zone = min(zoned).tzinfo if zoned else None
        return tuple(
            when.astimezone(zone).replace(tzinfo=None)
            if isinstance(when, datetime) and when.tzinfo
            else when
            for when in given
        )

    @property
    def analyzer(self) -> Analyzer:
        return analyzer_for(self.topic.language)

    @cached_property
    def words(self) -> list[tuple[str, ...]]:
        """The content words of each sentence to order."""
        return [self.analyzer.content_words(sentence.text) for sentence in self.sentences]

    @cached_property
    def source_places(self) -> list[Place]:
        """Every source sentence, document after document."""
        return [
            Place(number, line)
            for number, document in enumerate(self.documents)
            for line in range(len(document.sentences))
        ]

    @cached_property
    def source_words(self) -> list[tuple[str, ...]]:
        """The content words of each of `source_places`."""
        content_words = self.analyzer.content_words
        return [content_words(text) for document in self.documents for text in document.sentences]

    def source_span(self, document: int) -> range:
        """Which of `source_places` belong to a document."""
        start = sum(len(earlier.sentences) for earlier in self.documents[:document])
        return range(start, start + len(self.documents[document].sentences))

    def cited(self, place: Place) -> str:
        document = self.documents[place.document]
        return f"{document.id} ({document.date or 'undated'})"

    def shared(self, key: Hashable, compute: Callable[[], Value]) -> Value:
        """Work something out once for all the methods that ask under this key. Never change it."""
        if key not in self._shared:
            self._shared[key] = compute()
        value: Value = self._shared[key]
        return value

    def forget_shared(self) -> None:
        """Free the methods' tables; the words and places stay."""
        self._shared = {}

    def copy(self) -> "Analysis":
        """The same words and places, with no tables."""
        twin = copy.copy(self)
        twin.forget_shared()
        return twin

    def vectors(self, weighting: Weighting) -> sparse.csr_array:
        """Unit vectors of the sentences to order, then of every source sentence."""
        return self.shared(
            ("vectors", weighting), lambda: unit_vectors(self.words + self.source_words, weighting)
        )

    def similarities(self, weighting: Weighting = "binary") -> Similarities:
        def compute() -> Similarities:
            vectors = self.vectors(weighting)
            return Similarities(*np.hsplit(cosines(vectors[: len(self)], vectors), [len(self)]))

        return self.shared(("similarities", weighting), compute)

    @cached_property
    def places(self) -> tuple[Place | None, ...]:
        """Each sentence's given place, or else that of its nearest source sentence.

        None for a sentence that names no document and shares no word with any.
        """
        return tuple(self._place(number) for number in range(len(self)))

    def _place(self, number: int) -> Place | None:
        sentence = self.sentences[number]
        document = self._document_numbers.get(sentence.document)
        if document is not None and sentence.index is not None:
            return Place(document, sentence.index)
        span = range(len(self.source_places)) if document is None else self.source_span(document)
        candidates = self.source_places[span.start : span.stop]
        for place in candidates:
            if self.documents[place.document].sentences[place.line] == sentence.text:
                return place
        if candidates:
            likeness = self.similarities("tfidf").to_sources[number, span.start : span.stop]
            if likeness.any():
                return candidates[int(likeness.argmax())]
        # The document is known though the line is not, so its date still counts.
        return None if document is None else Place(document, len(candidates))

    @cached_property
    def _document_numbers(self) -> dict[str | None, int]:
        return {document.id: number for number, document in enumerate(self.documents)}

    def _content(self, sentence: Sentence) -> tuple[str, int, int]:
        line = -1 if sentence.index is None else sentence.index
        return (sentence.text, self._document_numbers.get(sentence.document, -1), line)
