"""The articles in a DUC or TAC file: their ids, dates and bodies."""

import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import regex

from sentorder.formats.drafts import DraftDocument
from sentorder.formats.io.log import Log
from sentorder.formats.readers.layout import FINISHED
from sentorder.formats.readers.sgml.dates import article_date
from sentorder.formats.readers.sgml.markup import TAG, elements, plain_text, tagged_sentences
from sentorder.formats.readers.sgml.models import has_model_name

_BODY = ("LEADPARA", "LP", "TEXT")
_ASIDE = r"(?:ANNOTATION|TABLE)(?:\s[^<>]*)?>"
# Tables and editors' annotations. One that is left open hides nothing.
# Not `re`, which before Python 3.11.5 misreads a possessive group.
_NOT_PROSE = regex.compile(rf"(?i)<{_ASIDE}(?:[^<]++|<(?!/?{_ASIDE}))*+</{_ASIDE}")
_CLOSING = re.compile(r"</DOC>", re.IGNORECASE)
_SENTENCE_OF = r"<s\s[^<>]*docid\W++"  # some copies keep only these tags
_ONE_DOCUMENT = re.compile(rf"(?is){_SENTENCE_OF}([\w.-]+).*?(?={_SENTENCE_OF}(?!\1[^\w.-])|\Z)")
_MERCURY_BREAK = re.compile(r";(?:\s{3,}|\s*\Z)")
_FBIS_START = re.compile(r"\[(?:Text|Excerpts?)\]")
_FBIS_HEADER = re.compile(r"(?:Language:|Article Type:).*|BFN|CSO")
_SIGN_OFF = re.compile(
    r"ENDIT|nn|Story Filed By Cox Newspapers|For Use By Clients of the New York Times News Service"
    r"|\((?:STORY CAN END HERE|(?:BEGIN |END )?OPTIONAL (?:TRIM|ADD))[A-Z .]*\)"
)


class Article(NamedTuple):
    document: DraftDocument
    indexes: dict[str, int]  # by the `num` of a sentence's tag, which counts headlines too


def read_articles(text: str, path: str, log: Log) -> Iterator[Article]:
    if _ONE_DOCUMENT.match(text.lstrip()) and not has_model_name(path):
        text = _ONE_DOCUMENT.sub(r'<DOC id="\1"><TEXT>\g<0></TEXT></DOC>', text)
    docs = list(elements(text, ("DOC",)))
    if len(_CLOSING.findall(text)) > len(docs):
        log.problem(path, "has a </DOC> without its <DOC>, so an article is damaged")
    for doc in docs:
        place = f"{path}, line {doc.line}"
        numbers = (plain_text(element.inner) for element in elements(doc.inner, ("DOCNO",)))
        name = doc.attributes.get("ID") or next(numbers, "")
        parts = list(elements(doc.inner, _BODY))
        if unclosed := [element.name for element in (doc, *parts) if not element.is_closed]:
            log.problem(place, f"<{unclosed[0]}> is never closed; the file is damaged or cut short")
        elif not name:
            log.problem(place, "the document has no <DOCNO> and no id")
        elif article := _article(name, place, [part.inner for part in parts]):
            article.document.date = article_date(name, doc.inner)
            yield article
        else:
            log.note(place, f"document {name!r} has no text, and was left out")


def _article(name: str, place: str, parts: list[str]) -> Article | None:
    bodies = [_NOT_PROSE.sub("\n\n", part) for part in parts]
    if tagged := [sentence for body in bodies for sentence in tagged_sentences(body)]:
        document = DraftDocument(name, place, sentences=tuple(each.text for each in tagged))
        return Article(document, {each.num: at for at, each in enumerate(tagged) if each.num})
    text = "\n\n".join(paragraph for body in bodies for paragraph in _paragraphs(name, body))
    return Article(DraftDocument(name, place, text=text), {}) if text else None


def _paragraphs(name: str, body: str) -> list[str]:
    if name.startswith("SJMN"):
        body = _MERCURY_BREAK.sub("\n\n", body)
    elif name.startswith("FBIS"):
        body = _without_fbis_header(body)
    body = TAG.sub(lambda tag: "\n\n" if tag[2].upper() == "P" else "", body)
    lines = body.split("\n")
    margin = min((_indent(line) for line in lines if line.strip()), default=0)
    # The Financial Times marks a paragraph only by leaving its last line short.
    width = max(len(line.rstrip()) for line in lines) if name.startswith("FT") else 0
    marked = "".join(
        ("\n" if _starts_paragraph(above, line, margin, width) else " ") + line
        for above, line in pairwise(["", *lines])
    )
    paragraphs = map(plain_text, marked.split("\n"))
    return [text for text in paragraphs if text and not _SIGN_OFF.fullmatch(text)]


def _starts_paragraph(above: str, line: str, margin: int, width: int) -> bool:
    if not line.strip() or _indent(line) > margin + 1:
        return True
    had_room = len(above.rstrip()) + 1 + len(line.split(maxsplit=1)[0]) <= width
    return (margin > 1 or had_room) and bool(FINISHED.search(above.rstrip()))


def _indent(line: str) -> int:
    return len(line[: len(line) - len(line.lstrip())].expandtabs())


def _without_fbis_header(body: str) -> str:
    if start := _FBIS_START.search(body, 0, 1000):
        return body[start.end() :]
    lines = body.split("\n")
    return "\n".join(line for line in lines if not _FBIS_HEADER.fullmatch(line.strip()))
