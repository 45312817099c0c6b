"""The field's benchmarks: a text a line, in its right order, parted by tabs, `<eos>` or columns."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice
from pathlib import PurePosixPath

import regex

from sentorder.errors import InputError, Remark
from sentorder.formats.drafts import Draft
from sentorder.formats.io.log import Log
from sentorder.formats.io.names import id_stems, natural
from sentorder.formats.sources import Source
from sentorder.formats.tables import delimited
from sentorder.formats.tables.columns import Column, plain
from sentorder.formats.tables.grid import WHOLE_ROW, Record, filled, tidy
from sentorder.formats.tables.tabular import read_table, sheet_tops
from sentorder.topic import digest
from sentorder.wording import counted

LINES_OPTION = "--lines"
_AUTHOR = "original"
_SENTENCES = Column("sentence 1", tuple(f"sentence {n}" for n in range(100)), True, many=True)
_STORY = (_SENTENCES, Column("id", ("story id",)), Column("title", ("story title",)))
_TOP_CHARACTERS, _TOP_LINES = 2**18, 50
_EOS = re.compile("<eos>", re.IGNORECASE)
_BREAK = re.compile(r"\r\n?|\n")
_CELL = r'(?:"[^"]*+(?:""[^"]*+)*+" *+|[^"\t\r\n]*+)'
_QUOTED_BY_A_SPREADSHEET = regex.compile(rf"{_CELL}(?:[\t\r\n]{_CELL})*+")
_RUNS_ON = {WHOLE_ROW: "a quote runs on into the next line; keep each text on one"}
_SENTENCE_END = re.compile(r"[.!?…。！？؟।][\s\"'”’»」)]*\Z")
_LETTERS = re.compile(r"[^\W\d_]{2}")
_ID_AND_COMMA = re.compile(r'"?(?=[^,;|]*\d)[\w.:/#-]+"?[,;|]')


def read_text_lines(files: Sequence[Source], log: Log) -> list[list[Draft]]:
    """A batch for each file. Topics go by their number, after the file's name if need be."""
    stems, batches = id_stems({file.path: PurePosixPath(file.name).stem for file in files}), []
    for file in files:
        with log.going_on():
            batches.append(list(_drafts(file, f"{stems[file.path]}-" * (len(files) > 1), log)))
    return batches


def read_story_rows(source: Source, log: Log) -> list[Draft]:
    """A table with numbered columns of sentences, as ROCStories is."""
    table, drafts = read_table(source, _STORY, replace(log, headings={})), []
    log.headings.clear()  # there are none to match
    log.note(table.name, "each row was read as a text, from its numbered sentence columns alone")
    for number, row in enumerate(table.rows(log), 1):
        cells = sorted(row.each("sentence 1"), key=lambda cell: natural(plain(cell[0])))
        text = tuple(" ".join(cell.split()) for _, cell in cells if cell)
        name = row["id"] or f"{PurePosixPath(source.name).stem}-{number}"
        drafts.append(replace(_draft(name, row.place, text), title=row["title"]))
    return drafts


def lines_hint(file: Source, *, may_have_header: bool) -> Remark | None:
    """What to say of a file that looks like this, where nobody said that it is."""
    top = file._replace(text=file.text[:_TOP_CHARACTERS])
    try:
        rows = [row.cells for row in islice(_rows(top, Log()), _TOP_LINES)]
    except InputError:
        return None  # its own reader will say why
    marked = [any(len(_sentences([cell])) > 1 for cell in cells) for cells in rows]
    tabbed = [sum(map(_is_sentence, cells)) > max(1, len(cells) / 2) for cells in rows]
    # Under a header, several columns of prose are an ordinary table.
    if _most(marked) or (_most(tabbed) and (tabbed[0] or not may_have_header)):
        advice = "seems to hold many texts; choose to read each line as a text in its right order"
        return Remark(file.path, advice, LINES_OPTION)
    return None


def _most(answers: Sequence[bool]) -> bool:
    return sum(answers) * 2 >= len(answers) > 0


def _drafts(file: Source, prefix: str, log: Log) -> Iterator[Draft]:
    if file.is_frame:
        raise InputError.at(file.path, "a DataFrame has no lines; give the file's path")
    rows = list(_rows(file, log))
    texts = [_sentences(row.cells) for row in rows]
    places = [f"{file.path}, {'row' if file.book else 'line'} {row.number}" for row in rows]
    if all(len(text) < 2 for text in texts):
        raise InputError.at(file.path, "no line has tabs or <eos> between sentences")
    if fault := next(_faults(rows, texts), None):
        raise InputError.at(places[fault[0]], fault[1])
    if single := [place for place, text in zip(places, texts, strict=True) if len(text) == 1]:
        log.note(single[0], f"there is only one sentence on {counted(len(single), 'line')}")
    for number, (place, text) in enumerate(zip(places, texts, strict=True), 1):
        yield _draft(f"{prefix}{number}", place, text)


