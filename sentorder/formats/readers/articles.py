"""One text file as an article: its date, and its text without the lines that give the date."""

import re

import regex

from sentorder.formats.dates.bylines import LABEL, Byline, byline, is_marked
from sentorder.formats.dates.parsing import find_date, possible_days
from sentorder.formats.drafts import DraftDocument
from sentorder.formats.io.log import Log
from sentorder.formats.readers.layout import FINISHED, paragraphs
from sentorder.wording import listed

HEAD_LINES = 8  # not counting blank ones
_KEY = re.compile(r"[\w-]+:(?: |\Z)")
_DATELINE = regex.compile(r"(\p{Lu}[^\d]{2,40}, .{6,50}?) (?:--?|[–—]) (?=[\"“]?\p{Lu})")
# Of an unfinished line: a sentence has ended in it, or it stops where no headline would.
_OPEN_PROSE = regex.compile(
    r"\b\p{Ll}{3,}\.\s|。|(?:[,、，]|\s(?:on|of|since|until|am|le|el|em|de))\Z"
)


def read_article(name: str, place: str, lines: list[str], log: Log) -> DraftDocument:
    """`name` is the file's, without its suffix."""
    start = _after_front_matter(lines)
    filled = [row for row in range(start, len(lines)) if lines[row]][:HEAD_LINES]
    dates, body, joined = [], [""] * start + lines[start:], set[int]()
    for row in (*range(start), *filled):
        found = byline(lines[row], row, is_first=row in filled[:1])
        if found and row >= start and (rows := _sentence_rows(lines, found)):
            joined.update(rows[:-1])
        elif found:
            dates.append(found)
            is_text = found.has_clause and (found.is_unlabelled or any(lines[row + 1 : row + 2]))
            body[row] *= is_text
        elif (label := LABEL.match(lines[row])) and label["colon"] and not label["update"]:
            log.note(f"{place}, line {row + 1}", "no date could be read from this line")
        if dateline := _DATELINE.match(body[row]):
            dates += filter(None, [byline(dateline[1], row)])
    for row in sorted(joined, reverse=True):
        body[row : row + 2] = ["\n".join(body[row : row + 2]).strip()]
    dates.sort()
    given = [each.date for each in dates if not each.is_update]
    if given[1:] and not set.intersection(*map(possible_days, given)):
        log.note(place, f"begins with the dates {listed(given)}; the first counts")
    if (best := min(dates, default=None)) and best.is_unlabelled:
        log.note(place, f"has the date {best.date!r} in {lines[best.row][:100]!r}")
    return DraftDocument(name, place, _agreed(find_date(name), best, place, log), paragraphs(body))


def _after_front_matter(lines: list[str]) -> int:
    """The row after the `key: value` block that opens a Markdown post, or 0."""
    if lines[:1] == ["---"] and "---" in lines[1:50] and _KEY.match(lines[1]):
        return lines.index("---", 1) + 1
    return 0


def _sentence_rows(lines: list[str], found: Byline) -> range:
    """Wrapping can leave a sentence's date on a line that looks like a byline."""
    before, line, after = ["", *lines, ""][(row := found.row) : row + 3]
    is_own_line = is_marked(before) or (is_marked(line) and not line[0].islower())
    is_open = bool(before) and not FINISHED.search(before) and not is_own_line
    if FINISHED.search(line) and not re.search(r"\b[^\W\d]\.\Z", line):  # not "p.m."
        return range(row - is_open, row + (is_open or found.is_unlabelled or found.has_clause))
    goes_on = after[:1].islower() and not is_marked(after) and (before or line != found.date)
    is_inside = after and (goes_on or (is_open and _OPEN_PROSE.search(before)))
    return range(row - is_open, row + 2) if is_inside else range(0)


def _agreed(named: str, header: Byline | None, place: str, log: Log) -> str:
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
