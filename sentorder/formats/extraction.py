"""A draft's sentences to order: as listed, from its summary, or else suggested."""

from collections.abc import Sequence
from difflib import get_close_matches
from itertools import accumulate, pairwise
from typing import NamedTuple

from sentorder.errors import InputError
from sentorder.formats.drafts import Draft
from sentorder.formats.io.log import Choices
from sentorder.text.extracts import nearest_sources, suggested_extract
from sentorder.text.splitting import split_sentences
from sentorder.topic import MOST_SENTENCES, Document, Reference, Sentence, digest
from sentorder.wording import counted


class Extract(NamedTuple):
    sentences: tuple[Sentence, ...] = ()
    references: tuple[Reference, ...] = ()
    notes: tuple[str, ...] = ()
    suggested: bool = False


def extract_of(
    draft: Draft, documents: Sequence[Document], language: str, choices: Choices
) -> Extract:
    if draft.sentences:
        return Extract(tuple(draft.sentences))
    if texts := summary_sentences(draft, language):
        if len(texts) > MOST_SENTENCES:
            raise InputError(f"its summary has more than {MOST_SENTENCES} sentences")
        return _summarised(draft, texts, documents, language, choices.mapped)
    lines = {document.id: document.sentences for document in documents}
    found = [
        [(str(s.document), n) for n in lines_of(s, lines.get(str(s.document), ()))]
        for s in draft.ticked
    ]
    lost = f"{counted(found.count([]), 'ticked sentence')} cannot be found any more; tick anew"
    notes = (lost,) * ([] in found)
    if places := list(dict.fromkeys(place for each in found for place in each)):
        return Extract(picked(documents, places), notes=notes, suggested=True)
    if choices.extract is None:
        return Extract()
    if not 1 <= choices.extract <= MOST_SENTENCES:
        raise InputError(f"an extract has from 1 to {MOST_SENTENCES} sentences")
    places = suggested_extract(documents, language, choices.extract)
    return Extract(picked(documents, places), notes=notes, suggested=True)


def lines_of(sentence: Sentence, lines: Sequence[str]) -> list[int]:
    """Where it stands now, or what it was split into or joined with."""
    if same := [n for n, line in enumerate(lines) if line == sentence.text]:
        return [min(same, key=lambda n: abs(n - (sentence.index or 0)))]
    text, plain = "".join(sentence.text.split()), ["".join(line.split()) for line in lines]
    if (start := "".join(plain).find(text)) < 0:  # then its wording was mended, if it is there
        return [lines.index(line) for line in get_close_matches(sentence.text, lines, 1, 0.8)]
    spans = pairwise(accumulate(map(len, plain), initial=0))
    return [n for n, (a, b) in enumerate(spans) if a < start + len(text) and b > start]


def summary_sentences(draft: Draft, language: str) -> tuple[str, ...]:
    if draft.summary_split is not None:
        return draft.summary_split
    return split_sentences(draft.summary, language)


def picked(
    documents: Sequence[Document], places: Sequence[tuple[str, int]]
) -> tuple[Sentence, ...]:
    """The source sentences at these (document, index) places."""
    return tuple(sorted(_named(_at(documents, sorted(places))), key=_number))


def _at(documents: Sequence[Document], places: Sequence[tuple[str, int]]) -> list[Sentence]:
    texts = {document.id: document.sentences for document in documents}
    return [Sentence("", texts[name][index], name, index) for name, index in places]


def _named(sentences: Sequence[Sentence]) -> list[Sentence]:
    """With ids that say nothing of their order, as a system outside could read it off."""
    keys = [digest([s.text, s.document, s.index]) for s in sentences]
    ranks = {n: rank for rank, n in enumerate(sorted(range(len(keys)), key=keys.__getitem__), 1)}
    return [Sentence(f"s{ranks[n]}", s.text, s.document, s.index) for n, s in enumerate(sentences)]


def _number(sentence: Sentence) -> int:
    return int(sentence.id[1:])


def _summarised(
    draft: Draft, texts: Sequence[str], documents: Sequence[Document], language: str, mapped: bool
) -> Extract:
    sentences, notes = [Sentence(f"s{n}", text) for n, text in enumerate(texts, 1)], []
    if mapped:  # section 4.1 of Li et al.
        places = list(dict.fromkeys(filter(None, nearest_sources(texts, documents, language))))
        if not places:
            raise InputError("no sentence of its summary can be mapped to a source sentence")
        if lost := len(texts) - len(places):
            notes.append(f"mapping dropped {counted(lost, 'sentence')}, as repeated or unmatched")
        sentences = _at(documents, places)
    if mapped or draft.summary_by:
        sentences = _named(sentences)
    order = tuple(sentence.id for sentence in sentences)
    references = (Reference(draft.summary_by, order),) if draft.summary_by else ()
    return Extract(tuple(sorted(sentences, key=_number)), references, tuple(notes))
