"""One text file as an article: its date, and its text without the lines that give the date."""

import re
from typing import NamedTuple

from sentorder.formats.dates.parsing import find_date, is_date, possible_days
from sentorder.formats.drafts import DraftDocument
from sentorder.formats.io.log import Log
from sentorder.formats.readers.layout import paragraphs
from sentorder.wording import listed

HEAD_LINES = 8  # not counting blank ones
_LONGEST_HEADER = 160
_PUBLISHED = (
    "date|dated|pubdate|datetime|(?:first |date[ _]?)?published|posted|created"
    "|(?:publication|publish|release)[ _]date|data|fecha|datum|dato|tarih"
    "|(?:data|fecha|date) d[ei] pub\\w+|publicad[oa]|publié|pubblicato|veröffentlicht|gepubliceerd"
    "|opublikowano|дата|опубликовано|日付|日時|公開日|掲載日|配信日?|日期|发布时间|时间|날짜|입력"
    "|التاريخ|تاريخ النشر|दिनांक|तारीख|प्रकाशित"
)
_UPDATED = (
    "(?:last[ _])?(?:updated|modified)|atualizad[oa]|actualizad[oa]|mis à jour|aggiornato"
    "|aktualisiert|обновлено|更新日?"
)
_LABEL = re.compile(
    rf"(?:{_PUBLISHED}|(?P<update>{_UPDATED}))(?:(?P<colon>[* ]{{0,3}}[:：=])|\s|(?=\d))",
    re.IGNORECASE,
)
_FIELDS = re.compile(rf" [|•·] | [-–—] (?=(?:{_UPDATED}) )", re.IGNORECASE)
_ZONE = re.compile(r" \(?[A-Z]{2,4}\)?\Z")
_LIKE_A_DATE = re.compile(r"\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}")
_KEY = re.compile(r"[\w-]+:(?: |\Z)")


class _Header(NamedTuple):
    is_update: bool
    row: int
    date: str


def read_article(name: str, place: str, lines: list[str], log: Log) -> DraftDocument:
    """`name` is the file's, without its suffix."""
    start = _after_front_matter(lines)
    filled = [row for row in range(start, len(lines)) if lines[row]]
    headers = {}
    for row in (*range(start), *filled[:HEAD_LINES]):
        if found := _headers(lines, row):
            headers[row] = min(found)
        elif _LIKE_A_DATE.fullmatch(lines[row]):  # such as 2031-02-30, which is then refused
            headers[row] = _Header(False, row, lines[row])
        elif (label := _LABEL.match(lines[row])) and label["colon"] and not label["update"]:
            log.note(f"{place}, line {row + 1}", "no date could be read from this line")
    _note_disagreement(list(headers.values()), place, log)
    body = ["" if row in headers else lines[row] for row in range(start, len(lines))]
    date = _agreed(find_date(name), min(headers.values(), default=None), place, log)
    return DraftDocument(name, place, date, paragraphs(body))


def _after_front_matter(lines: list[str]) -> int:
    """The row after the `key: value` block that opens a Markdown post, or 0."""
    if lines[:1] == ["---"] and "---" in lines[1:50] and _KEY.match(lines[1]):
        return lines.index("---", 1) + 1
    return 0


def _headers(lines: list[str], row: int) -> list[_Header]:
    """The dates in a line such as `By A. Lee | Published 4 March 2021`."""
    if len(lines[row]) > _LONGEST_HEADER:
        return []
    found = []
    for field in _FIELDS.split(lines[row].strip("#*_ ")):
        label = _LABEL.match(field)
        value = field[label.end() :].strip("* ") if label else field
        date = find_date(value)
        if not date or (not label and _ends_a_sentence(lines, row)):
            continue
        if (label and label["colon"] and value.startswith(date)) or _is_only_a_date(value):
            found.append(_Header(bool(label and label["update"]), row, date))
    return found


def _is_only_a_date(text: str) -> bool:
    return is_date(text) or is_date(_ZONE.sub("", text))


def _ends_a_sentence(lines: list[str], row: int) -> bool:
    """Wrapping can leave the last words of `... opened on 4 March 2021.` on a line of their own."""
    before = lines[row - 1] if row else ""
    full_stop = lines[row].endswith((".", "。")) and not lines[row].lower().endswith(".m.")
    return full_stop and bool(before) and not before.endswith((".", "。", "!", "?"))


def _note_disagreement(headers: list[_Header], place: str, log: Log) -> None:
    dates = [header.date for header in headers if not header.is_update]
    if len(dates) > 1 and not set.intersection(*map(possible_days, dates)):
        log.note(place, f"begins with the dates {listed(dates)}; the first counts")


def _agreed(named: str, header: _Header | None, place: str, log: Log) -> str:
    """The name's date, unless the header gives the same day more exactly."""
    if header is None or not named:
        return header.date if header else named
    by_name, by_header = (possible_days(date, log.choices.dates) for date in (named, header.date))
    if not by_name & by_header:
        log.note(
            f"{place}, line {header.row + 1}",
            f"says {header.date!r}, but the file's name says {named!r}; the name's date was used",
        )
        return named
    if len(by_name) != len(by_header):
        return named if len(by_name) < len(by_header) else header.date
    return header.date if re.search(r"\d[:h時]\d", header.date) else named
