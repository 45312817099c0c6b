"""Does each measure follow the judges? The plots."""

from collections.abc import Mapping, Sequence

from sentorder.report.charts.scatter import Scatter
from sentorder.report.render.blocks import Block, Figure
from sentorder.report.results import MOST_TOPICS_FOR_CHANCE, Results
from sentorder.stats.undefined import Undefined
from sentorder.table import figure
from sentorder.wording import counted

_LINE = "The line is the least-squares fit, with its 95% band."
HOW_TO_READ = (
    "Each mark holds the texts that would cover each other; within a plot, a larger one holds "
    f"more. {_LINE}"
)


def scatters(results: Results) -> list[Scatter]:
    """One for each measure that has something to plot."""
    names = (name for name in results.verdicts.measures if results.plotted[name].count())
    return [Scatter(results.verdicts, name, results.guides[name]) for name in names]


def plot_notes(results: Results) -> list[str]:
    if results.selection.hold_out:
        scoring = (
            "Every ordering is scored against all references but one, so that the methods, the "
            "references, chance and the ceiling are on equal terms."
        )
    else:
        scoring = (
            "A reference is scored against the other references, unless a method made it too. "
            "The ceiling has one reference fewer than the methods, so it is drawn only when one "
            "is held out for them too."
        )
    notes = [*results.unplotted, f"An ordering that several methods share counts once. {scoring}"]
    if results.plotted["topic"].nunique() > MOST_TOPICS_FOR_CHANCE:
        notes.append(f"Chance is estimated from at most {MOST_TOPICS_FOR_CHANCE} of the topics.")
    return notes


def why_no_plot(results: Results) -> str:
    if len(results.grades):
        return " ".join(results.unplotted) + " Choose other measures."
    then = "Widen the filter." if results.selection.narrows else "Judges need an open round."
    return f"{results.why_no_grade.capitalize()}. {then}"


def _finding(scatter: Scatter) -> str:
    verdicts = scatter.verdicts
    if isinstance(r := verdicts.pearson[scatter.measure], Undefined):
        finding = f"Pearson’s r is undefined, as {r.reason}."
    else:
        finding = (
            f"{scatter.label} follows the mean {verdicts.scale.noun} at "
            f"{scatter.correlation} over {counted(r.count, verdicts.text_noun)}."
        )
        if scatter.line["low"].notna().any():  # in print, this is the whole caption
            finding += f" {_LINE}"
    if verdicts.direction(scatter.measure) < 0:
        finding += " Less is better for it, so r should be negative."
    guides = " and ".join(f"{what} is {figure(at, 2)}" for what, at in scatter.guides.items())
    return f"{finding} Over those plotted, {guides}." if guides else finding


def plot_blocks(plots: Sequence[Scatter], coloured: Mapping[str, int]) -> list[Block]:
    found: list[Block] = []
    for scatter in (scatter for scatter in plots if len(scatter.points)):
        title = f"{scatter.label} against the {scatter.verdicts.scale.noun}"
        chart = scatter.chart(coloured).properties(width=480)
        found.append(Figure(f"{scatter.stem}_against_grade", title, _finding(scatter), chart))
    return found


def blocks(results: Results, coloured: Mapping[str, int]) -> list[Block]:
    if not (plots := scatters(results)):
        name = f"{next(iter(results.measures.values())).stem}_against_grade"
        return [Figure(name, "Measures against grades", why_no_plot(results), None)]
    found = plot_blocks(plots, coloured)
    if results.verdicts.means:
        title = f"{found[0].title}, method by method"
        finding = "The same orderings in a panel for each maker; one that several share is in each."
        found.append(Figure(f"{plots[0].stem}_by_method", title, finding, plots[0].by_system()))
    return found
