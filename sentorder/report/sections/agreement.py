"""How far do annotators agree, and judges? For a study, or for any table of their answers."""

from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from math import comb

import numpy as np

from sentorder.measures import PAPERS
from sentorder.measures.papers import KENDALL
from sentorder.report.render.blocks import Block, interval_notes, these_judges_cell
from sentorder.report.results import Results
from sentorder.report.sections import answer, model_judges
from sentorder.report.stand_ins import study_stand_ins
from sentorder.report.verdicts import Verdicts
from sentorder.stats.agreement import judge_standings, kendall_w
from sentorder.stats.orders import mutual_agreement
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, PValue, Table, cell, figure
from sentorder.wording import counted


@dataclass(frozen=True)
class Consensus:
    """`values` holds, for each measure, every usable topic's mean over its pairs of references."""

    values: Mapping[str, Sequence[float]]
    topics: int
    dropped: int
    pairs: int
    identical: int


def consensus(topics: Sequence[Sequence[Sequence[Hashable]]]) -> Consensus | Undefined:
    usable = [orders for orders in topics if len(orders) > 1 and len(orders[0]) > 1]
    if not usable:
        return Undefined("no topic has two references; it takes a second annotator on one topic")
    found = list(map(mutual_agreement, usable))
    pairs = sum(comb(len(orders), 2) for orders in usable)
    same = sum(comb(n, 2) for orders in usable for n in Counter(map(tuple, orders)).values())
    values = {name: [topic[name] for topic in found] for name in found[0]}
    return Consensus(values, len(usable), len(topics) - len(usable), pairs, same)


def annotators_table(found: Consensus | Undefined) -> Table:
    """Table 1 of Bollegala et al."""
    name, title = "annotator_agreement", "How far do the annotators agree?"
    columns = ["Measure", "Mean", "Deviation", "Minimum", "Maximum"]
    if isinstance(found, Undefined):
        return Table(name, title, f"Undefined, as {found.reason}.", columns, [])
    alone = Undefined("there is one topic; a deviation takes two")
    rows = [
        [
            PAPERS[each].label,
            cell(float(np.mean(values))),
            cell(float(np.std(values, ddof=1)) if found.topics > 1 else alone),
            cell(min(values)),
            cell(max(values)),
        ]
        for each, values in found.values.items()
    ]
    finding = (
        f"Two references agree at τ = {figure(float(np.mean(found.values[KENDALL.name])), 2)} on "
        f"average over {counted(found.topics, 'topic')}, and are identical in {found.identical:,} "
        f"of {counted(found.pairs, 'pair')}."
    )
    notes = ["Over topics, each of which has the mean of its pairs; the sample deviation."]
    if found.dropped:
        dropped = counted(found.dropped, "topic")
        notes.append(f"Dropped for having under two references or sentences: {dropped}.")
    return Table(name, title, finding, columns, rows, notes)


def _alpha_table(verdicts: Verdicts) -> Table:
    name, title = "judge_agreement", "How far do the judges agree?"
    columns = ["Statistic", "Value", "Items", "Dropped", "These judges"]
    if not verdicts.judges:
        return Table(name, title, answer.agreement(verdicts), columns, [])
    alpha, ratings = verdicts.alpha, verdicts.sample
    items, used = len(verdicts.texts), 0 if isinstance(alpha, Undefined) else alpha.count
    panels = {"Kendall’s W": ratings}
    if 1 < (whole := len(ratings.complete.text) // ratings.judges) < items:
        panels["Kendall’s W, on the items that all graded"] = ratings.complete
    rows: list[list[Cell]] = [
        ["Krippendorff’s α, ordinal", cell(alpha), used, items - used, these_judges_cell(alpha)]
    ]
    notes = [
        *interval_notes([alpha]),
        f"α drops the items that have one {verdicts.scale.noun}."
        + " W is corrected for ties, and allows no gaps." * (verdicts.scale.upward > 0),
    ]
    # Ranks are within a topic, where W would take all the texts as one ranking.
    for label, panel in panels.items() if verdicts.scale.upward > 0 else ():
        if isinstance(w := kendall_w(panel), Undefined):
            rows.append([label, w, 0, items, ""])
        else:
            sign = "< 0.001" if w.p < 0.001 else f"= {PValue(w.p)}"
            test = f"χ²({w.freedom}) = {w.chi_square:.1f}, p {sign}"
            rows.append([label, cell(w.w), whole, items - whole, test])
    return Table(name, title, answer.agreement(verdicts), columns, rows, notes)


def _standings_table(verdicts: Verdicts) -> Table:
    """The grades need a column `name`, for the judge."""
    own = verdicts.grades.groupby("judge").agg({"name": "first", "score": ["size", "mean"]})
    standings = judge_standings(verdicts.sample) if verdicts.judges else []
    rows: list[list[Cell]] = [
        [name, count, cell(mean, 2), its.shared, cell(its.leniency, 2), cell(its.agreement, 2)]
        for (_, name, count, mean), its in zip(own.itertuples(), standings, strict=True)
    ]
    finding = (
        "On the items that they share, leniency is how far a judge lies above the mean of the "
        "others, and r how closely they follow it."
    )
    columns = ["Judge", "Grades", "Mean", "Shared", "Leniency", "r"]
    if verdicts.scale.upward < 0:  # every judge's ranks have the same mean
        finding = "On the items that they share, r is how closely a judge follows the others."
        columns, rows = ["Judge", "Ranks", "Shared", "r"], [[r[0], r[1], r[3], r[5]] for r in rows]
    why = finding if rows else f"{verdicts.no_grade.reason.capitalize()}."
    return Table("judges", "Each judge against the rest", why, columns, rows)


def judges_tables(verdicts: Verdicts) -> list[Table]:
    return [_alpha_table(verdicts), _standings_table(verdicts)]


def blocks(results: Results) -> list[Block]:
    annotators = annotators_table(consensus(list(results.orders.values())))
    models = model_judges.blocks(study_stand_ins(results))
    return [annotators, *judges_tables(results.verdicts), *models]
