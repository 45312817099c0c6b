"""Which line breaks in a plain text are boundaries, and which are only wrapping."""

import re
import unicodedata
from itertools import pairwise

import regex

from sentorder.formats.readers.sgml.markup import without_markup

_WIDTHS = range(30, 161)  # in columns; longer lines are paragraphs
_FULL = 0.85  # of the width; not every program fills lines to the brim
FINISHED = regex.compile(r"""[\p{Sentence_Terminal}…][\p{Pe}\p{Pf}\p{Pi}"' ]{0,4}\Z""")
_HEADING = re.compile(r"#{1,6} +")
_RULE = re.compile(r"[-=*_~#─ ]{3,}")
_BULLET = re.compile(r"[-*+–—] +|[•◦▪●○■‣·・\uf0b7] *")
_NUMBER = re.compile(r"[(\[（]?(\d{1,3})(?:[.:] +|\t|[.．](?![\d ])|[)\]）、] *| [-–] )|([①-⑳]) *")
_INVISIBLE = re.compile(r"[\ufeff\x1a]|\x1b\[[0-9;]{0,20}m")  # the last is a terminal's colour
# Windows-1252 punctuation that was once decoded as Latin-1.
_CONTROLS = {code: bytes([code]).decode("cp1252", "ignore") for code in range(0x80, 0xA0)}


def lines_of(text: str) -> list[str]:
    if "\n" not in text and "\r" not in text:
        text = text.replace("\x85", "\n")
    text = text.replace("\r\r\n", "\n").replace("\u2029", "\n\n").translate(_CONTROLS)
    return [line.strip() for line in without_markup(_INVISIBLE.sub("", text)).splitlines()]


def paragraphs(lines: list[str]) -> str:
    """The text with a blank line at each sure boundary."""
    lines = [part for line in lines for part in _set_apart(line)]
    width = _wrapped_at(lines)
    cased = any(line[:1].isupper() for line in lines)
    parts = []
    for line, following in pairwise([*lines, ""]):
        if line:
            joined = following and _runs_on(line, following, width, cased)
            parts += [line, "\n" if joined else "\n\n"]
    return "".join(parts[:-1])


def without_list_marks(lines: list[str]) -> list[str]:
    """Each item of a list begins a paragraph, without its bullet or number."""
    numbered = _numbered(lines)
    result = []
    for row, line in enumerate(lines):
        mark = _NUMBER.match(line) if row in numbered else _BULLET.match(line)
        result += ["", line[mark.end() :]] if mark else [line]
    return result


def _numbered(lines: list[str]) -> set[int]:
    """The rows that are numbered items. A lone `1. Mai` or `12. The` is text."""
    marks = {row: mark for row, line in enumerate(lines) if (mark := _NUMBER.match(line))}
    if len(marks) == sum(map(bool, lines)):
        return set(marks)
    rows: set[int] = set()
    for row, mark in marks.items():
        if int(mark[1] or unicodedata.numeric(mark[2])) == len(rows) + 1:
            rows.add(row)
    return rows if len(rows) > 1 else set()


def _set_apart(line: str) -> list[str]:
    if _RULE.fullmatch(line):
        return [""]
    if heading := _HEADING.match(line):
        return ["", line[heading.end() :], ""]
    return [line]


def _wrapped_at(lines: list[str]) -> int:
    """The width to which the text is wrapped, or 0."""
    widths = sorted((_columns(line) for line in lines if line), reverse=True) or [0]
    width = widths[(len(widths) + 6) // 10]  # a headline or an address may stick out
    if width not in _WIDTHS:
        return 0
    breaks = [pair for pair in pairwise(lines) if all(pair)]
    unfinished = [pair for pair in breaks if not FINISHED.search(pair[0])]
    full = [following for line, following in unfinished if _is_full(line, following, width)]
    if not any(FINISHED.search(line) for line in lines) or 3 * len(full) < len(breaks):
        return 0
    return width if len(full) > 1 or any(line[0].islower() for line in full) else 0


def _runs_on(line: str, following: str, width: int, cased: bool) -> bool:
    if _BULLET.match(following) and (not width or _BULLET.match(line)):
        return False
    if width and _is_full(line, following, width):
        return True
    lower = cased and following[0].islower() and not following.split()[0][1:2].isupper()
    return lower or line.endswith((",", "、", "，", "،"))


def _is_full(line: str, following: str, width: int) -> bool:
    """Whether the next word would not have fitted."""
    spaced = _columns(following[0]) == 1
    word = _columns(following.split(maxsplit=1)[0]) + 1 if spaced else 2
    return _columns(line) + min(word, 20) > _FULL * width


def _columns(line: str) -> int:
    if line.isascii():
        return len(line)
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in line)
