"""References from a topic table's columns of ranks."""

from sentorder.formats.io.log import Log
from sentorder.formats.readers.topic_rows import Line, whole_number
from sentorder.formats.tables.scores import is_missing
from sentorder.topic import Reference, repeated
from sentorder.wording import listed


def references(topic: str, lines: list[Line], log: Log) -> list[Reference]:
    table = lines[0].row.table
    found = [
        _reference(table.headings[at], at, lines, log)
        for at in table.columns.get("reference", ())
        if not all(is_missing(line.row.cell(at)) for line in lines)
    ]
    if twice := repeated(reference.by for reference in found):
        doubt = f"topic {topic!r} has ranks in more than one column headed {listed(twice)}"
        log.problem(lines[0].place, f"{doubt}; give each its own heading")
    return found


def _reference(heading: str, at: int, lines: list[Line], log: Log) -> Reference:
    before = len(log.problems)
    ranked: dict[int, Line] = {}
    for line in lines:
        if fault := _enter(line, line.row.cell(at), ranked):
            which = f"in {heading!r}, sentence {line.id!r} ({line.text[:40]!r})"
            log.problem(line.place, f"{which} {fault}")
    order = sorted(ranked)
    if len(log.problems) == before and order != list(range(1, len(order) + 1)):
        doubt = f"this topic's ranks in {heading!r} do not run from 1 to {len(order)}"
        log.note(lines[0].place, f"{doubt}; the lowest was put first")
    return Reference(heading, tuple(ranked[rank].id for rank in order))


def _enter(line: Line, cell: str, ranked: dict[int, Line]) -> str:
    """Adds the line to `ranked`, or says why not."""
    if is_missing(cell):
        return "has no rank" if line.selected else ""
    if not line.selected:
        return f"has the rank {cell[:40]!r} but is not selected"
    if (rank := whole_number(cell)) is None:
        return f"has the rank {cell[:40]!r}, which is no whole number"
    if (first := ranked.setdefault(rank, line)) is not line:
        return f"has the rank {rank}, as has sentence {first.id!r} in row {first.row.number}"
    return ""
