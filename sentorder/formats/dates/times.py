"""The time of day that is written beside a date."""

import datetime

import regex

_ZONES = {
    **{"Z": 0, "UT": 0, "UTC": 0, "GMT": 0, "BST": 1, "CET": 1, "CEST": 2, "MEZ": 1, "MESZ": 2},
    **{"EET": 2, "EEST": 3, "MSK": 3, "JST": 9, "KST": 9, "BRT": -3},
    **{"EST": -5, "EDT": -4, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7},
}
# Any other name, such as CST or IST, stands for several zones, and so gives none.
_ZONE = rf"{'|'.join(_ZONES)}|(?-i:(?!OCT|SEPT)[A-Z]{{1,4}}T)"
_AFTERNOON = ("p", "午後", "下午", "오후", "م")
_HALF = r"(?P<half>[ap])\.? ?m\b\.?"
_FRACTION = r"(?:[.,](?P<fraction>\d{1,9}))?"
_CLOCKS = (
    rf"(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d){_FRACTION})?",
    r"(?P<hour>\d\d?) ?(?P<h>h) ?(?P<minute>\d\d)(?:min)?",
    r"(?P<hour>\d\d?)[時时点시](?: ?(?P<minute>\d\d?)[分분])?(?: ?(?P<second>\d\d?)[秒초])?",
    r"(?P<hour>\d\d?)(?:\.(?P<minute>\d\d))?(?= ?(?:[ap]\.? ?m|uhr)\b)",
    r"(?<=\d{4},? )(?P<hour>\d\d?)\.(?P<minute>\d\d)(?![.\d])",
    rf"(?<=\dT)(?P<hour>\d\d)(?P<minute>\d\d)(?:(?P<second>\d\d){_FRACTION})?",
)
TIME = regex.compile(
    r"(?:(?<=\d)T|(?P<half>午前|午後|上午|下午|오전|오후) ?|(?<![\d:]))"
    rf"(?:{'|'.join(_CLOCKS)})(?!\d)(?: ?{_HALF}| (?P<half>[صم])\b)?"
    rf"(?: ?\(?(?P<zone>{_ZONE})\b\)?)?"
    # After 07h20, a hyphen and a number are more of a file's name.
    r"(?(h)|(?: ?(?P<sign>[-+−])(?P<hours>\d\d?)(?::?(?P<minutes>[0-5]\d))?(?!\d)"
    r"(?: \((?-i:[A-Z]{2,5})\))?)?)",  # mail names the zone again: -0500 (EST)
    regex.IGNORECASE,
)


def time_of(match: regex.Match) -> datetime.time:
    """The time in a match of `TIME`. ValueError if no clock shows it."""
    hour, minute, second = (int(match[part] or 0) for part in ("hour", "minute", "second"))
    if half := match["half"]:
        afternoon = half.lower() in _AFTERNOON
        if hour > 12 and not afternoon:
            raise ValueError(match[0])
        hour = hour if hour > 12 else hour % 12 + 12 * afternoon
    microsecond = int((match["fraction"] or "")[:6].ljust(6, "0"))
    return datetime.time(hour, minute, second, microsecond, _zone(match))


def _zone(match: regex.Match) -> datetime.timezone | None:
    if match["sign"]:
        offset = datetime.timedelta(hours=int(match["hours"]), minutes=int(match["minutes"] or 0))
        return datetime.timezone(offset if match["sign"] == "+" else -offset)
    if (match["zone"] or "").upper() in _ZONES:
        return datetime.timezone(datetime.timedelta(hours=_ZONES[match["zone"].upper()]))
    return None
