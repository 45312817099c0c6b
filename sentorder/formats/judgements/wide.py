"""Ratings with a column for each judge, topic or system, turned into a row for each rating."""

import re
from collections import Counter
from dataclasses import replace
from statistics import median_low

from sentorder.errors import InputError
from sentorder.formats.io.log import Log
from sentorder.formats.judgements.survey_scores import likert_scores, unlabelled
from sentorder.formats.tables.columns import plain
from sentorder.formats.tables.grid import Record
from sentorder.formats.tables.scores import folded, is_numeric
from sentorder.formats.tables.tabular import Table
from sentorder.grades import SCORES
from sentorder.grouping import grouped
from sentorder.wording import listed

_SUMMARY = "mean|average|avg|median|total|sum|sd|std|stdev"
# What survey tools, pandas and people put beside the ratings, as `plain` spells it.
_NO_RATING = re.compile(
    rf"|x|no|row|index|unnamed\d+|.*id|{_SUMMARY}|age|gender|sex|progress|finished|duration.*"
    r"|location.*|comments?|attention.*|.*(?:click|clickcount|pagesubmit|recaptchascore)"
)


def lengthened(table: Table, log: Log) -> Table:
    """The columns stand for the first of judge, topic and system that the table lacks."""
    lacking = [column for column in ("judge", "topic", "system") if column not in table.columns]
    if not lacking:
        raise InputError.at(table.name, "has a topic, a system and a judge, so it is not wide")
    places = table.columns.get("score") or _rating_columns(table, log)
    headings = [table.headings[at] for at in places]
    if len(places) < 2:
        lack = "has no two columns of ratings; name them, as in 'Q*=score'"
        raise InputError.at(table.name, lack, "--column")
    log.note(table.name, f"each of these was read as a {lacking[0]}: {listed(headings, 20)}")
    times = Counter(headings)  # a form may ask the same of every text
    names = [h if times[h] == 1 else f"{h} ({n})" for n, h in enumerate(headings, 1)]
    kept = [(c, at) for c, found in table.columns.items() for at in found if c != "score"]
    records = []
    for row in replace(table, columns={**table.columns, "score": places}).rows(log):
        if any(re.fullmatch(_SUMMARY, plain(row[column])) for column in ("topic", "judge")):
            log.note(row.place, "was left out, as it sums up the others")
            continue
        keys = [row.cell(at) for _, at in kept]
        given = ((name, row.cell(at)) for name, at in zip(names, places, strict=True))
        records += [Record(row.number, [*keys, name, cell], {}) for name, cell in given if cell]
    columns = grouped((c, at) for at, c in enumerate([*(c for c, _ in kept), lacking[0], "score"]))
    heads = (*(table.headings[at] for _, at in kept), lacking[0], "score")
    return Table(table.name, heads, columns, records, is_text=False)


def _rating_columns(table: Table, log: Log) -> list[int]:
    """Those that hold any score. One that is far off the others' scale is for a person to judge."""
    sizes, ignored = {}, []
    for at, heading in table.unread(log).items():
        cells = [unlabelled(cell) for cell in set(table.cells(at))]
        numbers = [float(cell) for cell in cells if re.fullmatch(r"\d+(\.\d+)?", cell)]
        is_rated = any(is_numeric(c) or folded(c) in SCORES or likert_scores([c]) for c in cells)
        if (is_rated or any(at in r.faults for r in table.records)) and not _NO_RATING.fullmatch(
            plain(heading)
        ):
            sizes[at] = median_low(numbers or [0])
        else:
            ignored.append(heading)
    if ignored:
        log.note(table.name, f"these columns were ignored: {listed(ignored, 20)}")
    most = max(11, 3 * median_low(sizes.values() or [0]))
    if odd := [table.headings[at] for at, size in sizes.items() if size > most]:
        doubt = f"the numbers in {listed(odd)} are far above the others"
        advice = f"leave that out with '{odd[0]}=', or name the ratings, as in 'Q*=score'"
        raise InputError.at(table.name, f"{doubt}; {advice}", "--column")
    return list(sizes)
