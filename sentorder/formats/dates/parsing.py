"""Dates as people write them. One that can be read in two ways is never guessed."""

import datetime
import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

import regex

from sentorder.errors import InputError
from sentorder.formats.dates.month_names import is_padding, month_number
from sentorder.formats.dates.times import TIME, time_of
from sentorder.formats.io.log import DateOrder
from sentorder.formats.tables.scores import is_missing

PIVOT = 69  # as in POSIX: 69 is 1969 and 68 is 2068
_LONGEST = 100
_UNKNOWN = {"?", "unknown", "undated", "n.d", "nd", "s.d"}
DATE_ORDERS: dict[DateOrder, str] = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}
_UNIX_ZERO, _LAST_SECOND = 25569, 3_124_224_000  # 1970 in a spreadsheet, and the end of 2068
_ERAS = {"昭和": 1925, "平成": 1988, "令和": 2018}

_YEAR = r"(?P<year>\d{4})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|o|°)?"
_NAME = r"(?<![\p{L}\p{M}])(?P<name>(?:كانون |تشرين )?[\p{L}\p{M}]{2,14}+)"
_GAP = r"[-_/.,،॰ ]{0,3}+"
_OF = rf"{_GAP}(?:(?:of|del?)[-_ ]|d['’])?"
_PAIR = r"(?P<a>\d\d?)(?P<mark>{}) ?(?P<b>\d\d?)(?P=mark) ?"
# The surest first, since a file's name may hold other numbers too.
_SHAPES = [
    regex.compile(rf"(?<!\d){shape}(?!(?<=\d)\d)", regex.IGNORECASE)
    for shape in (
        rf"{_YEAR}(?P<mark>[-/._]) ?(?P<month>\d\d?)(?P=mark) ?(?P<day>\d\d?)",
        rf"(?:{_YEAR}|(?P<era>{'|'.join(_ERAS)})(?P<year>\d\d?|元)) ?[年년] ?"
        r"(?P<month>\d\d?) ?[月월] ?(?P<day>\d\d?) ?[日号일](?: ?\(\w\))?",
        _PAIR.format("[-/._]") + r"(?P<c>\d{4})",
        rf"{_DAY}{_OF}{_NAME}{_OF}{_YEAR}",
        rf"{_NAME}{_GAP}{_DAY}{_GAP}(?<!\d){_YEAR}",
        rf"{_NAME} {_DAY} \d\d:\d\d[-+:\w ]{{0,14}} {_YEAR}",  # as `date` prints it
        rf"{_YEAR}{_GAP}{_NAME}{_GAP}{_DAY}",
        r"(?P<year>(?:19|2\d)\d\d)(?P<month>0[1-9]|1[0-2])(?P<day>\d\d)",
        r"(?P<a>\d\d)(?P<b>\d\d)(?P<c>(?:19|20)\d\d)",
        rf"{_DAY}\.?[-/ ]?{_NAME}\.?[-/ ]?['’]?(?P<year>\d\d)",
        rf"{_NAME}\.? {_DAY}, ['’]?(?P<year>\d\d)",
        _PAIR.format("/") + r"(?P<c>\d\d)",
        r"(?P<a>\d\d)(?P<mark>[-.])(?P<b>\d\d)(?P=mark)(?P<c>\d\d)",
    )
]
# Among other words these are more often a version or a running number.
_SHAPES_ALONE = [
    regex.compile(rf"(?<!\d){shape}(?!\d)")
    for shape in (
        _PAIR.format("[-.]") + r"(?P<c>\d\d)",
        r"(?P<a>\d\d)(?P<b>\d\d)(?P<c>\d\d)",
        rf"{_YEAR} (?P<month>\d\d?) (?P<day>\d\d?)",
        _PAIR.format(" ") + r"(?P<c>\d{4})",
    )
]
_DAY_AND_HOUR = regex.compile(r"(?:199|20[0-3])\d(?:0[1-9]|1[0-2])[0-3]\d[0-2]\d(?:[0-5]\d){0,2}")
_WORD = regex.compile(r"[\p{L}\p{M}\p{N}]+")


class AmbiguousDate(InputError):
    """`readings` holds the date under each order that could be meant."""

    def __init__(self, text: str, readings: dict[DateOrder, datetime.date]) -> None:
        options = " or ".join(f"{d:%Y-%m-%d} ({DATE_ORDERS[o]})" for o, d in readings.items())
        super().__init__(f"the date {text!r} could be {options}")
        self.readings = readings


class _Written(NamedTuple):
    """A date that needs no order has the one reading `""`. `usual` is what its style implies."""

    readings: dict[DateOrder, datetime.date]
    orders: tuple[DateOrder, ...] = ()
    usual: DateOrder = ""

    def under(self, order: DateOrder) -> dict[DateOrder, datetime.date]:
        order = order if order in self.orders else self.usual
        return {key: date for key, date in self.readings.items() if order in ("", key)}


def read_date(text: str, order: DateOrder = "") -> datetime.date | None:
    """A `datetime` if the time of day is given, and None for a date that is said to be unknown.

    Without `order`, 4.3.2021 and a date with a time such as 07h20 are day first.
    """
    text = tidied(text)
    if (word := text.casefold().removesuffix(".")) in _UNKNOWN or is_missing(word):
        return None
    written = _parse(text)
    readings = written.under(order)
    if not readings:
        tried = order if order in written.orders else written.usual
        raise InputError(f"{text!r} is not a date when it is read {DATE_ORDERS[tried]}")
    if len(set(readings.values())) > 1:
        raise AmbiguousDate(text, readings)
    return next(iter(readings.values()))


