"""References from a topic table's columns of ranks."""

from sentorder.formats.io.log import Log
from sentorder.formats.readers.topic_rows import Line, whole_number
from sentorder.formats.tables.scores import is_missing
from sentorder.topic import Reference, repeated
from sentorder.wording import listed


def references(topic: str, lines: list[Line], log: Log) -> list[Reference]:
    found = []
    for column in zip(*(line.row.each("reference") for line in lines), strict=True):
        ranks = [(line, cell) for line, (_, cell) in zip(lines, column, strict=True)]
        if not all(is_missing(cell) for _, cell in ranks):
            found.append(_reference(column[0][0], ranks, log))
    if twice := repeated(reference.by for reference in found):
        log.problem(
            lines[0].place,
            f"topic {topic!r} has ranks in more than one column "
            f"headed {listed(twice)}; give each its own heading",
        )
    return found


def _reference(heading: str, ranks: list[tuple[Line, str]], log: Log) -> Reference:
    before = len(log.problems)
    ranked: dict[int, Line] = {}
    for line, cell in ranks:
        if fault := _enter(line, cell, ranked):
            log.problem(
                line.place, f"in {heading!r}, sentence {line.id!r} ({line.text[:40]!r}) {fault}"
            )
    order = sorted(ranked)
    if len(log.problems) == before and order != list(range(1, len(order) + 1)):
        log.note(
            ranks[0][0].place,
            f"this topic's ranks in {heading!r} do not run "
            f"from 1 to {len(order)}; the lowest was put first",
        )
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
