"""Topics in a table with a row for each sentence."""

from pathlib import PurePosixPath

from sentorder.formats.drafts import Draft, DraftDocument
from sentorder.formats.io.log import Log
from sentorder.formats.readers.article_rows import name_articles, rows_as_chosen
from sentorder.formats.readers.topic_ranks import references
from sentorder.formats.readers.topic_rows import Line, fill_down, read_line
from sentorder.formats.sources import Source
from sentorder.formats.tables.columns import Column
from sentorder.formats.tables.tabular import read_table
from sentorder.grouping import grouped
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


def read_topic_table(source: Source, log: Log) -> list[Draft]:
    table, before = read_table(source, COLUMNS, log), len(log.problems)
    if ignored := table.unread(log).values():
        log.note(table.name, f"these columns were ignored: {listed(ignored, 20)}")
    lines = [read_line(row, log) for row in table.rows(log)]
    if not lines and len(log.problems) == before:
        log.problem(table.name, "has no rows under its header")
    topics = grouped((line.topic, line) for line in fill_down(lines, log))
    stem = PurePosixPath(source.name).stem
    return rows_as_chosen([_draft(name or stem, rows, log) for name, rows in topics.items()], log)


def _draft(topic: str, lines: list[Line], log: Log) -> Draft:
    _give_ids(lines, log)
    name_articles(lines, log)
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
            log.problem(line.place, "has no id, though other rows of its topic have")
        elif (first := seen.setdefault(line.id, line)) is not line:
            log.problem(line.place, f"row {first.row.number} has the id {line.id!r} too")


def _shared(lines: list[Line], column: str, owner: str, log: Log) -> str:
    """The value that all these rows must agree on; it need be given only once."""
    values = grouped((line.row[column], line) for line in lines if line.row[column])
    first = next(iter(values), "")
    for value, rows in list(values.items())[1:]:
        other = f"{first!r} in row {values[first][0].row.number}"
        log.problem(rows[0].place, f"{owner} has the {column} {value!r} here, but {other}")
    return first


def _title(topic: str, lines: list[Line], log: Log) -> str:
    titles = {line.row["title"] for line in lines} - {""}
    if len(titles) > 1:  # the articles' headlines, most likely
        log.note(lines[0].place, f"topic {topic!r} has several titles; none was kept")
    return titles.pop() if len(titles) == 1 else ""


def _documents(topic: str, lines: list[Line], log: Log) -> list[DraftDocument]:
    if not any(line.document for line in lines):
        _assume_documents(topic, lines, log)
    sources = grouped((line.document, line) for line in lines if line.document)
    ordered = {name: _in_order(name, rows, log) for name, rows in sources.items()}
    # If only the extract is listed, an article without gaps is no more whole than the others.
    only_extract = all(line.selected for line in lines) and any(map(_has_gaps, ordered.values()))
    return [
        DraftDocument(
            name,
            rows[0].place,
            _shared(rows, "date", f"document {name!r}", log),
            sentences=_give_indexes(name, ordered[name], only_extract, log),
        )
        for name, rows in sources.items()
    ]


def _assume_documents(topic: str, lines: list[Line], log: Log) -> None:
    """Dates, positions and context rows need a document to belong to."""
    dates = {line.row["date"] for line in lines} - {""}
    if not dates and all(line.selected and line.position is None for line in lines):
        return
    for line in lines:
        line.document = line.row["date"] if len(dates) > 1 else topic
        if not line.document:
            log.problem(line.place, "has neither a document nor a date; give one")
    read_as = "the rows of each date were" if len(dates) > 1 else "its rows were"
    log.note(lines[0].place, f"topic {topic!r} names no documents, so {read_as} read as one")


def _in_order(name: str, lines: list[Line], log: Log) -> list[Line]:
    if all(line.position is None for line in lines):
        return lines
    seen: dict[int, Line] = {}
    for line in lines:
        if line.position is None:
            if not line.has_position:
                log.problem(
                    line.place, f"has no position, though other rows of document {name!r} have"
                )
        elif (first := seen.setdefault(line.position, line)) is not line:
            log.problem(
                line.place,
                f"row {first.row.number} has the position {line.position} in document {name!r} too",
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
        log.note(
            ordered[0].place, f"the positions in document {name!r} have gaps, which were closed"
        )
    for index, line in enumerate(ordered):
        line.index = index
    return tuple(line.text for line in ordered)