def inferred_order(texts: Iterable[str]) -> DateOrder:
    """The one order that fits all the dates that need one. Texts that are no dates are ignored."""
    possible = set(DATE_ORDERS)
    for text in set(texts):
        with suppress(InputError):
            if (written := _parse(tidied(text))).orders:
                possible &= written.under("").keys() or written.readings.keys()
    return possible.pop() if len(possible) == 1 else ""


def find_date(text: str) -> str:
    """The date in a name or a line, with the time beside it; empty if there is none."""
    text = tidied(text)
    for match in _matches(text, _SHAPES):
        start, end = match.span()
        times = TIME.finditer(text, max(0, start - _LONGEST // 2), end + _LONGEST // 2)
        timed = [text[min(start, time.start()) : max(end, time.end())] for time in times]
        for found in (*reversed(timed), match[0]):
            if is_date(found):
                return found
    return ""


def is_date(text: str) -> bool:
    """Whether the text is a date and nothing more, under some order."""
    try:
        _parse(tidied(text))
    except InputError:
        return False
    return True


def possible_days(text: str, order: DateOrder = "") -> set[datetime.date]:
    """The days that a date may stand for."""
    readings = _parse(tidied(text)).under(order).values()
    return {datetime.date(date.year, date.month, date.day) for date in readings}


def rests_on_style(text: str) -> bool:
    """Whether only its dots, or a time such as 07h20, say that the day comes first."""
    written = _parse(tidied(text))
    return bool(written.usual) and len(set(written.readings.values())) > 1


def tidied(text: str) -> str:
    text = regex.sub(r"\p{Cf}", "", unicodedata.normalize("NFKC", text))
    text = regex.sub(r"[^\D0-9]", lambda digit: str(unicodedata.decimal(digit[0], "?")), text)
    return " ".join(regex.sub(r"\p{Pd}", "-", text).split())


def _parse(text: str) -> _Written:
    if len(text) > _LONGEST:
        raise InputError(f"{text[:40] + '...'!r} is not a date")
    if regex.fullmatch(r"(?:\d{5}|[1-9]\d{8,18})(?:[.,]\d+)?", text):
        return _Written({"": _count(text)})
    clock = TIME.search(text)
    rest = f"{text[: clock.start()].rstrip()} {text[clock.end() :].lstrip()}" if clock else text
    for match in _matches(rest, _SHAPES + _SHAPES_ALONE):
        if all(map(is_padding, _WORD.findall(f"{rest[: match.start()]} {rest[match.end() :]}"))):
            return _written(text, match, clock)
    raise InputError(f"{text!r} is not a whole date; give year, month and day, as in 2021-03-04")


def _matches(text: str, shapes: list[regex.Pattern]) -> Iterator[regex.Match]:
    if regex.search(r"\d", text):
        for shape in shapes:
            for match in shape.finditer(text, overlapped=True):
                if "name" not in shape.groupindex or month_number(match["name"]):
                    yield match


def _written(text: str, match: regex.Match, clock: regex.Match | None) -> _Written:
    try:
        time = time_of(clock) if clock else datetime.time()
    except ValueError:
        raise InputError(f"{text!r} has a time that does not exist") from None
    fields = _fields(match.groupdict())
    readings: dict[DateOrder, datetime.date] = {}
    for order, (year, month, day) in fields.items():
        with suppress(ValueError):
            readings[order] = _at(datetime.date(_year(year), int(month), int(day)), time)
    if not readings:
        raise InputError(f"{text!r} is not a day in the calendar")
    if "" in fields:
        return _Written(readings)
    day_first = match.groupdict().get("mark") == "." or (clock and clock["h"])
    return _Written(readings, tuple(fields), "dmy" if day_first else "")


def _fields(parts: dict[str, str]) -> dict[DateOrder, tuple[str, str, str]]:
    """Year, month and day under each order that the shape allows."""
    if "a" in parts:
        a, b, c = parts["a"], parts["b"], parts["c"]
        fields: dict[DateOrder, tuple[str, str, str]] = {"dmy": (c, b, a), "mdy": (c, a, b)}
        if len(a) == len(c) == 2:
            fields["ymd"] = (a, b, c)
        return fields
    year = parts["year"]
    if era := parts.get("era"):
        year = str(_ERAS[era] + int(year.replace("元", "1")))
    return {"": (year, parts.get("month") or str(month_number(parts["name"])), parts["day"])}


def _year(digits: str) -> int:
    year = int(digits)
    if len(digits) == 2:
        return year + (1900 if year >= PIVOT else 2000)
    if not 1500 <= year < 2400:  # others are slips, or years of the Hijri or Thai calendar
        raise ValueError(digits)
    return year


def _at(day: datetime.date, time: datetime.time) -> datetime.date:
    """Midnight with no zone is how a spreadsheet writes a day."""
    if time.tzinfo is None and time == datetime.time():
        return day
    return datetime.datetime.combine(day, time)


def _count(text: str) -> datetime.date:
    """A spreadsheet's days, or Unix time in seconds, thousandths and so on."""
    number, size = float(text.replace(",", ".")), len(regex.match(r"\d+", text)[0])
    seconds = (number - _UNIX_ZERO) * 86400 if size == 5 else number / 1000 ** (size // 3 - 3)
    # It could be 040321 that has lost its first zero, or 202103041030.
    is_digits = size == 5 and seconds >= 0 and number.is_integer() and is_date(f"0{int(number)}")
    if is_digits or _DAY_AND_HOUR.fullmatch(text) or not 0 <= seconds < _LAST_SECOND:
        raise InputError(f"{text!r} is a number; format it as a date, as in 2021-03-04")
    zone = datetime.UTC if size > 5 and seconds % 86400 else None
    moment = datetime.datetime.fromtimestamp(round(seconds), datetime.UTC).replace(tzinfo=zone)
    return _at(moment.date(), moment.timetz())
