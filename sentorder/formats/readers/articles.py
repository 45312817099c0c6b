"""One text file as an article: its date, and its text without the lines that give the date."""

import re

import regex

from sentorder.formats.dates.bylines import BY, LABEL, Byline, byline
from sentorder.formats.dates.month_names import is_padding
from sentorder.formats.dates.parsing import find_date, possible_days
from sentorder.formats.drafts import DraftDocument
from sentorder.formats.io.log import Log
from sentorder.formats.readers.layout import FINISHED, paragraphs
from sentorder.wording import listed

HEAD_LINES = 8  # not counting blank ones
_KEY = re.compile(r"[\w-]+:(?: |\Z)")
_DATELINE = regex.compile(r"(\p{Lu}[^\d]{2,40}, .{6,50}?) (?:--?|[–—]) (?=[\"“]?\p{Lu})")
_CLAUSE = regex.compile(r"(?:\b\p{Ll}+\b ?){3}")
_PROSE = regex.compile(r"\p{Ll}{2}[.!?] \p{Lu}|。|[,、，]\Z")


def read_article(name: str, place: str, lines: list[str], log: Log) -> DraftDocument:
    """`name` is the file's, without its suffix."""
    start = _after_front_matter(lines)
    filled = [row for row in range(start, len(lines)) if lines[row]][:HEAD_LINES]
    dates, body = [], [""] * start + lines[start:]
    for row in reversed([*range(start), *filled]):
        found = byline(line := lines[row], row, is_first=row in filled[:1])
        if found and row >= start and (rows := _sentence_rows(lines, found)):
            body[rows] = ["\n".join(body[rows]), *[""] * (rows.stop - rows.start - 1)]
        elif found:
            dates.append(found)
            is_headline = found.has_other_words and _CLAUSE.search(line) and not BY.match(line)
            body[row] *= bool(is_headline)
        elif (label := LABEL.match(line)) and label["colon"] and not label["update"]:
            log.note(f"{place}, line {row + 1}", "no date could be read from this line")
        if dateline := _DATELINE.match(body[row]):
            dates += filter(None, [byline(dateline[1], row)])
    dates.sort()
    given = [each.date for each in dates if not each.is_update]
    if given[1:] and not set.intersection(*map(possible_days, given)):
        log.note(place, f"begins with the dates {listed(given)}; the first counts")
    if (best := min(dates, default=None)) and best.has_other_words:
        log.note(place, f"has the date {best.date!r} in {lines[best.row][:100]!r}")
    return DraftDocument(name, place, _agreed(find_date(name), best, place, log), paragraphs(body))


def _after_front_matter(lines: list[str]) -> int:
    """The row after the `key: value` block that opens a Markdown post, or 0."""
    if lines[:1] == ["---"] and "---" in lines[1:50] and _KEY.match(lines[1]):
        return lines.index("---", 1) + 1
    return 0


def _sentence_rows(lines: list[str], found: Byline) -> slice | None:
    """Wrapping can leave a sentence's date on a line that looks like a byline."""
    row = found.row
    before, line, after = ["", *lines, ""][row : row + 3]
    is_open = bool(before) and not FINISHED.search(before)
    leads_in = is_open and (_PROSE.search(before) or is_padding(before.split()[-1]))
    if FINISHED.search(line) and not line.lower().endswith(".m."):
        is_prose = found.has_other_words or _CLAUSE.search(line)
        return slice(row - is_open, row + 1) if is_open or is_prose else None
    goes_on = after[:1].islower() and not (BY.match(after) or LABEL.match(after))
    if after and (leads_in or (goes_on and (before or line != found.date))):
        return slice(row - is_open, row + 2)
    return None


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
