"""Is one system better than another?"""

from collections.abc import Mapping, Sequence
from itertools import combinations

from sentorder.report.charts.panels import pairs_chart
from sentorder.report.render.blocks import Block, Figure, interval_notes, these_judges_cell
from sentorder.report.results import Results
from sentorder.report.verdicts import Comparison, Verdicts, compared, p_of
from sentorder.stats.jackknife import LEVEL, ONE_JUDGE, Judged
from sentorder.stats.significance import paired_test
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, PValue, Table, cell
from sentorder.wording import counted

_WHOSE = {
    True: ", for readers at large",
    False: f", for these judges only: {ONE_JUDGE.reason}",
    None: "",
}


def _row(c: Comparison) -> list[Cell]:
    at_large = [cell(c.lead), cell(p_of(c.lead), kind=PValue), cell(c.p_holm, kind=PValue)]
    theirs = [these_judges_cell(c.lead), cell(p_of(c.lead, at_large=False), kind=PValue)]
    return [c.first, c.second, c.count, *at_large, *theirs]


def comparisons_table(
    name: str, title: str, finding: str, columns: Sequence[str], found: Sequence[Comparison]
) -> Table:
    """`columns` name the two, their count and their difference."""
    columns = [*columns, "p", "Holm’s p", "These judges", "p, these judges"]
    notes = [*interval_notes(c.lead for c in found), _family(found)]
    return Table(name, title, finding, columns, list(map(_row, found)), notes * bool(found))


def _family(found: Sequence[Comparison]) -> str:
    pairs = counted(sum(c.differ(at_large=False) is not None for c in found), "pair")
    return (
        f"An interval is for its pair alone. Verdicts rest on Holm’s correction over these "
        f"{pairs}, so choose what to compare before looking."
    )


def _pairs_figure(
    table: Table, title: str, found: Sequence[Comparison], upward: int, at_large: bool | None = None
) -> list[Block]:
    """`at_large` is None where no judge has a part in the figures."""
    tested = {
        (c.first, c.second): (c.lead.value * upward, p)
        for c in found
        if isinstance(p := c.p_holm_these_judges if at_large is False else c.p_holm, float)
        and isinstance(c.lead, Judged)
    }
    if not tested:
        return [Figure(table.name, title, f"Undefined, as {table.reasons[-1]}.", None), table]
    differing = sum(p < LEVEL for _, p in tested.values())
    finding = (
        f"{differing} of {counted(len(tested), 'pair')} differ at the 5% level, with Holm’s "
        f"correction{_WHOSE[at_large]}. Leads are of the row over the column"
        f"{', with the sign turned, as less is better' * (upward < 0)}."
    )
    systems = list(dict.fromkeys(name for c in found for name in (c.first, c.second)))
    return [Figure(table.name, title, finding, pairs_chart(systems, tested)), table]


def grade_blocks(verdicts: Verdicts) -> list[Block]:
    system, outcome = verdicts.system_noun, f"Mean {verdicts.scale.noun}"
    title = f"Is one {system} better than another? {outcome}"
    if not (found := verdicts.differences):
        why = f"it takes two {system}s with grades" if verdicts.judges else verdicts.no_grade.reason
        return [Figure("paired_grade", title, f"Undefined, as {why}.", None)]
    columns = [system.capitalize(), "Against", "Topics", "Difference"]
    table = comparisons_table("paired_grade", f"Paired tests: {outcome}", "", columns, found)
    return _pairs_figure(table, title, found, verdicts.scale.upward, verdicts.speaks_at_large)


def measure_comparisons(results: Results, name: str) -> list[Comparison]:
    def tested(first: Mapping[str, float], second: Mapping[str, float]) -> Judged | Undefined:
        leads = {topic: first[topic] - second[topic] for topic in first if topic in second}
        return paired_test(list(leads.values()), [results.groups[topic] for topic in leads])

    scores = results.scores(name)
    return compared({(a, b): tested(scores[a], scores[b]) for a, b in combinations(scores, 2)})


def measure_blocks(results: Results, name: str) -> list[Block]:
    scores, measure = results.scores(name), results.measures[name]
    title = f"Is one method better than another? {measure.label}"
    if len(scores) < 2:
        return [
            Figure(f"paired_{measure.stem}", title, "This takes two methods that are scored.", None)
        ]
    found = measure_comparisons(results, name)
    columns = ["Method", "Against", "Topics", "Difference", "p", "Holm’s p"]
    rows = [_row(c)[: len(columns)] for c in found]  # no judge has a part in it
    note = (
        "A paired t-test over the topics that both have, in which topics that share documents "
        "count as one group; where every difference is the same, a sign test."
    )
    caption = f"Paired tests: {measure.label}"
    table = Table(f"paired_{measure.stem}", caption, "", columns, rows, [note, _family(found)])
    return _pairs_figure(table, title, found, measure.sign)


def blocks(results: Results) -> list[Block]:
    by_measures = (block for name in results.measures for block in measure_blocks(results, name))
    return [*grade_blocks(results.verdicts), *by_measures]
