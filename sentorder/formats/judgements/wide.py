"""Ratings with a column for each judge, topic or system, turned into a row for each rating."""

import re
from collections.abc import Sequence
from dataclasses import replace
from statistics import median_low

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.judgements.survey_scores import likert_scores, unlabelled
from sentorder.formats.sources import Source
from sentorder.formats.tables.columns import Column, plain
from sentorder.formats.tables.grid import Record
from sentorder.formats.tables.scores import folded, is_numeric
from sentorder.formats.tables.tabular import Table, read_table
from sentorder.grades import SCORES
from sentorder.grouping import grouped
from sentorder.topic import repeated
from sentorder.wording import listed

_ANSWERS = ("score", "grade", "rank", "order")
_SUMMARY = "mean|average|avg|median|total|sum|sd|std|stdev"
# What survey tools, pandas and people put beside the ratings, as `plain` spells it.
_NO_RATING = re.compile(
    rf"|no|row|index|unnamed\d+|(?:task|collector|user)?id|{_SUMMARY}|age|gender|sex|progress|finished|duration.*"
    r"|location.*|comments?|order|trial|attention.*|.*(?:click|clickcount|pagesubmit|recaptchascore)"
)


def read_wide(source: Source, columns: Sequence[Column], log: Log, *_: str) -> Table:
    """The ratings' headings stand for the first of judge, topic and system that is lacking."""
    wanted = {c.name: replace(c, required=False) for c in columns if c.name not in _ANSWERS}
    wanted["judge"] = Column("judge", (*wanted["judge"].synonyms, "response id", "respondent id"))
    chosen = log.choices.columns.values()
    kind = next((name for name in chosen if name in _ANSWERS), "score")
    named = [Column(kind, many=True)] * (kind in chosen)
    table = read_table(source, [*wanted.values(), *named], log, "topic", "judge")
    lacking = next((c for c in ("judge", "topic", "system") if c not in table.columns), "")
    places = table.columns.get(kind) or _rating_columns(table, log)
    if not lacking or len(places) < 2:
        lack = "has no column of ratings for each judge, topic or system"
        raise InputError.at(table.name, f"{lack}; name them, as in 'Q*=score'", "--column")
    names = [table.headings[at] for at in places]
    log.note(table.name, f"each of these was read as a {lacking}: {listed(names, 20)}")
    if repeated(names):  # a form may ask the same of every text
        names = [f"{name} ({n})" for n, name in enumerate(names, 1)]
    kept = [(c, at) for c, found in table.columns.items() for at in found if c != kind]
    records = []
    for row in replace(table, columns={**table.columns, kind: places}).rows(log):
        keys = [row.cell(at) for _, at in kept]
        cells = zip(names, map(row.cell, places), strict=True)
        if any(re.fullmatch(_SUMMARY, plain(row[column])) for column in ("topic", "judge")):
            log.note(row.place, "was left out, as it sums up the others")
        else:
            records += [Record(row.number, [name, cell, *keys], {}) for name, cell in cells if cell]
    found = grouped((c, at) for at, c in enumerate([lacking, kind, *(c for c, _ in kept)]))
    headings = (lacking, kind, *(table.headings[at] for _, at in kept))
    return Table(table.name, headings, found, records, is_text=False)


def _rating_columns(table: Table, log: Log) -> list[int]:
    """Those that hold any score. One that is far off the others' scale is for a person to judge."""
    sizes, unread = {}, table.unread(log)
    if unread.get(0) in ("X", "...1"):  # as R heads the numbers of rows
        del unread[0]
    for at in (at for at in unread if not _NO_RATING.fullmatch(plain(unread[at]))):
        cells = {folded(unlabelled(cell)) for cell in set(table.cells(at))}
        is_faulty = any(at in record.faults for record in table.records)
        if is_faulty or any(is_numeric(c) or c in SCORES or likert_scores([c]) for c in cells):
            sizes[at] = median_low([float(c) for c in cells if c.isdecimal()] or [0])
    if ignored := [heading for at, heading in unread.items() if at not in sizes]:
        log.note(table.name, f"these columns were ignored: {listed(ignored, 20)}")
    most = max(11, 3 * median_low(sizes.values() or [0]))
    if odd := [unread[at] for at, size in sizes.items() if size > most]:
        doubt = f"the numbers in {listed(odd)} are far above the others"
        advice = f"leave that out with '{odd[0]}=', or name the ratings, as in 'Q*=score'"
        raise InputError.at(table.name, f"{doubt}; {advice}", "--column")
    return list(sizes)
