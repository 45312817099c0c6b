"""The records in CSV and its kin.

The csv module will not do: it either swallows the rows after an open quote or stops at the first
fault, it drops the quotes of `"No," she said.`, and its limit on a cell's length is process-wide.
"""

import re
from collections.abc import Iterator
from functools import cache

import regex

from sentorder.formats.tables.grid import MOST_COLUMNS, WHOLE_ROW, Record, tidy

ONE_COLUMN = ""
_DELIMITERS = (ONE_COLUMN, ",", ";", "\t", "|")
_DECLARATION = re.compile(r'"?sep=([^\w"\r\n])"?[,;\t ]*(?=[\r\n])', re.IGNORECASE)
_LINE = re.compile(r"([^\r\n]*)(?:\r\n?|\n|\Z)")
_OPEN_QUOTE = {WHOLE_ROW: "a quote is left open; put the cell in quotes and double those inside"}


def delimiters(text: str) -> tuple[str, ...]:
    """Those worth trying: all, unless Excel's `sep=` line names one."""
    declared = _DECLARATION.match(text)
    if re.match(r'"[\w.]+" "[\w.]+"[ \r\n]', text):  # R's write.table
        return (" ",)
    return (declared[1],) if declared else _DELIMITERS


def records(text: str, delimiter: str) -> Iterator[Record]:
    """Numbered as a spreadsheet numbers rows, so a line break inside quotes starts no new one."""
    declared = _DECLARATION.match(text)
    at, number = declared.end() if declared else 0, 0
    while at < len(text) and (line := _LINE.match(text, at)):
        number += 1
        if '"' in line[1]:
            cells, is_open, at = _quoted_record(text, at, delimiter)
            if at > line.end() and _are_rows(text[line.start() : at], cells, delimiter):
                cells, is_open, at = *_quoted_record(line[1], 0, delimiter)[:2], line.end()
        else:
            cells = line[1].split(delimiter, MOST_COLUMNS) if delimiter else [line[1]]
            is_open, at = False, line.end()
        yield Record(number, list(map(tidy, cells)), _OPEN_QUOTE if is_open else {})


def _are_rows(text: str, cells: list[str], delimiter: str) -> bool:
    """Whether lines that a pair of quotes would join are rows, with speech running over them."""
    lines = list(filter(str.strip, text.splitlines()))
    if '""' in text or not delimiter or not all(delimiter in line for line in lines):
        return False
    if delimiter == "\t":
        return any("\t" in cell for cell in cells)
    return bool(cells[0]) and all(line.startswith(cells[0] + delimiter) for line in lines)


@cache
def _cell_pattern(delimiter: str) -> "regex.Pattern[str]":
    gap = regex.escape(delimiter)
    space = r"[\ufeff]*+" if delimiter == " " else r"[ \xa0\ufeff]*+"
    return regex.compile(
        rf'(?:{space}"(?P<quoted>[^"]*+(?:""[^"]*+)*+)"{space}'
        rf'|"(?P<escaped>(?:[^"\\\r\n]++|\\"?)*+)"|(?P<bare>[^\r\n{gap}]*+))'
        rf"(?:(?P<more>{gap or '(?!)'})|\r\n?|\n|\Z)"
    )


def _quoted_record(text: str, at: int, delimiter: str) -> tuple[list[str], bool, int]:
    """The cells, whether a quote is left open, and where the next record starts."""
    cells: list[str] = []
    is_open, more = False, True
    while more and len(cells) <= MOST_COLUMNS:
        found = _cell_pattern(delimiter).match(text, at)
        quoted, escaped, bare, more = found.groups()
        if escaped is not None:  # as R writes a quote
            quoted = escaped.replace('\\"', '""')
        cells.append(bare if quoted is None else quoted.replace('""', '"'))
        if bare and bare.lstrip().startswith('"') and bare.count('"') % 2:
            is_open |= delimiter != "\t" or " " not in bare  # between tabs, speech is bare
        at = found.end()
    return cells, is_open, at
