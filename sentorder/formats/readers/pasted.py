"""A topic from text that someone has pasted."""

import re

from sentorder.errors import InputError
from sentorder.formats.assembly import assemble
from sentorder.formats.drafts import Draft
from sentorder.formats.io.log import Choices, Log
from sentorder.formats.readers.articles import read_article
from sentorder.formats.readers.layout import lines_of
from sentorder.text.splitting import join_sentences
from sentorder.topic import Topic

ARTICLE_BREAK = "---"
# Every method runs while the person waits.
MOST_SENTENCES = 30
MOST_CHARACTERS = 100_000


def pasted_draft(name: str, sentences: str, articles: str, log: Log) -> Draft:
    """Sentences come one a line, or as one paragraph. Articles are read as files are."""
    lines = tuple(line.strip() for line in sentences.splitlines() if line.strip())
    parts = [part.strip() for part in re.split(r"(?m)^[^\S\n]*-{3,}[^\S\n]*$", articles)]
    documents = [
        read_article(f"Article {number}", f"article {number}", lines_of(text), log)
        for number, text in enumerate(filter(None, parts), 1)
    ]
    return Draft(
        name,
        name,
        documents,
        summary=sentences,
        summary_split=lines if len(lines) > 1 else None,
        summary_by="summary" * log.choices.summary_is_reference,
    )


def pasted_topic(sentences: str, articles: str = "", language: str = "") -> Topic:
    if len(sentences) + len(articles) > MOST_CHARACTERS:
        raise InputError(f"Paste at most {MOST_CHARACTERS:,} characters; import longer texts.")
    log = Log(Choices(language=language.strip()))
    reading = assemble([[draft := pasted_draft("pasted", sentences, articles, log)]], log)
    if sentences.strip() and reading.problems:
        told = [p.text if p.place == draft.label else p.on_a_page for p in reading.problems]
        hint = ["Write the month as a word, or the year first."] * bool(reading.ambiguous)
        raise InputError.listing([*told, *hint])
    size = sum(len(topic.sentences) for topic in reading.corpus.topics)
    if not 2 <= size <= MOST_SENTENCES:
        raise InputError(f"Paste from 2 to {MOST_SENTENCES} sentences; these are {size}.")
    return reading.corpus.topics[0]


def articles_as_pasted(topic: Topic) -> str:
    texts = [
        f"{document.date or ''}\n{join_sentences(document.sentences, topic.language)}".strip()
        for document in topic.documents
    ]
    return f"\n{ARTICLE_BREAK}\n".join(texts)
