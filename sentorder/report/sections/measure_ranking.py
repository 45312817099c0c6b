"""Which measure follows the grades best, and how near it comes to what the judges allow."""

from sentorder.report.charts.ranking import measures_chart
from sentorder.report.render.blocks import Block, Figure, interval_notes, these_judges_cell
from sentorder.report.verdicts import Verdicts
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, Table, cell

_TITLE = "Which measure can stand in for a reader?"
_CEILING = "Ceiling, from the judges’ agreement"


def possible_ranks(verdicts: Verdicts) -> dict[str, tuple[int, int]]:
    """The best and the worst place that the tests leave open for each measure."""
    names, pairs = verdicts.ranked_measures, verdicts.measures_ahead
    ahead, behind = [a for a, _ in pairs], [b for _, b in pairs]
    return {name: (1 + behind.count(name), len(names) - ahead.count(name)) for name in names}


def blocks(verdicts: Verdicts) -> list[Block]:
    if not (ranked := verdicts.ranked_measures):
        return []
    labels = {
        name: label + ", turned" * (verdicts.direction(name) < 0)
        for name, label in verdicts.labels.items()
    }
    rows: list[list[Cell]] = [
        [
            "–".join(map(str, dict.fromkeys(places))),
            labels[name],
            r.count,
            cell(r, 2),
            these_judges_cell(r),
        ]
        for (name, r), places in zip(ranked.items(), possible_ranks(verdicts).values(), strict=True)
    ]
    rows += [
        ["", labels[name], int(verdicts.texts[name].count()), why, why]
        for name, why in verdicts.pearson.items()
        if isinstance(why, Undefined)
    ]
    ceiling, noun = verdicts.ceiling, verdicts.scale.noun
    rows.append(
        [
            "",
            _CEILING,
            next(iter(ranked.values())).count,
            cell(ceiling, 2),
            these_judges_cell(ceiling),
        ]
    )
    whom = "readers at large" if all(r.speaks_at_large for r in ranked.values()) else "these judges"
    finding = (
        "The pale bar is the 95% interval for readers at large, and the thin line that for these "
        f"judges. Measures with dots on the same grey line are not shown to differ, for {whom}. "
        f"The ceiling is the r that a perfect measure could expect, as mean {noun}s are noisy too."
    )
    notes = [
        *interval_notes([*ranked.values(), ceiling]),
        f"A rank is the range of places that the tests between measures leave open, for {whom}. "
        f"Each test uses the {verdicts.text_noun}s that both measures have, and the ceiling "
        "those of the best.",
    ]
    if labels != verdicts.labels:
        notes.append("Turned: less of it is better, so its r has the sign changed.")
    columns = ["Rank", "Measure", "n", "Pearson", "These judges"]
    return [
        Figure("measure_ranking", _TITLE, finding, measures_chart(verdicts, labels)),
        Table("measure_ranking", "The measures, best first", "", columns, rows, notes),
    ]
