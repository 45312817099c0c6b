"""The date of a DUC or TAC article. Its publisher's habits settle the order of day and month."""

import datetime
import re

from sentorder.formats.readers.sgml.markup import elements, plain_text

_MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"]
_NAME = rf"(?P<m>{'|'.join(_MONTHS)})[a-z]*\.?"
_IN_ID = (
    r"LA(?P<m>\d\d)(?P<d>\d\d)(?P<y>\d\d)-",
    r"(?:AP|WSJ)(?P<y>\d\d)(?P<m>\d\d)(?P<d>\d\d)-",
    r"[A-Z_]+(?P<y>(?:19|20)\d\d)(?P<m>\d\d)(?P<d>\d\d)[._-]",  # APW, NYT, XIE and Gigaword
)
_IN_FIELD = (
    r"(?P<y>\d{4})-(?P<m>\d\d)-(?P<d>\d\d)(?!\d)",
    r"(?P<m>\d\d?)/(?P<d>\d\d?)/(?P<y>\d{4}|\d\d)\b",  # WSJ, APW
    r"(?:= )?(?P<y>\d{4}|\d\d)(?P<m>\d\d)(?P<d>\d\d)\b",  # FT, SJMN, WSJ
    rf"(?P<d>\d\d?) {_NAME} (?P<y>\d{{4}}|\d\d)\b",  # FBIS
    rf"{_NAME} (?P<d>\d\d?),? (?P<y>\d{{4}})\b",  # LA, FBIS
    r"AP-NR-(?P<m>\d\d)-(?P<d>\d\d)-(?P<y>\d\d)\b",
)
_FIELDS = ("DATE_TIME", "PUBDATE", "DATE1", "DATE", "DD", "FILEID")
_TIME = re.compile(r"[ T]([01]\d|2[0-3]):[0-5]\d(:[0-5]\d)?$", re.ASCII)


def article_date(name: str, markup: str) -> str:
    """ISO, or empty. Only DATE_TIME gives a time, and only if its day is that of the id."""
    fields = {element.name: plain_text(element.inner) for element in elements(markup, _FIELDS)}
    days = [_day(name, _IN_ID), *(_day(fields.get(tag, ""), _IN_FIELD) for tag in _FIELDS)]
    day = next(filter(None, days), "")
    stamp = fields.get("DATE_TIME", "")
    if day and _day(stamp, _IN_FIELD) == day and (time := _TIME.search(stamp)):
        return f"{day}T{time[0][1:]}"
    return day


def _day(text: str, patterns: tuple[str, ...]) -> str:
    for pattern in patterns:
        if found := re.match(pattern, text, re.IGNORECASE | re.ASCII):
            year, month = int(found["y"]), found["m"].lower()
            if len(found["y"]) == 2:
                year += 1900 if year >= 50 else 2000
            number = int(month) if month.isdigit() else _MONTHS.index(month) + 1
            try:
                return datetime.date(year, number, int(found["d"])).isoformat()
            except ValueError:
                continue
    return ""
