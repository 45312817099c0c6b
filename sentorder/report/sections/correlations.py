"""How closely does each measure follow the grades, and is one better than another?"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from sentorder.report.charts.panels import dot_panels
from sentorder.report.render.blocks import Block, Figure, interval_notes, these_judges_cell
from sentorder.report.sections import measure_ranking
from sentorder.report.sections.answer import fragility
from sentorder.report.sections.differences import comparisons_table
from sentorder.report.verdicts import Verdicts
from sentorder.stats.jackknife import Judged
from sentorder.stats.levels import COEFFICIENTS, Correlations
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, Table, cell, figure
from sentorder.wording import joined

_TITLE = "Which measure is closest to the judges, at each level?"
_MOST_LEADS_NAMED = 6


def _pearson(found: Mapping[str, Correlations]) -> dict[str, Judged]:
    return {name: each[0] for name, each in found.items() if not isinstance(each, Undefined)}


def _cells(found: Correlations) -> list[Cell]:
    if isinstance(found, Undefined):
        return [0, *[found] * (len(COEFFICIENTS) + 1)]
    return [found[0].count, *(cell(r, 2) for r in found), these_judges_cell(found[0])]


def _correlation_blocks(verdicts: Verdicts, further: Sequence[str]) -> list[Block]:
    labels, texts, systems = verdicts.labels, f"{verdicts.text_noun}s", f"{verdicts.system_noun}s"
    found = {
        f"Over all {texts}": verdicts.over_all,
        "Without the references": verdicts.without_references,
        "Within topics": verdicts.within_topics,
        f"Between {systems}": verdicts.between_systems,
    }
    rows = [
        [level, labels[name], *_cells(each)]
        for level, by_measure in found.items()
        for name, each in by_measure.items()
    ]
    defined = {level: values for level in found if (values := _pearson(found[level]))}
    leaders = [
        f"{labels[best]} (r = {figure(values[best].value, 2)}) {level.lower()}"
        for level, values in defined.items()
        if (best := verdicts.strongest(values))
    ]
    notes = [
        *interval_notes(r for values in defined.values() for r in values.values()),
        f"n counts {texts}, or topics, or {systems}. Within topics is the mean of each topic's own "
        f"correlation, over those that have one. Between {systems} sets their mean measures "
        f"against their mean {verdicts.scale.noun}s; its interval holds for these {systems} only. "
        "Kendall is τ-b.",
        *further,
    ]
    if verdicts.scale.upward < 0:
        notes.append("A correlation is positive where a higher measure goes with a better rank.")
    columns = ["Level", "Measure", "n", *COEFFICIENTS, "Pearson, these judges"]
    title = f"Correlation of each measure with the mean {verdicts.scale.noun}"
    if not defined:
        return [Table("correlations", title, "None is defined yet.", columns, rows, notes)]
    panels = {
        level: {labels[name]: r.estimate() for name, r in values.items()}
        for level, values in defined.items()
    }
    chart = dot_panels(panels, list(labels.values()), same_scale=True)
    shows = f"Pearson’s r with its 95% interval. The strongest: {'; '.join(leaders)}."
    table = Table("correlations", title, "", columns, rows, notes)
    return [Figure("correlations", _TITLE, shows, chart), table]


def measure_tests(verdicts: Verdicts) -> Table:
    labels, found = verdicts.labels, verdicts.measure_leads
    leads = [replace(c, first=labels[c.first], second=labels[c.second]) for c in found]
    ahead = [
        " is ahead of ".join((c.first, c.second)[:: 1 if c.lead.value > 0 else -1])
        for c in leads
        if c.differ() and isinstance(c.lead, Judged)
    ]
    if len(ahead) > _MOST_LEADS_NAMED:
        finding = f"By Pearson’s r, {len(ahead)} of {len(leads)} pairs differ.{fragility(verdicts)}"
    elif ahead:
        finding = f"By Pearson’s r, {'; '.join(ahead)}.{fragility(verdicts)}"
    elif any(c.differ() is False for c in leads):
        finding = "By Pearson’s r, no measure is shown to be ahead of another."
    else:
        finding = "This cannot be tested for readers at large."
    columns = ["Measure", "Against", f"{verdicts.text_noun.capitalize()}s", "Difference in r"]
    title = "Is one measure better than another?"
    if inverse := [labels[name] for name in labels if verdicts.direction(name) < 0]:
        finding += f" The sign is turned for {joined(inverse)}, of which less is better."
    return comparisons_table("measure_tests", title, finding, columns, leads)


def blocks(verdicts: Verdicts, notes: Sequence[str] = ()) -> list[Block]:
    if not verdicts.judges:
        return [Figure("correlations", _TITLE, f"{verdicts.no_grade.reason.capitalize()}.", None)]
    tests = [measure_tests(verdicts)] if len(verdicts.measures) > 1 else []
    return [*measure_ranking.blocks(verdicts), *_correlation_blocks(verdicts, notes), *tests]
