"""Is one method better than another?"""

from collections import Counter
from collections.abc import Mapping
from itertools import combinations
from statistics import fmean

from sentorder.experiment.given import SUPERSEDED
from sentorder.metrics import MEASURES
from sentorder.report.blocks import Block, Cell, Figure, Sheet, cell, p_cell, p_text
from sentorder.report.panels import pairs_chart
from sentorder.report.results import Results
from sentorder.stats.significance import LEVEL, Anova, anova, holm, paired_test, tukey_hsd
from sentorder.stats.undefined import Undefined
from sentorder.wording import counted

GRADE = "grade"
OUTCOMES = {GRADE: "Mean grade", **MEASURES}


def outcomes(results: Results, name: str) -> dict[str, Mapping[str, float]]:
    """A measure or the mean grade, by system and topic, best system first."""
    if name == GRADE:
        found = {system: results.mean_grades(system) for system in results.items}
    else:
        found = results.scores(name)
    kept = [system for system, topics in found.items() if topics and system != SUPERSEDED]
    return {
        system: found[system] for system in sorted(kept, key=lambda s: -fmean(found[s].values()))
    }


def paired_blocks(results: Results, name: str) -> list[Block]:
    found = outcomes(results, name)
    title = f"Is one method better than another? {OUTCOMES[name]}"
    if len(found) < 2:
        why = f"This takes two methods that are {'graded' if name == GRADE else 'scored'}."
        return [Figure(f"paired_{name}", title, why, None)]
    pairs, tests = list(combinations(found, 2)), []
    for first, second in pairs:
        shared = [topic for topic in found[first] if topic in found[second]]
        differences = [found[first][topic] - found[second][topic] for topic in shared]
        tests.append(paired_test(differences, [results.groups[topic] for topic in shared]))
    adjusted = holm([p for _, p in tests])
    rows: list[list[Cell]] = [
        [*pair, lead.count, cell(lead), p_cell(p), p_cell(corrected)]
        for pair, (lead, p), corrected in zip(pairs, tests, adjusted, strict=True)
    ]
    tested = {
        pair: (lead.mean or 0.0, p)
        for pair, (lead, _), p in zip(pairs, tests, adjusted, strict=True)
        if not isinstance(p, Undefined)
    }
    notes = [
        "A paired t-test over the topics that both have, in which topics that share documents "
        "count as one group; where every difference is the same, a sign test. The 95% interval is "
        "for its pair alone. Holm’s correction is over "
        f"these {counted(len(tested), 'pair')}, so choose the methods before looking."
    ]
    columns = ["Method", "Against", "Topics", "Difference", "p", "Holm’s p"]
    sheet = Sheet(f"paired_{name}", f"Paired tests: {OUTCOMES[name]}", "", columns, rows, notes)
    if not tested:
        return [Figure(sheet.name, title, f"Undefined, as {sheet.reasons[-1]}.", None), sheet]
    wins = Counter(pair[lead < 0] for pair, (lead, p) in tested.items() if p < LEVEL)
    finding = (
        f"{wins.total()} of {counted(len(tested), 'pair')} differ at the 5% level, by paired "
        "tests with Holm’s correction."
    )
    if most := max(wins.values(), default=0):
        winners = " and ".join(system for system, count in wins.items() if count == most)
        finding += f" Significantly ahead most often: {winners}, of {counted(most, 'other')}."
    return [Figure(sheet.name, title, finding, pairs_chart(list(found), tested)), sheet]


def _fitted(results: Results, name: str) -> tuple[dict[str, list[float]], Anova | Undefined]:
    samples = {system: list(topics.values()) for system, topics in outcomes(results, name).items()}
    return samples, anova(list(samples.values()))


def _unequal_topics(results: Results, name: str) -> list[str]:
    found = outcomes(results, name)
    every = {topic for topics in found.values() for topic in topics}
    fewer = [f"{system} has {len(own)}" for system, own in found.items() if len(own) < len(every)]
    warning = (
        f"The methods are scored on different topics, which this mistakes for a difference "
        f"between them: of {len(every)}, {', '.join(fewer)}."
    )
    return [warning] if fewer else []


def anova_sheet(results: Results) -> Sheet:
    rows: list[list[Cell]] = []
    effects = []
    for name, label in MEASURES.items():
        _, fit = _fitted(results, name)
        if isinstance(fit, Undefined):
            rows.append([label, *[fit] * 5])
        else:
            rows.append(
                [label, cell(fit.f, 2), *fit.freedom, p_cell(fit.p), cell(fit.explained, 2)]
            )
            effects.append(f"{label}, {p_text(fit.p)}")
    note = (
        "As in the first paper, each topic's score is one observation. That ignores the pairing "
        "and any groups; the paired tests do not."
    )
    finding = (
        f"Against the hypothesis that all methods score alike: {'; '.join(effects)}."
        if effects
        else ""
    )
    columns = ["Measure", "F", "df between", "df within", "p", "η²"]
    return Sheet(
        "anova",
        "One-way analysis of variance",
        finding,
        columns,
        rows,
        [*_unequal_topics(results, "kendall"), note],
    )


def tukey_sheet(results: Results, name: str) -> Sheet:
    samples, fit = _fitted(results, name)
    title, columns = f"Tukey’s HSD: {OUTCOMES[name]}", ["Method", "Against", "Difference", "p"]
    if isinstance(fit, Undefined):
        return Sheet(f"tukey_{name}", title, f"Undefined, as {fit.reason}.", columns, [])
    tests = tukey_hsd(list(samples.values()), fit)
    rows = [
        [*pair, cell(lead), p_cell(p)]
        for pair, (lead, p) in zip(combinations(samples, 2), tests, strict=True)
    ]
    finding = (
        f"{sum(p < LEVEL for _, p in tests)} of {counted(len(tests), 'pair')} differ at the 5% "
        "level. The 95% intervals hold for all pairs at once."
    )
    return Sheet(f"tukey_{name}", title, finding, columns, rows, _unequal_topics(results, name))


def blocks(results: Results) -> list[Block]:
    paired = [block for name in OUTCOMES for block in paired_blocks(results, name)]
    return [*paired, anova_sheet(results), *(tukey_sheet(results, name) for name in MEASURES)]
