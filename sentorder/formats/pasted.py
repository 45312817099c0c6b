"""A topic from text that someone has pasted."""

import json
import re

from sentorder.errors import InputError
from sentorder.formats.topic_json import parse_topics
from sentorder.text.language import join_sentences, language_by_script, split_sentences
from sentorder.topic import Topic

ARTICLE_BREAK = "---"
# Every method runs while the person waits.
MOST_SENTENCES = 30
MOST_CHARACTERS = 100_000


def pasted_topic(sentences: str, articles: str = "", language: str = "") -> Topic:
    """Sentences come one a line, or as one paragraph. An article may open with a line of date."""
    if len(sentences) + len(articles) > MOST_CHARACTERS:
        raise InputError(f"Paste at most {MOST_CHARACTERS:,} characters; import longer texts.")
    language = language.strip() or language_by_script(sentences)
    lines = [line.strip() for line in sentences.splitlines() if line.strip()]
    if len(lines) == 1:
        lines = list(split_sentences(lines[0], language))
    if not 2 <= len(lines) <= MOST_SENTENCES:
        raise InputError(f"Paste from 2 to {MOST_SENTENCES} sentences; these are {len(lines)}.")
    parts = [part.strip() for part in re.split(r"(?m)^\s*-{3,}\s*$", articles) if part.strip()]
    documents = [_article(part, number) for number, part in enumerate(parts, 1)]
    topic = {"id": "pasted", "language": language, "sentences": lines, "documents": documents}
    try:
        return parse_topics(json.dumps(topic), "pasted").topics[0]
    except InputError as error:
        told = re.sub(r"documents\[(\d+)\]\.", lambda m: f"article {int(m[1]) + 1}: ", str(error))
        raise InputError(re.sub(r"(?m)^pasted, line 1.*?: ", "", told)) from None


def _article(text: str, number: int) -> dict[str, str]:
    first, _, rest = text.partition("\n")
    article = {"id": f"Article {number}"}
    # Whatever looks like a date is checked as one, so that 03/04/2031 is not taken for text.
    if re.fullmatch(r"\d+[-/.]\d+[-/.]\d+([T ][\d:+\-Z]+)?", first.strip()):
        return article | {"date": first.strip(), "text": rest}
    return article | {"text": text}


def articles_as_pasted(topic: Topic) -> str:
    texts = [
        f"{document.date or ''}\n{join_sentences(document.sentences, topic.language)}".strip()
        for document in topic.documents
    ]
    return f"\n{ARTICLE_BREAK}\n".join(texts)
