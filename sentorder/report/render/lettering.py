"""Text in print: how wide it will be, where it breaks, and whether a font has its characters."""

import re
import unicodedata
from functools import lru_cache
from html import escape, unescape
from itertools import count

import regex
import vl_convert

FONT = "Liberation Sans, Arial, Helvetica, sans-serif"
FONT_PX = 14
_EMS = {
    **dict.fromkeys("abdeghnopqu0123456789_", 0.56),
    **dict.fromkeys("cksvxyz", 0.5),
    **dict.fromkeys("ijl'’|", 0.23),
    **dict.fromkeys("ftI.,:;!/[] \N{NO-BREAK SPACE}", 0.28),
    **dict.fromkeys("r()-", 0.34),
    **dict.fromkeys("mM%", 0.87),
    **dict.fromkeys("W@▲▼", 1),
}
_INDIC = regex.compile(r"\p{InSC=Consonant}|\p{InSC=Vowel_Independent}")
_NEXT_LINE = re.compile(r'<tspan x="0" dy="([\d.]+)">')
# A PDF lists the character that each glyph stands for, and glyph 0 is a font's empty box.
_BOX = re.compile(rb"beginbfchar\s+<0000> <")


def text_px(text: str) -> float:
    """A close guess, which saves drawing a chart once only to measure it."""
    return FONT_PX * sum(_EMS.get(character) or _other_ems(character) for character in text)


def _other_ems(character: str) -> float:
    if unicodedata.category(character) == "Mn":
        return 0
    return 1 if unicodedata.east_asian_width(character) in "WF" else 0.7


def wrapped(text: str, room: float) -> list[str]:
    """Broken between words, and inside a word only if it is too long for a line."""
    lines = [""]
    for word in re.findall(r"[^ _/-]*[ _/-]|[^ _/-]+", text):
        for piece in [word] if text_px(word.rstrip()) <= room else regex.findall(r"\X", word):
            if lines[-1] and text_px((lines[-1] + piece).rstrip()) > room:
                lines.append("")
            lines[-1] += piece
    return [line.strip() for line in lines]


def with_lines_placed(svg: str) -> str:
    """Each line at its own height. Given as a step down, it would tear an Arabic word apart."""

    def placed(text: re.Match[str]) -> str:
        line = count(1)
        return _NEXT_LINE.sub(
            lambda step: f'<tspan x="0" y="{next(line) * float(step[1]):g}">', text[0]
        )

    return re.sub(r"<text .*?</text>", placed, svg)


def _texts(svg: str) -> set[str]:
    return {unescape(text) for text in re.findall(r">([^<]+)</t", svg)}


def misjoined(svg: str) -> list[str]:
    """Texts in scripts like Hindi's, whose letters the converter piles up even with a font."""
    return sorted(filter(_INDIC.search, _texts(svg)))


def undrawn(svg: str) -> list[str]:
    """The characters that come out as boxes in a PDF or PNG made on this computer."""
    found: set[str] = set()
    for text in (text for text in _texts(svg) if not text.isascii() and _has_boxes(text)):
        # Characters that are drawn alone can still fail together, if no one font has them all.
        foreign = [character for character in text if not character.isascii()]
        found.update(list(filter(_has_boxes, foreign)) or foreign)
    return sorted(found)


@lru_cache(maxsize=4096)
def _has_boxes(text: str) -> bool:
    drawn = f'<text y="20" font-family="{FONT}">{escape(text)}</text>'
    svg = f'<svg xmlns="http://www.w3.org/2000/svg" width="999" height="30">{drawn}</svg>'
    return bool(_BOX.search(vl_convert.svg_to_pdf(svg)))
