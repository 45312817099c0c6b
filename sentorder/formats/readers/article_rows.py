"""A table whose rows are whole articles, and not sentences."""

from dataclasses import replace

import regex

from sentorder.formats.drafts import Draft, DraftDocument
from sentorder.formats.io.log import Log
from sentorder.grouping import grouped

_INNER_END = regex.compile(r"\p{Ll}{2}[.!?][\"”’]? +[\"“]?\p{Lu}|[。！？।](?=\s*\p{L})")
_ENDS_OF_AN_ARTICLE = 2


def rows_as_chosen(drafts: list[Draft], log: Log) -> list[Draft]:
    if log.choices.articles:
        return [_as_articles(draft) for draft in drafts]
    texts = [sentence.text for draft in drafts for sentence in draft.sentences][:200]
    long = sum(len(_INNER_END.findall(text)) >= _ENDS_OF_AN_ARTICLE for text in texts)
    if 2 * long > len(texts):
        log.note(
            drafts[0].place,
            "most rows hold several sentences, but each was read as one; "
            "if they are articles, say so",
            "--articles",
        )
    return drafts


def _as_articles(draft: Draft) -> Draft:
    """Rows of one document are its paragraphs."""
    rows = grouped((s.document or s.id, s.text) for s in draft.sentences)
    named = {document.id: document for document in draft.documents}
    documents = [
        replace(
            document, text="\n\n".join(document.sentences or rows.get(name, ())), sentences=None
        )
        for name in {**named, **rows}
        for document in [named.get(name) or DraftDocument(name, draft.place)]
    ]
    return replace(draft, documents=documents, sentences=[], references=[])
