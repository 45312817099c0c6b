"""A topic table's rows, with their cells read and the empty ones filled from above."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise

from sentorder.formats.io.log import Log
from sentorder.formats.tables.scores import is_missing
from sentorder.formats.tables.tabular import Row
from sentorder.grouping import grouped

_YES = (
    "1 y yes x true t selected ✓ ✔ ✅ ☑ ☒ √ ○ ◯ 〇 ● ja j oui sí si sì sim tak ano evet да "
    "wahr vrai verdadero verdadeiro vero waar prawda истина はい 是 예 네 نعم हाँ हां"
)
_NO = (
    "0 n no false f - – — ☐ nein non não nao nee nej nie ne hayır нет "
    "falsch faux falso onwaar fałsz ложь いいえ 否 아니요 아니오 لا नहीं"
)
# The multiplication sign is in neither: it is a tick in Europe, and means no in Japan.
_TICKS = {"": False} | dict.fromkeys(_YES.split(), True) | dict.fromkeys(_NO.split(), False)
_WHOLE = re.compile(r"'?(\d{1,9})(?:[.,]0{0,2})?")  # 1.000 may be a thousand


@dataclass(slots=True)
class Line:
    """`id` and `index` are set once the rest of the topic is known."""

    row: Row
    topic: str
    document: str
    text: str
    selected: bool
    position: int | None
    id: str = ""
    index: int | None = None

    @property
    def place(self) -> str:
        return self.row.place

    @property
    def has_position(self) -> bool:
        """True of a faulty one too."""
        return not is_missing(self.row["position"])


def whole_number(cell: str) -> int | None:
    found = _WHOLE.fullmatch(cell)
    return int(found[1]) if found else None


def read_line(row: Row, log: Log) -> Line:
    text = " ".join(row["text"].split())
    selected = _is_ticked(row["selected"]) if "selected" in row.table.columns else True
    position = whole_number(row["position"])
    line = Line(row, row["topic"], row["document"], text, selected is not False, position or None)
    if not text:
        log.problem(line.place, "has no text")
    if selected is None:
        log.problem(line.place, f"selected is {row['selected'][:40]!r}; write 1 or 0, or yes or no")
    if line.has_position and not position:
        log.problem(
            line.place,
            f"the position is {row['position'][:40]!r}; "
            "positions are whole numbers that count from 1",
        )
    return line


def _is_ticked(cell: str) -> bool | None:
    word = unicodedata.normalize("NFKC", cell).casefold().replace("\ufe0f", "")
    if (number := whole_number(word)) is not None:
        word = str(number)
    return _TICKS.get(word)


def fill_down(lines: list[Line], log: Log) -> list[Line]:
    """The lines whose topic is known. Merged cells and names typed once leave empty cells."""
    filled = {"topic": _fill(lines, "topic", _is_typed_once([lines], "topic"), log)}
    if any(line.topic for line in lines):
        lines = [line for line in lines if line.topic]
    topics = [
        [line for line in rows if not _has_no_source(line)]
        for rows in grouped((line.topic, line) for line in lines).values()
    ]
    once = _is_typed_once(topics, "document")
    filled["document"] = [line for rows in topics for line in _fill(rows, "document", once, log)]
    dated = {(line.topic, line.document) for line in lines if line.row["date"]}
    filled["date"] = [
        line for line in lines if not line.row["date"] and (line.topic, line.document) in dated
    ]
    for column, rows in filled.items():
        if rows:
            log.note(rows[0].place, f"empty {column} cells were filled down, {len(rows):,} in all")
    return lines


def _has_no_source(line: Line) -> bool:
    """A sentence that someone wrote for the summary."""
    if "position" not in line.row.table.columns:
        return False
    return line.selected and not (line.document or line.has_position or line.row["date"])


def _is_typed_once(blocks: Iterable[list[Line]], column: str) -> bool:
    """Where names are repeated row by row, an empty cell is an oversight."""
    return not any(
        above == below
        for lines in blocks
        for above, below in pairwise(filter(None, (line.row[column] for line in lines)))
    )


def _fill(lines: list[Line], column: str, typed_once: bool, log: Log) -> list[Line]:
    """Returns the lines that were filled."""
    starts = [at for at, line in enumerate(lines) if line.row[column]]
    filled, doubtful = [], lines[: starts[0]] if starts else []
    for start, end in pairwise([*starts, len(lines)]):
        name = lines[start].row[column]
        enclosed = end < len(lines) and lines[end].row[column] == name
        for above, line in pairwise(lines[start:end]):
            if enclosed or (typed_once and (column == "topic" or _follows(above, line))):
                setattr(line, column, name)
                filled.append(line)
            else:
                doubtful.append(line)
    doubt = f"has no {column}, and the rows around it do not settle which; fill it in"
    for line in doubtful:
        log.problem(line.place, doubt)
    return filled


def _follows(above: Line, line: Line) -> bool:
    """A position that falls back may start another document."""
    return not (above.position and line.position) or above.position < line.position
