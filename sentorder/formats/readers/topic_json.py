"""The topic format: JSON Lines, or JSON with one topic or a list of them."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, datetime
from typing import Any

from pydantic import ValidationError

from sentorder.errors import InputError, Remark
from sentorder.formats.dates.parsing import is_date
from sentorder.formats.drafts import Draft, DraftDocument
from sentorder.formats.io.log import Log
from sentorder.formats.readers.multi_news import is_news, news_record
from sentorder.formats.readers.topic_schema import TopicRecord
from sentorder.formats.sources import Source
from sentorder.formats.tables.scores import folded
from sentorder.topic import MOST_SENTENCES, Corpus, Document, Reference, Sentence, Topic, repeated
from sentorder.wording import listed

_CAUSES = {
    "missing": "is missing",
    "string_type": "must be text in quotes",
    "int_type": "must be a whole number",
    "list_type": "must be a list in [ ]",
    "model_type": "must be an object in { }",
    "too_long": f"has more than {MOST_SENTENCES} sentences to order",
}
_READ = {*TopicRecord.model_fields, "articles", "document"}
_SPACE = re.compile(r"\s*")


def read_topic_json(source: Source, log: Log) -> list[Draft]:
    values = list(json_values(source, log))
    stem = re.sub(r"\.jsonl?$", "", source.name) or "topic"
    drafts = []
    for number, (line, value) in enumerate(values, 1):
        place, name = f"{source.path}, {line}", f"{stem}-{number}"
        bare = value if isinstance(value, dict) and value.get("sentences") is None else {}
        try:
            if is_news(bare):
                drafts.append(news_record(bare, name, place, log))
            else:
                record = TopicRecord.model_validate(_with_our_keys(bare) or value)
                drafts.append(_draft(record, name if values[1:2] else stem, place))
                drafts[-1].summary = _summary(bare.get("summary"))
                drafts[-1].summary_by = "summary" * log.choices.summary_is_reference
        except ValidationError as error:
            log.problems += [Remark(place, _explain(detail)) for detail in error.errors()]
        except InputError as error:
            log.problem(place, str(error))
        else:
            if not drafts[-1].summary and (keys := sorted(bare.keys() - _READ)):
                log.note(source.path, f"'summary' has no text, and {listed(keys, 20)} went unread")
    return drafts


def _with_our_keys(topic: dict[str, Any]) -> dict[str, Any]:
    """WCEP has `articles`, whose ids repeat, each with a `time`."""
    if "documents" not in topic and isinstance(articles := topic.get("articles"), list):
        topic = {key: topic.get(key) for key in TopicRecord.model_fields}
        topic["documents"] = [a | {"id": None} if isinstance(a, dict) else a for a in articles]
    for document in topic["documents"] if isinstance(topic.get("documents"), list) else ():
        if isinstance(document, dict) and is_date(str(document.get("time", ""))):
            document.setdefault("date", document["time"])
    return topic


def _summary(value: object) -> str:
    value = value.get("text") if isinstance(value, dict) else value
    texts: list[Any] = value if isinstance(value, list) else [value]
    return "\n\n".join(texts) if all(isinstance(text, str) for text in texts) else ""


def topic_to_json(topic: Topic, references: Sequence[Reference] = ()) -> dict[str, Any]:
    return {
        "id": topic.id,
        "group": topic.group,
        "language": topic.language,
        "title": topic.title,
        "documents": [
            {"id": d.id, "date": d.date and d.date.isoformat(), "sentences": list(d.sentences)}
            for d in topic.documents
        ],
        "sentences": [vars(sentence).copy() for sentence in topic.sentences],
        "references": [
            {"by": r.by, "order": list(r.order)} | ({"origin": "model"} if r.by_model else {})
            for r in references
        ],
    }


def corpus_to_jsonl(corpus: Corpus) -> str:
    notice = {"notice": corpus.notice} if corpus.notice else {}
    topics = (topic_to_json(t, corpus.references.get(t.id, ())) | notice for t in corpus.topics)
    return "".join(json.dumps(topic, ensure_ascii=False) + "\n" for topic in topics)


def topic_from_json(value: Mapping[str, Any]) -> Topic:
    """The reverse of `topic_to_json`. What is stored never passes the readers of files again."""
    documents = tuple(
        Document(d["id"], d["date"] and _stored_date(d["date"]), tuple(d["sentences"]))
        for d in value["documents"]
    )
    sentences = tuple(Sentence(**sentence) for sentence in value["sentences"])
    return Topic(
        value["id"], sentences, documents, value["language"], value["group"], value["title"]
    )


def _stored_date(text: str) -> date:
    return (datetime if "T" in text else date).fromisoformat(text)


def _without_repeated_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if len(value) < len(pairs):
        raise ValueError(f"the key {listed(repeated(key for key, _ in pairs))} is given twice")
    return value


def json_values(source: Source, log: Log) -> Iterator[tuple[str, object]]:
    """Each top-level value or list item with its place, however it is spread over lines."""
    text = re.sub(r"\r\n?", "\n", source.text)
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeated_keys)
    start = end = 0
    line = 1
    while gap := _SPACE.match(text, end):
        if gap.end() == len(text):
            return
        line += text.count("\n", start, gap.end())
        start = gap.end()
        try:
            value, end = decoder.raw_decode(text, start)
        except (ValueError, RecursionError) as error:
            log.problem(*_syntax_problem(error, source.path, line))
            # In JSON Lines the next topic opens a line, and can still be checked.
            end = text.find("\n{", start)
            if end < 0 or text[start] != "{":
                return
            continue
        if isinstance(value, list):
            yield from ((f"item {n} of the list on line {line}", v) for n, v in enumerate(value, 1))
        else:
            yield f"line {line}", value


def _syntax_problem(error: Exception, name: str, line: int) -> tuple[str, str]:
    if isinstance(error, json.JSONDecodeError):
        opened = f" (in the value that starts on line {line})" if error.lineno != line else ""
        cause = error.msg.removesuffix(" at")
        return (
            f"{name}, line {error.lineno}, column {error.colno}",
            f"not valid JSON: {cause}{opened}",
        )
    cause = "nested too deeply" if isinstance(error, RecursionError) else str(error)
    return f"{name}, line {line}", cause


def _explain(detail: Mapping[str, Any]) -> str:
    path = "".join(f"[{part}]" if isinstance(part, int) else f".{part}" for part in detail["loc"])
    cause = _CAUSES.get(detail["type"]) or detail["msg"].removeprefix("Value error, ")
    return f"{path.lstrip('.') or 'the topic'} {cause}"


def _draft(record: TopicRecord, default_id: str, place: str) -> Draft:
    documents = [
        DraftDocument(
            d.id or f"d{number + 1}",
            f"{place}, documents[{number}]",
            d.date,
            d.text or "",
            None if d.text else tuple(d.sentences or ()),
        )
        for number, d in enumerate(record.documents)
    ]
    return Draft(
        record.id or default_id,
        place,
        documents,
        [
            Sentence(s.id or f"s{number}", s.text, s.document, s.index)
            for number, s in enumerate(record.sentences, 1)
        ],
        references=[
            Reference(r.by or f"reference-{number}", tuple(r.order), folded(r.origin) == "model")
            for number, r in enumerate(record.references, 1)
        ],
        language=record.language or "",
        group=record.group or "",
        title=record.title,
        notice=record.notice,
    )
