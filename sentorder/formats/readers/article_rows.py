"""A table whose rows are whole articles, and not sentences."""

from dataclasses import replace

import regex

from sentorder.formats.drafts import Draft, DraftDocument
from sentorder.formats.io.log import Log
from sentorder.formats.readers.topic_rows import Line
from sentorder.formats.tables.columns import plain
from sentorder.grouping import grouped

_INNER_END = regex.compile(r"\p{Ll}{2}[.!?][\"”’]? +[\"“]?\p{Lu}|[。！？।](?=\s*\p{L})")
_ENDS_OF_AN_ARTICLE = 2


def name_articles(lines: list[Line], log: Log) -> None:
    """An outlet has many articles, told apart by their rows if they are whole, or by date."""
    whole, first = log.choices.articles, lines[0].row
    is_outlet = [plain(heading) for heading, _ in first.each("document")] in ([], ["source"])
    by_row = whole and is_outlet and not any(line.has_position for line in lines)
    articles: dict[str, dict[str, int]] = {}
    keys = {line.document: line.row["date"] for line in reversed(lines) if line.row["date"]}
    for line in lines if whole or is_outlet else ():
        if name := line.document or line.row["date"] * by_row:
            if line.row["date"] or (by_row and line.row["document"]):
                keys[name] = line.place if by_row else line.row["date"]
            known = articles.setdefault(name, {})
            number = known.setdefault(keys.get(name, ""), len(known) + 1)
            line.document = name + f" ({number})" * (number > 1)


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
