"""The results of Li et al."""

from dataclasses import replace

from sentorder.experiment import published
from sentorder.experiment.published import LI, Figures
from sentorder.experiment.replication import Replication
from sentorder.experiment.tables import TABLES, measures_table
from sentorder.experiment.trials import THETAS, WEIGHTS
from sentorder.measures.papers import KENDALL
from sentorder.report.charts.comparison import curves_chart
from sentorder.report.render.blocks import Figure
from sentorder.report.replication.beside import (
    ONLY_A_PICTURE,
    Exhibit,
    Percent,
    beside,
    method_cells,
    numbers,
    signed,
)
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, Number, Table

METHODS = list(published.SECOND_TAU)
_THETA_COLOURS = ["#9ecae1", "#4292c6", "#08306b", "#f5a65b", "#c8501e"]


def _best_settings(grid: Table) -> list[dict[str, float]]:
    """All that share the highest tau."""
    taus = {
        (theta, w): round(found.mean, 9)
        for w, row in zip(WEIGHTS, grid.means.values(), strict=True)
        for theta, found in zip(THETAS, row.values(), strict=True)
        if found.mean is not None
    }
    return [{"θ": theta, "w": w} for (theta, w), tau in taus.items() if tau == max(taus.values())]


def settings(found: Replication) -> Exhibit:
    def table(best: dict[str, Cell]) -> Table:
        ours = {name: {"Best": value} for name, value in best.items()}
        theirs = numbers({n: {"Best": v} for n, v in published.BEST_SETTING.items()}, digits=2)
        paper = LI._replace(corpus=published.DEVELOPMENT_CORPUS)
        made = beside("li_figure_3", "The best setting of context", paper, ours, theirs, "Setting")
        finding = (
            f"{ONLY_A_PICTURE} Its text states the best setting, which every other table here uses."
        )
        return replace(made, finding=finding)

    grid = found.grid
    if isinstance(grid, Undefined) or not (best := _best_settings(grid)):
        why = grid if isinstance(grid, Undefined) else Undefined("context has no score to compare")
        return Exhibit("Figure 3", table(dict.fromkeys(published.BEST_SETTING, why)))
    tie = Undefined(f"{len(best)} settings share the highest τ")
    ours = table({name: tie if best[1:] else Number(v, 2) for name, v in best[0].items()})
    ours = replace(ours, notes=grid.notes[:1], signature=grid.signature)
    by_theta = {c: {w: row[c] for w, row in grid.means.items()} for c in grid.columns[2:]}
    colours = dict(zip(by_theta, _THETA_COLOURS, strict=True))
    chart = curves_chart(by_theta, colours, "", KENDALL.label, 340).properties(width=760)
    curves = Figure(ours.name, grid.title, f"Ours, with 95% intervals. {grid.notes[0]}", chart)
    return Exhibit("Figure 3", ours, [curves, replace(grid, name="li_figure_3_grid")])


def scores(found: Replication) -> Exhibit:
    own = measures_table(found.summaries(METHODS), found.design.combine)
    ours = method_cells(found, METHODS, own.means, [KENDALL.label])
    theirs = numbers({name: {KENDALL.label: tau} for name, tau in published.SECOND_TAU.items()})
    table = beside("li_table_2", "Methods against the references", LI, ours, theirs, "Method")
    finding = (
        "Our context and adjacency methods are reconstructed from their papers, and majority and "
        "probabilistic are adapted."
    )
    return Exhibit("Table 2", signed(found, replace(table, finding=finding), METHODS))


def _shares(found: Replication, number: int, kind: str, stated: Figures) -> Exhibit:
    methods, columns = list(stated), list(stated["context"])
    own = TABLES[kind](found.summaries(methods), found.design.combine)
    ours = method_cells(found, methods, own.means, columns, Percent)
    table = beside(f"li_table_{number}", own.title, LI, ours, numbers(stated, Percent), "Method")
    return Exhibit(f"Table {number}", signed(found, table, methods, own.notes))


def next_sentences(found: Replication) -> Exhibit:
    return _shares(found, 3, "next", published.NEXT_SENTENCE)


def openings(found: Replication) -> Exhibit:
    return _shares(found, 4, "openings", published.OPENINGS)


def first_given(found: Replication) -> Exhibit:
    methods = ["random", "context", "context-wordnet"]
    means = {s.system: {KENDALL.label: found.first_given(s)} for s in found.summaries(methods)}
    ours = method_cells(found, methods, means, [KENDALL.label])
    theirs = numbers({name: {KENDALL.label: published.FIRST_GIVEN_TAU} for name in methods[1:]})
    table = beside("li_first_given", "With the first sentence given", LI, ours, theirs, "Method")
    finding = (
        "The paper has one figure, and does not say for which similarity. Even a random order "
        "gains from a right first sentence."
    )
    return Exhibit("section 5.2", signed(found, replace(table, finding=finding), methods))
