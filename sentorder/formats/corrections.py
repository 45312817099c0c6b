"""What the owner changes in the preview, kept apart so that it outlasts reading anew."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sentorder.formats.assembly import Reading
from sentorder.formats.dispatch import Parsed
from sentorder.formats.drafts import Draft, DraftDocument
from sentorder.topic import Sentence


def document_key(document: DraftDocument) -> tuple[str, str]:
    """The same in every topic that has this document."""
    return document.place, document.id


@dataclass
class Corrections:
    """The first two go by `document_key`, and the rest by a topic's id in its file."""

    dates: dict[tuple[str, str], str] = field(default_factory=dict)
    splits: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    summaries: dict[str, tuple[str, ...]] = field(default_factory=dict)
    extracts: dict[str, tuple[Sentence, ...]] = field(default_factory=dict)
    languages: dict[str, str] = field(default_factory=dict)
    names: dict[str, str] = field(default_factory=dict)
    titles: dict[str, str] = field(default_factory=dict)

    def first_id(self, topic: str) -> str:
        return next((first for first, name in self.names.items() if name == topic), topic)

    def reading(self, parsed: Parsed) -> Reading:
        return parsed.reading(self._corrected)

    def _corrected(self, draft: Draft) -> Draft:
        documents, sentences = [], draft.sentences
        for document in draft.documents:
            key = document_key(document)
            documents.append(replace(document, date=self.dates.get(key, document.date)))
            if key in self.splits:
                documents[-1].sentences = self.splits[key]
                sentences = _found_again(sentences, document.id, self.splits[key])
        return replace(
            draft,
            documents=documents,
            sentences=list(sentences),
            id=self.names.get(draft.id, draft.id),
            ticked=self.extracts.get(draft.id, ()),
            summary_split=self.summaries.get(draft.id, draft.summary_split),
            language=self.languages.get(draft.id, draft.language),
            title=self.titles.get(draft.id, draft.title),
        )


def _found_again(
    sentences: Sequence[Sentence], document: str, split: Sequence[str]
) -> list[Sentence]:
    """At the nearest line with the same text. One that has none is left to be aligned."""

    def moved(sentence: Sentence, index: int) -> Sentence:
        lines = [line for line, text in enumerate(split) if text == sentence.text]
        return replace(sentence, index=min(lines, key=lambda n: abs(n - index), default=None))

    return [
        moved(s, s.index) if s.document == document and s.index is not None else s
        for s in sentences
    ]