def _draft(name: str, place: str, text: tuple[str, ...]) -> Draft:
    group = digest(sorted(text))[:12]  # so that a text which is in two files stays on one side
    summary = "\n\n".join(text)
    return Draft(name, place, summary=summary, summary_split=text, summary_by=_AUTHOR, group=group)


def _rows(file: Source, log: Log) -> Iterator[Record]:
    """The lines that hold anything, without their empty cells."""
    records: Iterator[Record]
    if file.book:
        tops = sheet_tops(file.book, file.path, log.choices.sheet)
        titles = [title for title, top in tops.items() if top] or list(tops)
        if len(titles) > 1:
            log.note(file.path, f"has several sheets; only {titles[0]!r} was read", "--sheet")
        records = (record for title in titles[:1] for record in file.book.records(title))
    else:
        records = _text_records(file, log)
    for record in filled(records, file.path):
        yield record._replace(cells=list(filter(None, record.cells)))


def _text_records(file: Source, log: Log) -> Iterator[Record]:
    """Quotes are the text's own, unless every one of them is as a spreadsheet would write it."""
    lines = _BREAK.split(file.text)
    if all(line.endswith((",", ";")) for line in lines if line):  # the empty cells of a CSV
        lines = [line.rstrip(",;") for line in lines]
    if not _is_from_a_spreadsheet(text := "\n".join(lines)):
        for number, line in enumerate(lines, 1):
            yield Record(number, list(map(tidy, line.split("\t"))), {})
        return
    if '"' in text and '""' not in text:
        log.note(file.path, "the quotes around whole cells were taken for a spreadsheet's")
    for record in delimited.records(text, "\t"):
        is_broken = any("\n" in cell for cell in record.cells)
        yield record._replace(faults=_RUNS_ON) if is_broken else record


def _is_from_a_spreadsheet(text: str) -> bool:
    """Quotes around a tab are speech of several sentences, unless doubled ones tell otherwise."""
    is_speech = '""' not in text and any("\t" in quoted for quoted in text.split('"')[1::2])
    return not is_speech and bool(_QUOTED_BY_A_SPREADSHEET.fullmatch(text))


def _sentences(cells: Sequence[str]) -> tuple[str, ...]:
    return tuple(filter(None, (part.strip() for cell in cells for part in _EOS.split(cell))))


def _faults(rows: Sequence[Record], texts: Sequence[Sequence[str]]) -> Iterator[tuple[int, str]]:
    """What would be read as a sentence and is none, each with the index of its row."""
    if _is_heading(texts[0]) and not all(map(_is_heading, texts)):
        yield 0, f"{texts[0][0][:40]!r} starts a header or a title, not a text; delete this line"
    for at, row in enumerate(rows):
        yield from ((at, fault) for fault in row.faults.values())
        if not texts[at]:
            yield at, "has <eos> but no sentence"
    if any(_is_sentence(sentence) for text in texts for sentence in text):
        for column in (*range(min(map(len, texts))), -1):
            if all(_is_label(text[column]) for text in texts):
                cell = texts[0][column][:40]
                yield 0, f"the column with {cell!r} holds ids or labels, not sentences; delete it"
    if len(texts) > 1 and all(_ID_AND_COMMA.match(text[0]) for text in texts):
        yield 0, "every line starts with an id, which is no sentence; delete that column"
    for at, row in enumerate(rows):
        if 1 < len(row.cells) < len(texts[at]):
            yield at, "has both columns and <eos>; delete every column but the text's"


def _is_sentence(cell: str) -> bool:
    return bool(_LETTERS.search(cell) and (_SENTENCE_END.search(cell) or len(cell.split()) > 3))


def _is_label(cell: str) -> bool:
    is_word = cell.isascii() and " " not in cell and not _SENTENCE_END.search(cell)
    return is_word or not any(map(str.isalpha, cell))


def _is_heading(cells: Sequence[str]) -> bool:
    if any(map(_SENTENCE_END.search, cells)):
        return False
    return len(cells) == 1 or not any(map(_is_sentence, cells))
