"""A topic table's rows, with their cells read and the empty ones filled from above."""

import re
from dataclasses import dataclass
from itertools import pairwise

from sentorder.errors import Remark
from sentorder.formats.io.log import Log
from sentorder.formats.tables.scores import folded, is_missing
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
_ENDS_ITS_LINE = re.compile(r"[.!?。！？] *\n")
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
    has_position: bool  # true of a faulty one too
    id: str = ""
    index: int | None = None

    @property
    def place(self) -> str:
        return self.row.place


def whole_number(cell: str) -> int | None:
    found = _WHOLE.fullmatch(cell)
    return int(found[1]) if found else None


def read_line(row: Row, log: Log) -> Line:
    text = " ".join(row["text"].split())
    selected = _is_ticked(row["selected"]) if "selected" in row.table.columns else True
    position, has_position = whole_number(row["position"]) or None, not is_missing(row["position"])
    is_in = selected is not False
    line = Line(row, row["topic"], row["document"], text, is_in, position, has_position)
    if not text:
        log.problem(line.place, "has no text")
    # With one column, nothing tells a cell of two lines from speech that runs over two rows.
    is_bare = len(row.table.headings) == 1 and row.table.is_text and not log.choices.articles
    if is_bare and _ENDS_ITS_LINE.search(row["text"]):
        advice = "if it is speech over several rows, put each in quotes and double those inside"
        log.problem(line.place, f"has sentences on several lines; {advice}", "--articles")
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
    word = folded(cell).replace("\ufe0f", "")
    return _TICKS.get(word if (number := whole_number(word)) is None else str(number))


def fill_down(lines: list[Line], log: Log) -> list[Line]:
    """The lines whose topic is known. Merged cells and names typed once leave empty cells."""
    _fill([lines], "topic", log)
    lines = [line for line in lines if line.topic] or lines
    topics = grouped((line.topic, line) for line in lines if not _has_no_source(line))
    _fill(list(topics.values()), "document", log)
    return lines


def _has_no_source(line: Line) -> bool:
    """A sentence that someone wrote for the summary."""
    is_placed = line.document or line.has_position or line.row["date"]
    return "position" in line.row.table.columns and line.selected and not is_placed


def _fill(blocks: list[list[Line]], column: str, log: Log) -> None:
    """Where names are repeated row by row, an empty cell is an oversight."""
    names = (filter(None, (line.row[column] for line in lines)) for lines in blocks)
    typed_once = all(above != below for block in names for above, below in pairwise(block))
    filled, doubtful = [], []
    for lines in blocks:
        starts = [at for at, line in enumerate(lines) if line.row[column]]
        doubtful += lines[: min(starts, default=0)]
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
    log.problems += [Remark(line.place, doubt) for line in doubtful]
    note_filled(filled, column, log)


def note_filled(lines: list[Line], column: str, log: Log) -> None:
    if lines:
        log.note(lines[0].place, f"empty {column} cells were filled down, {len(lines):,} in all")


def _follows(above: Line, line: Line) -> bool:
    """A position that falls back may start another document."""
    return not (above.position and line.position) or above.position < line.position
