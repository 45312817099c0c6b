"""The date of a DUC or TAC article. Its publisher's habits settle the order of day and month."""

import re
from contextlib import suppress

from sentorder.errors import InputError
from sentorder.formats.dates.parsing import read_date
from sentorder.formats.io.log import DateOrder
from sentorder.formats.readers.sgml.markup import elements, plain_text

_IN_ID: dict[str, DateOrder] = {
    r"LA(\d{6})-": "mdy",
    r"(?:AP|WSJ)(\d{6})-": "ymd",
    r"[A-Z_]+(\d{4}[01]\d{3})[._-]": "ymd",  # APW, NYT, XIE and Gigaword
}
_IN_FIELD: dict[str, DateOrder] = {
    r"(\d{4}-\d\d-\d\d)(?!\d)": "ymd",
    r"(\d\d?/\d\d?/\d{2,4})\b": "mdy",  # WSJ, APW
    r"AP-NR-(\d\d-\d\d-\d\d)\b": "mdy",
    r"(?:= )?((?:\d\d){1,2}[01]\d{3})\b": "ymd",  # FT, SJMN, WSJ
    r"(\d\d? [A-Z]+\.? \d{2,4}|[A-Z]+\.? \d\d?,? \d{4})\b": "",  # FBIS, LA
}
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


def _day(text: str, orders: dict[str, DateOrder]) -> str:
    for pattern, order in orders.items():
        if found := re.match(pattern, text, re.IGNORECASE | re.ASCII):
            with suppress(InputError):
                return str(read_date(found[1], order))
    return ""
