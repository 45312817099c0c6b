"""Elements and text in newswire SGML and HTML, which are too loose for an XML parser."""

import html
import re
from collections.abc import Collection, Iterator
from html.entities import html5
from typing import NamedTuple

import regex

TAG = re.compile(r"<(/?)([A-Za-z][\w.]*)(\s[^<>]*|/)?>")
_ATTRIBUTE = re.compile(r"""\b(\w+)\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))""")
_ENTITY = re.compile(r"&(#[0-9]{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,30});")
_WIRE_ENTITIES = {"MD": "—", "hyph": "-", "blank": " "}
_TYPESETTING = re.compile(r"[A-Z]{2}|Cx[0-9a-f]{2}")
_BLOCK = r"</?(?:[pst]|br|hr|h\d|div|li|t[dhr]|d[dt]|html|body|article|section|header|footer"
_BLOCK += r"|blockquote|figcaption)(?:\s[^<>]*|/)?>"
# Only where a paragraph could begin or end, since a text may speak of a tag.
_STRUCTURE = regex.compile(rf"(?im)(?=<)(?:(?<=(?:^|[.!?。>\"”])\s{{0,8}}){_BLOCK}|<br ?/?>\s*$)")
_UNSEEN = re.compile(r"(?is)<(script|style|title)\b.*?(?:</\1>|\Z)|<!--.*?(?:-->|\Z)|<[!?][^<>]*>")


class Element(NamedTuple):
    name: str  # in upper case, as are the names of the attributes
    attributes: dict[str, str]
    inner: str
    line: int
    is_closed: bool


class Tagged(NamedTuple):
    """A sentence in an <s> element. What its tag does not give is empty."""

    document: str
    num: str
    text: str


def elements(text: str, names: Collection[str]) -> Iterator[Element]:
    """Those with these names. One that is left open ends where the next begins."""
    opening: re.Match[str] | None = None
    line, counted = 1, 0
    for tag in TAG.finditer(text):
        if (name := tag[2].upper()) not in names:
            continue
        if opening and (not tag[1] or name == opening[2].upper()):
            yield _element(opening, tag.start(), line, bool(tag[1]))
            opening = None
        if not tag[1]:
            line += text.count("\n", counted, tag.start())
            opening, counted = tag, tag.start()
    if opening:
        yield _element(opening, len(text), line, False)


def _element(opening: re.Match[str], end: int, line: int, is_closed: bool) -> Element:
    attributes = {
        name.upper(): "".join(values).strip()
        for name, *values in _ATTRIBUTE.findall(opening[3] or "")
    }
    inner = opening.string[opening.end() : end]
    return Element(opening[2].upper(), attributes, inner, line, is_closed)


def tagged_sentences(markup: str) -> list[Tagged]:
    return [
        Tagged(tag.attributes.get("DOCID", ""), tag.attributes.get("NUM", ""), text)
        for tag in elements(markup, ("S",))
        if (text := plain_text(tag.inner))
    ]


def plain_text(markup: str) -> str:
    """On one line, without tags or entities."""
    return " ".join(_ENTITY.sub(_character, TAG.sub("", markup)).split())


def without_markup(text: str) -> str:
    """HTML or tagged sentences as paragraphs. Any other text stays as it is."""
    if "<" not in text or not _STRUCTURE.search(text):
        return text
    blocks = re.split(rf"(?i){_BLOCK}|\n\s*\n", _UNSEEN.sub("", text))
    return "\n\n".join(filter(None, map(plain_text, blocks)))


def _character(entity: re.Match[str]) -> str:
    name = entity[1]
    if name.startswith("#") or f"{name};" in html5:
        return html.unescape(entity[0])
    return _WIRE_ENTITIES.get(name, "" if _TYPESETTING.fullmatch(name) else entity[0])
