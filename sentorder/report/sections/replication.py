"""The first paper's analysis of variance and Tukey's HSD, from which no verdict is drawn."""

from itertools import combinations

from sentorder.metrics import MEASURES
from sentorder.report.render.blocks import Block, Cell, Sheet, cell, p_cell
from sentorder.report.results import Results
from sentorder.report.sections.differences import ranked_scores
from sentorder.stats.significance import anova, tukey_hsd
from sentorder.stats.undefined import Undefined

_NO_VERDICT = (
    "For comparison with the first paper only. It takes every score as independent, so its p is "
    "too high for paired topics and far too low for grouped ones. Use the paired tests."
)


def _samples(results: Results, name: str) -> dict[str, list[float]]:
    return {method: list(own.values()) for method, own in ranked_scores(results, name).items()}


def _unequal_topics(results: Results, name: str) -> list[str]:
    found = ranked_scores(results, name)
    every = {topic for topics in found.values() for topic in topics}
    fewer = [f"{system} has {len(own)}" for system, own in found.items() if len(own) < len(every)]
    warning = (
        f"The methods are scored on different topics, which this mistakes for a difference "
        f"between them: of {len(every)}, {', '.join(fewer)}."
    )
    return [warning] if fewer else []


def anova_sheet(results: Results) -> Sheet:
    rows: list[list[Cell]] = []
    for name, label in MEASURES.items():
        fit = anova(list(_samples(results, name).values()))
        rows.append(
            [label, *[fit] * 5]
            if isinstance(fit, Undefined)
            else [label, cell(fit.f, 2), *fit.freedom, p_cell(fit.p), cell(fit.explained, 2)]
        )
    columns = ["Measure", "F", "df between", "df within", "p", "η²"]
    notes = _unequal_topics(results, "kendall")
    return Sheet("anova", "One-way analysis of variance", _NO_VERDICT, columns, rows, notes)


def tukey_sheet(results: Results, name: str) -> Sheet:
    samples = _samples(results, name)
    title, columns = f"Tukey’s HSD: {MEASURES[name]}", ["Method", "Against", "Difference", "p"]
    if isinstance(tests := tukey_hsd(list(samples.values())), Undefined):
        return Sheet(f"tukey_{name}", title, f"Undefined, as {tests.reason}.", columns, [])
    rows = [
        [*pair, cell(lead), p_cell(p)]
        for pair, (lead, p) in zip(combinations(samples, 2), tests, strict=True)
    ]
    return Sheet(f"tukey_{name}", title, _NO_VERDICT, columns, rows, _unequal_topics(results, name))


def blocks(results: Results) -> list[Block]:
    return [anova_sheet(results), *(tukey_sheet(results, name) for name in MEASURES)]
