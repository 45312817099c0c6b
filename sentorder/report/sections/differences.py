"""Is one system better than another?"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from statistics import fmean

from sentorder.metrics import MEASURES
from sentorder.report.charts.panels import pairs_chart
from sentorder.report.render.blocks import (
    Block,
    Cell,
    Figure,
    Sheet,
    cell,
    interval_notes,
    p_cell,
    these_judges_cell,
)
from sentorder.report.results import Results
from sentorder.report.verdicts import Comparison, Verdicts, compared, p_of
from sentorder.stats.jackknife import LEVEL, ONE_JUDGE, Judged
from sentorder.stats.significance import paired_test
from sentorder.stats.undefined import Undefined
from sentorder.wording import counted


def comparisons_sheet(
    name: str,
    title: str,
    finding: str,
    columns: Sequence[str],
    found: Sequence[Comparison],
    labels: Mapping[str, str] | None = None,
) -> Sheet:
    """`columns` name the two, their count and their difference."""
    rows: list[list[Cell]] = [
        [
            *((labels or {}).get(each, each) for each in (c.first, c.second)),
            c.lead.count if isinstance(c.lead, Judged) else 0,
            cell(c.lead),
            p_cell(p_of(c.lead)),
            p_cell(c.p_holm),
            these_judges_cell(c.lead),
            p_cell(p_of(c.lead, at_large=False)),
        ]
        for c in found
    ]
    columns = [*columns, "p", "Holm’s p", "These judges", "p, these judges"]
    notes = [*interval_notes(c.lead for c in found), _family(found)]
    return Sheet(name, title, finding, columns, rows, notes * bool(rows))


def _family(found: Sequence[Comparison]) -> str:
    pairs = counted(sum(c.differ(at_large=False) is not None for c in found), "pair")
    return (
        f"An interval is for its pair alone. Verdicts rest on Holm’s correction over these "
        f"{pairs}, so choose what to compare before looking."
    )


def _pairs_figure(
    sheet: Sheet,
    title: str,
    found: Sequence[Comparison],
    upward: int,
    *,
    at_large: bool,
    whose: str,
) -> list[Block]:
    tested = {
        (c.first, c.second): (c.lead.value * upward, p)
        for c in found
        if isinstance(p := c.p_holm if at_large else c.p_holm_these_judges, float)
        and isinstance(c.lead, Judged)
    }
    if not tested:
        return [Figure(sheet.name, title, f"Undefined, as {sheet.reasons[-1]}.", None), sheet]
    differing = sum(p < LEVEL for _, p in tested.values())
    finding = (
        f"{differing} of {counted(len(tested), 'pair')} differ at the 5% level, with Holm’s "
        f"correction{whose}. Leads are of the row over the column."
    )
    systems = list(dict.fromkeys(name for c in found for name in (c.first, c.second)))
    return [Figure(sheet.name, title, finding, pairs_chart(systems, tested)), sheet]


def grade_blocks(verdicts: Verdicts) -> list[Block]:
    system, outcome = verdicts.system_noun, f"Mean {verdicts.scale.noun}"
    title = f"Is one {system} better than another? {outcome}"
    if not (found := verdicts.differences):
        why = f"it takes two {system}s with grades" if verdicts.judges else verdicts.no_grade.reason
        return [Figure("paired_grade", title, f"Undefined, as {why}.", None)]
    columns = [system.capitalize(), "Against", "Topics", "Difference"]
    sheet = comparisons_sheet("paired_grade", f"Paired tests: {outcome}", "", columns, found)
    at_large = verdicts.speaks_at_large
    whose = ", for readers at large" if at_large else f", for these judges only: {ONE_JUDGE.reason}"
    return _pairs_figure(sheet, title, found, verdicts.scale.upward, at_large=at_large, whose=whose)


def ranked_scores(results: Results, name: str) -> dict[str, Mapping[str, float]]:
    """A measure by method and topic, best method first."""
    found = {method: topics for method, topics in results.scores(name).items() if topics}
    return {m: found[m] for m in sorted(found, key=lambda m: -fmean(found[m].values()))}


def measure_blocks(results: Results, name: str) -> list[Block]:
    scores = ranked_scores(results, name)
    title = f"Is one method better than another? {MEASURES[name]}"
    if len(scores) < 2:
        return [Figure(f"paired_{name}", title, "This takes two methods that are scored.", None)]

    def tested(first: Mapping[str, float], second: Mapping[str, float]) -> Judged | Undefined:
        shared = [topic for topic in first if topic in second]
        return paired_test(
            [first[t] - second[t] for t in shared], [results.groups[t] for t in shared]
        )

    found = compared({(a, b): tested(scores[a], scores[b]) for a, b in combinations(scores, 2)})
    columns = ["Method", "Against", "Topics", "Difference"]
    sheet = comparisons_sheet(
        f"paired_{name}", f"Paired tests: {MEASURES[name]}", "", columns, found
    )
    note = (
        "A paired t-test over the topics that both have, in which topics that share documents "
        "count as one group; where every difference is the same, a sign test."
    )
    sheet = replace(  # no judge has a part in it
        sheet,
        columns=sheet.columns[:-2],
        rows=[row[:-2] for row in sheet.rows],
        notes=[note, _family(found)],
    )
    return _pairs_figure(sheet, title, found, 1, at_large=True, whose="")


def blocks(results: Results) -> list[Block]:
    by_measures = (block for name in MEASURES for block in measure_blocks(results, name))
    return [*grade_blocks(results.verdicts), *by_measures]
