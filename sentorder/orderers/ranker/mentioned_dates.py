"""The day that a sentence speaks of, resolved against its article's date."""

from datetime import date
from functools import cache
from typing import NamedTuple

import regex

_YEAR = regex.compile(r"(?<![\d$,.])(1[89]\d\d|20\d\d)(?![\d%]|[,.]\d)")
_CJK_DATE = regex.compile(r"(\d{1,2})月(?:(\d{1,2})日)?")
# Arabic joins "and", "in" and "to" to the next word.
_WORD_START = r"(?<=(?<![\p{L}\p{M}])[وف]?[بل]?)"
_MID_MONTH = 15
_MONTHS_AHEAD = 3  # a month named further ahead than this is taken for last year's


class Mention(NamedTuple):
    """`day` is an ordinal, and `slack` how many days it may be off."""

    day: int
    slack: int


class _Calendar(NamedTuple):
    months: dict[str, int]
    weekdays: dict[str, int]
    month_pattern: regex.Pattern[str]
    weekday_pattern: regex.Pattern[str]


@cache
def _calendar(language: str) -> _Calendar:
    from babel import Locale, UnknownLocaleError

    try:
        locale = Locale.parse(language)
    except (UnknownLocaleError, ValueError):
        locale = Locale("en")
    months = {name: number for number, name in locale.months["format"]["wide"].items()}
    if locale.language == "en":
        months |= {f"{name[:size]}.": n for name, n in months.items() for size in (3, 4)}
    days = locale.days["format"]["wide"].items()
    weekdays = {name.partition("-")[0]: number for number, name in days}

    def either(names: dict[str, int]) -> str:
        edge = "" if language in ("ja", "zh") else r"(?!\p{L})"
        return f"({'|'.join(map(regex.escape, sorted(names, key=len, reverse=True)))}){edge}"

    day = r"([0-3]?\d)(?!\d|[,.]\d)"
    name = ("" if language in ("ja", "zh") else _WORD_START) + either(months)
    month = rf"(?:(?<!\d){day}\p{{L}}{{0,2}}\.? (?:\p{{L}}{{2}} )?)?{name}(?: {day})?"
    return _Calendar(months, weekdays, regex.compile(month), regex.compile(either(weekdays)))


def mentioned_date(text: str, language: str, published: date | None) -> Mention | None:
    """The first month that is named, or else a weekday, or else a year."""
    calendar, year = _calendar(language), _YEAR.search(text)
    if found := _CJK_DATE.search(text):
        month, day = int(found[1]), found[2]
    elif found := calendar.month_pattern.search(text):
        month, day = calendar.months[found[2]], found[1] or found[3]
    if found and 1 <= month <= 12:
        beside = year and abs(year.start() - found.end()) < 12
        if year and beside:
            return _in_month(int(year[0]), month, day)
        if published:
            ahead = (month - published.month) % 12
            months = ahead if ahead <= _MONTHS_AHEAD else ahead - 12
            return _in_month(published.year + (published.month - 1 + months) // 12, month, day)
    if published and (weekday := calendar.weekday_pattern.search(text)):
        ago = (published.weekday() - calendar.weekdays[weekday[1]]) % 7
        return Mention(published.toordinal() - (ago if ago < 6 else -1), 0)
    return Mention(date(int(year[0]), 7, 1).toordinal(), 183) if year else None


def _in_month(year: int, month: int, day: str | None) -> Mention:
    first = date(min(max(year, 1), 9999), month, 1).toordinal()
    return Mention(first + int(day) - 1, 0) if day else Mention(first + _MID_MONTH, _MID_MONTH)
