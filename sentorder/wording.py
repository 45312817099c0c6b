"""Small helpers for messages that people read."""

import re
from collections.abc import Iterable, Sequence
from datetime import date, datetime

# What would break a line of a table, steer a terminal, or make a picture's XML invalid.
CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def counted(number: int, noun: str, plural: str = "") -> str:
    """`1 topic`, `2 topics`."""
    return f"{number:,} {noun if number == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], most: int = 5) -> str:
    """The first few items, quoted, and how many are left out."""
    quoted = [repr(item) for item in items]
    rest = f" and {len(quoted) - most} more" if len(quoted) > most else ""
    return ", ".join(quoted[:most]) + rest


def duration(seconds: float) -> str:
    """`4.2 s`, `38 s`, `2 min 5 s`, `3 h 20 min`."""
    if seconds < 9.95:
        return f"{seconds:.1f} s"
    minutes, rest = divmod(round(seconds), 60)
    if minutes >= 60:
        return f"{minutes // 60:,} h {minutes % 60} min"
    return f"{minutes} min {rest} s" if minutes else f"{rest} s"


def joined(words: Sequence[str]) -> str:
    """`a`, `a and b`, `a, b and c`."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def date_text(day: date | None) -> str:
    if day is None:
        return "no date"
    clock = f", {day:%H:%M %Z}".rstrip() if isinstance(day, datetime) else ""
    return f"{day:%a} {day.day} {day:%b %Y}{clock}"
