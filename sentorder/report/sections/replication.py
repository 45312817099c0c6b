"""The first paper's analysis of variance and Tukey's HSD, from which no verdict is drawn."""

from collections.abc import Mapping
from itertools import combinations

from sentorder.report.render.blocks import Block
from sentorder.report.results import Results
from sentorder.stats.significance import anova, tukey_hsd
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, PValue, Table, cell

_NO_VERDICT = (
    "For comparison with the first paper only. It takes every score as independent, so its p is "
    "too high for paired topics and far too low for grouped ones. Use the paired tests."
)


def _unequal_topics(found: Mapping[str, Mapping[str, float]]) -> list[str]:
    every = {topic for topics in found.values() for topic in topics}
    fewer = [f"{system} has {len(own)}" for system, own in found.items() if len(own) < len(every)]
    warning = (
        f"The methods are scored on different topics, which this mistakes for a difference "
        f"between them: of {len(every)}, {', '.join(fewer)}."
    )
    return [warning] if fewer else []


def anova_table(results: Results) -> Table:
    rows: list[list[Cell]] = []
    notes: dict[frozenset[tuple[str, int]], list[str]] = {}  # one for measures that cover alike
    for name, measure in results.measures.items():
        scores = results.scores(name)
        notes.setdefault(frozenset((m, len(scores[m])) for m in scores), _unequal_topics(scores))
        if isinstance(fit := anova([list(own.values()) for own in scores.values()]), Undefined):
            rows.append([measure.label, *[fit] * 5])
        else:
            f, explained = cell(fit.f, 2), cell(fit.explained, 2)
            rows.append([measure.label, f, *fit.freedom, PValue(fit.p), explained])
    columns = ["Measure", "F", "df between", "df within", "p", "η²"]
    said = [note for each in notes.values() for note in each]
    return Table("anova", "One-way analysis of variance", _NO_VERDICT, columns, rows, said)


def tukey_table(results: Results, name: str) -> Table:
    scores, measure = results.scores(name), results.measures[name]
    stem, title = f"tukey_{measure.stem}", f"Tukey’s HSD: {measure.label}"
    columns = ["Method", "Against", "Difference", "p"]
    if isinstance(tests := tukey_hsd([list(own.values()) for own in scores.values()]), Undefined):
        return Table(stem, title, f"Undefined, as {tests.reason}.", columns, [])
    pairs = zip(combinations(scores, 2), tests, strict=True)
    rows: list[list[Cell]] = [[*pair, cell(lead), PValue(p)] for pair, (lead, p) in pairs]
    return Table(stem, title, _NO_VERDICT, columns, rows, _unequal_topics(scores))


def blocks(results: Results) -> list[Block]:
    return [anova_table(results), *(tukey_table(results, name) for name in results.measures)]
