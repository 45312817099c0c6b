"""A topic from text that someone has pasted."""

import re

from sentorder.errors import InputError
from sentorder.formats.assembly import assemble
from sentorder.formats.dates.parsing import find_date
from sentorder.formats.drafts import Draft, DraftDocument
from sentorder.formats.io.log import Choices, Log
from sentorder.text.splitting import join_sentences
from sentorder.topic import Topic

ARTICLE_BREAK = "---"
# Every method runs while the person waits.
MOST_SENTENCES = 30
MOST_CHARACTERS = 100_000


def pasted_draft(name: str, sentences: str, articles: str, *, in_order: bool = False) -> Draft:
    """Sentences come one a line, or as one paragraph. An article may open with a line of date."""
    lines = tuple(line.strip() for line in sentences.splitlines() if line.strip())
    parts = [part.strip() for part in re.split(r"(?m)^[^\S\n]*-{3,}[^\S\n]*$", articles)]
    documents = [_article(text, n) for n, text in enumerate(filter(None, parts), 1)]
    return Draft(
        name,
        name,
        documents,
        summary=sentences,
        summary_split=lines if len(lines) > 1 else None,
        summary_by="summary" * in_order,
    )


def pasted_topic(sentences: str, articles: str = "", language: str = "") -> Topic:
    if len(sentences) + len(articles) > MOST_CHARACTERS:
        raise InputError(f"Paste at most {MOST_CHARACTERS:,} characters; import longer texts.")
    log = Log(Choices(language=language.strip()))
    reading = assemble([[draft := pasted_draft("pasted", sentences, articles)]], log)
    if sentences.strip() and reading.problems:
        told = [p.text if p.place == draft.label else p.on_a_page for p in reading.problems]
        raise InputError.listing(told)
    size = sum(len(topic.sentences) for topic in reading.corpus.topics)
    if not 2 <= size <= MOST_SENTENCES:
        raise InputError(f"Paste from 2 to {MOST_SENTENCES} sentences; these are {size}.")
    return reading.corpus.topics[0]


def _article(text: str, number: int) -> DraftDocument:
    first, _, rest = text.partition("\n")
    first = first.strip()
    # Whatever looks like a date is checked as one, so that 2031-02-30 is not taken for text.
    is_date = first == find_date(first) or re.fullmatch(
        r"\d+[-/.]\d+[-/.]\d+([T ][\d:+\-Z]+)?", first
    )
    date, body = (first, rest) if is_date else ("", text)
    return DraftDocument(f"Article {number}", f"article {number}", date, body)


def articles_as_pasted(topic: Topic) -> str:
    texts = [
        f"{document.date or ''}\n{join_sentences(document.sentences, topic.language)}".strip()
        for document in topic.documents
    ]
    return f"\n{ARTICLE_BREAK}\n".join(texts)
