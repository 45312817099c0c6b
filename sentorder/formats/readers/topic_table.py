"""Topics in a table with a row for each sentence."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from sentorder.errors import InputError
from sentorder.formats.drafts import Choices, Draft, DraftDocument, File, Log
from sentorder.formats.io.files import unpack
from sentorder.formats.readers.topic_ranks import references
from sentorder.formats.readers.topic_rows import (
    Line,
    fill_down,
    grouped,
    note_lookalikes,
    read_line,
)
from sentorder.formats.tables.columns import Column, match_columns
from sentorder.formats.tables.header import NoHeader
from sentorder.formats.tables.tabular import Table, read_table
from sentorder.formats.tables.workbook import Workbook, is_workbook
from sentorder.topic import Sentence
from sentorder.wording import listed

COLUMNS = (
    Column("topic", ("topic id", "topic name", "cluster", "cluster id", "docset")),
    Column(
        "document", ("document id", "doc", "doc id", "docno", "article", "article id", "source")
    ),
    Column("date", ("published", "publication date", "pub date", "document date", "date time")),
    Column("position", ("pos", "sentence position", "sentence number", "sentence no")),
    Column("text", ("sentence", "sentences", "sentence text"), required=True),
    Column("selected", ("select", "is selected", "extract", "in extract", "in summary", "chosen")),
    Column(
        "reference", ("reference*", "rank*", "ref", *(f"ref {n}" for n in range(10))), many=True
    ),
    Column("id", ("sentence id", "sent id", "sid")),
    Column("title", ("topic title",)),
    Column("group", ("group id",)),
    Column("language", ("lang",)),
)


def read_topic_table(file: File, log: Log) -> list[Draft]:
    try:
        table = _table(file, log.choices, COLUMNS, log.notes)
    except InputError as error:
        log.problems += str(error).split("\n")
        return []
    before = len(log.problems)
    if ignored := [heading for heading, column in _read_as(table).items() if not column]:
        log.notes.append(f"{table.name}: these columns were ignored: {listed(ignored, 20)}")
    lines = [read_line(row, log) for row in table.rows(log.problems)]
    if not lines and len(log.problems) == before:
        log.problems.append(f"{table.name}: has no rows under its header")
    stem = PurePosixPath(file.path.removesuffix(".gz")).stem
    topics = grouped(fill_down(lines, log), lambda line: line.topic)
    note_lookalikes(topics, "topics", log)
    return [_draft(topic or stem, rows, log) for topic, rows in topics.items()]


def table_headings(file: File, choices: Choices) -> dict[str, str]:
    """Each heading and the column that it is read as, or "". Empty if the file is no table."""
    # Two headings for one column stop an import, but are just what a person has to settle.
    for columns in (COLUMNS, [replace(column, many=True) for column in COLUMNS]):
        try:
            return _read_as(_table(file, choices, columns, []))
        except NoHeader as error:
            return _by_heading(
                error.headings, match_columns(error.headings, COLUMNS, choices.columns)
            )
        except InputError:
            continue
    return {}


def sheet_names(file: File) -> list[str]:
    """Empty unless the file is a sound workbook."""
    try:
        data = unpack(file.data, file.path)
        return Workbook(data, file.path).titles if is_workbook(data) else []
    except InputError:
        return []


def _table(file: File, choices: Choices, columns: Sequence[Column], notes: list[str]) -> Table:
    return read_table(
        file.data,
        file.path,
        columns,
        mapping=choices.columns,
        sheet=choices.sheet,
        encoding=choices.encoding,
        notes=notes,
    )


def _read_as(table: Table) -> dict[str, str]:
    return _by_heading(table.headings, table.columns)


def _by_heading(headings: Sequence[str], places: Mapping[str, Sequence[int]]) -> dict[str, str]:
    used = {headings[at]: column for column, found in places.items() for at in found}
    return {heading: used.get(heading, "") for heading in headings if heading}


def _draft(topic: str, lines: list[Line], log: Log) -> Draft:
    _give_ids(lines, log)
    documents = _documents(topic, lines, log)
    extract = [line for line in lines if line.selected]
    return Draft(
        topic,
        lines[0].place,
        documents,
        [Sentence(line.id, line.text, line.document or None, line.index) for line in extract],
        numbered=not any(line.row["id"] for line in lines),
        references=references(topic, lines, log),
        language=_shared(lines, "language", f"topic {topic!r}", log),
        group=_shared(lines, "group", f"topic {topic!r}", log),
        title=_title(topic, lines, log),
    )


def _give_ids(lines: list[Line], log: Log) -> None:
    given = any(line.row["id"] for line in lines)
    seen: dict[str, Line] = {}
    for number, line in enumerate(lines, 1):
        line.id = line.row["id"] if given else f"s{number}"
        if not line.selected:
            continue
        if not line.id:
            log.problems.append(f"{line.place}: has no id, though other rows of its topic have")
        elif (first := seen.setdefault(line.id, line)) is not line:
            log.problems.append(f"{line.place}: row {first.row.number} has the id {line.id!r} too")


def _shared(lines: list[Line], column: str, owner: str, log: Log) -> str:
    """The value that all these rows must agree on; it need be given only once."""
    values = grouped((line for line in lines if line.row[column]), lambda line: line.row[column])
    first = next(iter(values), "")
    log.problems += [
        f"{rows[0].place}: {owner} has the {column} {value!r} here, "
        f"but {first!r} in row {values[first][0].row.number}"
        for value, rows in values.items()
        if value != first
    ]
    return first


def _title(topic: str, lines: list[Line], log: Log) -> str:
    titles = {line.row["title"] for line in lines} - {""}
    if len(titles) > 1:  # the articles' headlines, most likely
        log.notes.append(f"{lines[0].place}: topic {topic!r} has several titles; none was kept")
    return titles.pop() if len(titles) == 1 else ""


def _documents(topic: str, lines: list[Line], log: Log) -> list[DraftDocument]:
    if not any(line.document for line in lines):
        _assume_documents(topic, lines, log)
    sources = grouped((line for line in lines if line.document), lambda line: line.document)
    note_lookalikes(sources, "documents", log)
    ordered = {name: _in_order(name, rows, log) for name, rows in sources.items()}
    # If only the extract is listed, an article without gaps is no more whole than the others.
    only_extract = all(line.selected for line in lines) and any(map(_has_gaps, ordered.values()))
    documents = [
        DraftDocument(
            name,
            rows[0].place,
            _shared(rows, "date", f"document {name!r}", log),
            sentences=_give_indexes(name, ordered[name], only_extract, log),
        )
        for name, rows in sources.items()
    ]
    if any(document.date for document in documents):
        log.notes += [
            f"{document.place}: document {document.id!r} has no date, and was given none"
            for document in documents
            if not document.date
        ]
    return documents


def _assume_documents(topic: str, lines: list[Line], log: Log) -> None:
    """Dates, positions and context rows need a document to belong to."""
    dates = {line.row["date"] for line in lines} - {""}
    if not dates and all(line.selected and line.position is None for line in lines):
        return
    for line in lines:
        line.document = line.row["date"] if len(dates) > 1 else topic
        if not line.document:
            log.problems.append(f"{line.place}: has neither a document nor a date; give one")
    read_as = "the rows of each date were" if len(dates) > 1 else "its rows were"
    log.notes.append(
        f"{lines[0].place}: topic {topic!r} names no documents, so {read_as} read as one"
    )


def _in_order(name: str, lines: list[Line], log: Log) -> list[Line]:
    if all(line.position is None for line in lines):
        return lines
    seen: dict[int, Line] = {}
    for line in lines:
        if line.position is None:
            if not line.has_position:
                log.problems.append(
                    f"{line.place}: has no position, though other rows of document {name!r} have"
                )
        elif (first := seen.setdefault(line.position, line)) is not line:
            log.problems.append(
                f"{line.place}: row {first.row.number} has the position {line.position} "
                f"in document {name!r} too"
            )
    return [seen[position] for position in sorted(seen)]


def _has_gaps(ordered: list[Line]) -> bool:
    return ordered[-1].position not in (None, len(ordered))


def _give_indexes(name: str, ordered: list[Line], only_extract: bool, log: Log) -> tuple[str, ...]:
    """Returns the document's sentences: none, where the table lists only its extract."""
    if only_extract or (_has_gaps(ordered) and all(line.selected for line in ordered)):
        for index, line in enumerate(ordered):
            line.index = line.position - 1 if line.position else index
        return ()
    if _has_gaps(ordered):
        log.notes.append(
            f"{ordered[0].place}: the positions in document {name!r} have gaps, which were closed"
        )
    for index, line in enumerate(ordered):
        line.index = index
    return tuple(line.text for line in ordered)
