"""Whether a line gives its article's date, as a byline does, or only mentions a day."""

from typing import NamedTuple

import regex

from sentorder.formats.dates.month_names import is_padding
from sentorder.formats.dates.parsing import find_date, tidied
from sentorder.formats.dates.times import TIME

_PUBLISHED = (
    "date|dated|pubdate|datetime|(?:first |originally |date[ _]?)?published|posted|created"
    "|(?:publication|publish|release)[ _]date|data|fecha|datum|dato|tarih"
    "|(?:data|fecha|date) d[ei] pub\\w+|publicad[oa]|publié|pubblicato|veröffentlicht|gepubliceerd"
    "|opublikowano|дата|опубликовано|日付|日時|公開日?|掲載日?|配信日?"
    "|(?:发布)?(?:日期|时间)|날짜|입력|التاريخ|تاريخ النشر|نشر|दिनांक|तारीख|प्रकाशित"
)
_UPDATED = (
    "(?:last[ _])?(?:updated|modified)|atualizad[oa]|actualizad[oa]|mis à jour|aggiornato"
    "|aktualisiert|обновлено|更新(?:日|时间)?"
)
LABEL = regex.compile(
    rf"(?i)\b(?:{_PUBLISHED}|(?P<update>{_UPDATED}))(?:(?P<colon>[* ]{{0,3}}[:：=])|\b|(?=\d))"
)
_BY = regex.compile(r"(?i)(?:posted |written )?(?:by|von|par|por|di|door|av):?\s+\w")
_LONGEST = 160
_LIKE_A_DATE = regex.compile(r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}")
_BREAK = regex.compile(r"[|•·;]|\s[-/]+\s")
_WORD = regex.compile(r"[\p{L}\p{M}]+")
_CLAUSE = regex.compile(r"(?:\b\p{Ll}+\b ?){3}")
_SPACED = regex.compile(r"[^\p{Han}\p{Hiragana}\p{Katakana}、,:]|$")


class Byline(NamedTuple):
    """The least is the likeliest to say when the article came out."""

    is_update: bool
    is_unlabelled: bool  # and among other words
    row: int
    date: str
    has_clause: bool = False


def byline(line: str, row: int, *, is_first: bool = False) -> Byline | None:
    if _LIKE_A_DATE.fullmatch(line):  # such as 2031-02-30, which is then refused
        return Byline(False, False, row, line)
    found, rest = [], tidied(line) if len(line) <= _LONGEST and regex.search(r"\d\d", line) else ""
    while rest and (date := find_date(rest)):
        before, _, rest = rest.partition(date)
        lead, tail = _BREAK.split(before)[-1].lstrip("#*_([【 "), _BREAK.split(rest)[0]
        if _stands_apart(lead, tail, bool(TIME.search(date)), is_first):
            updates = [bool(label["update"]) for label in LABEL.finditer(before)]
            is_unlabelled = not (updates or _BY.match(line)) and bool(_words(before + rest))
            has_clause = bool(_CLAUSE.search(f"{before}|{rest}"))
            found.append(Byline(any(updates[-1:]), is_unlabelled, row, date, has_clause))
    return min(found, key=lambda each: each.is_update, default=None)


def is_marked(text: str) -> bool:
    return bool(LABEL.match(text) or _BY.match(text))


def _words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text) if not is_padding(word)]


def _stands_apart(lead: str, tail: str, has_time: bool, is_first: bool) -> bool:
    """Whether no clause leads up to the date or goes on from it. A first line may be a headline."""
    before, after = _words(lead), _words(tail)
    is_labelled = bool(LABEL.fullmatch(" ".join(before)) or _BY.match(lead))
    if after and not is_marked(tail[tail.index(after[0]) :]):
        is_named = _SPACED.match(tail.removeprefix(", ")) and not any(map(str.islower, after))
        if not (is_named or (is_labelled and (has_time or tail[0] == " " or ":" in lead))):
            return False
    if is_labelled or not before:
        return True
    gap, are_names = lead.rpartition(before[-1])[2], not any(map(str.islower, before))
    if ":" in gap:  # a label that is not known may be "Deadline"
        return has_time or bool(LABEL.match(lead))
    if gap.lstrip().startswith((",", "(")):
        return are_names or not is_first
    return are_names and not _WORD.search(gap) and (has_time or not is_first)
