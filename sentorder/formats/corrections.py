"""What the owner changes in the preview, kept apart so that it outlasts reading anew."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from sentorder.formats.assembly import Reading
from sentorder.formats.dispatch import Parsed
from sentorder.formats.drafts import Draft, DraftDocument
from sentorder.formats.extraction import lines_of
from sentorder.topic import Sentence


def document_key(document: DraftDocument) -> tuple[str, str]:
    """The same in every topic that has this document."""
    return document.place, document.id


@dataclass
class Corrections:
    """The first three go by `document_key`, and the rest by a topic's id in its file."""

    dates: dict[tuple[str, str], str] = field(default_factory=dict)
    splits: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    first_splits: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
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
        documents = []
        draft = replace(draft, summary_split=self.summaries.get(draft.id, draft.summary_split))
        for document in draft.documents:
            key = document_key(document)
            documents.append(replace(document, date=self.dates.get(key, document.date)))
            if key in self.splits:
                documents[-1].sentences = self.splits[key]
                draft = _following(draft, documents[-1], self.first_splits.get(key, ()))
        return replace(
            draft,
            documents=documents,
            id=self.names.get(draft.id, draft.id),
            ticked=self.extracts.get(draft.id, ()),
            language=self.languages.get(draft.id, draft.language),
            title=self.titles.get(draft.id, draft.title),
        )


def _following(draft: Draft, document: DraftDocument, before: Sequence[str]) -> Draft:
    """The extract and its references, with each line of that document as it is split now.

    A sentence that is no longer there stays as it was, and is left to be aligned.
    """
    split, taken, became = document.sentences or (), set[int](), dict[str, list[Sentence]]()
    # Pasted sentences and DUC's extracts have no ids yet.
    listed = [Sentence(str(n), text) for n, text in enumerate(draft.summary_split or ())]
    for old in draft.sentences or listed:
        is_placed = old.document == document.id and old.index is not None
        if not (is_placed or (old.document in (None, document.id) and old.text in before)):
            continue
        lines = lines_of(old, split)
        fresh = [n for n in lines if n not in taken or split[n] == old.text]
        taken.update(lines)
        became[old.id] = (
            [
                replace(
                    old,
                    id=old.id + f".{part}" * (part > 1),
                    text=split[n],
                    index=n if is_placed else None,
                )
                for part, n in enumerate(fresh, 1)
            ]
            if lines
            else [replace(old, index=None)]
        )

    def ids(order: Sequence[str]) -> tuple[str, ...]:
        return tuple(n for i in order for n in ([s.id for s in became[i]] if i in became else [i]))

    now = [new for old in draft.sentences or listed for new in became.get(old.id, [old])]
    if not draft.sentences:
        return replace(draft, summary_split=draft.summary_split and tuple(s.text for s in now))
    references = [replace(each, order=ids(each.order)) for each in draft.references]
    return replace(draft, sentences=now, references=references)
