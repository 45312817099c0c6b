"""Does each measure follow the judges? The plots."""

from sentorder.metrics import MEASURES
from sentorder.report.blocks import Block, Figure, figure
from sentorder.report.results import Results
from sentorder.report.scatter import chart_by_method, colour_key, levels, measure_chart
from sentorder.stats.undefined import Undefined
from sentorder.wording import counted, joined

HOW_TO_READ = (
    "Each mark is an ordering, at its measure and its mean grade (1, 0.75, 0.5, 0.25). One that "
    "several methods share counts once. Orderings that would cover each other are nested at their "
    "mean, so a larger mark holds more. The line is the least-squares fit to the exact values."
)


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
    alone = {colour_key(point) for point in results.points}
    makers = dict.fromkeys(system for point in results.points for system in point.systems)
    hidden = [system for system in makers if system not in alone]
    shared = [f"Every ordering by {joined(hidden)} is among the shared ones."] * bool(hidden)
    return [*shared, *results.unplotted, scoring]


def why_no_plot(results: Results) -> str:
    if not results.grades:
        return "There is no grade yet. The plots appear with the first."
    return "No graded ordering has a reference to be measured against; a plot takes both."


def _finding(results: Results, name: str) -> str:
    if not results.points:
        return why_no_plot(results)
    guides = " and ".join(
        f"{what} is {figure(at, 2)}" for what, at in levels(results, name).items()
    )
    if isinstance(fit := results.fits[name], Undefined):
        return f"Pearson’s r is undefined, as {fit.reason}. Over the plotted orderings, {guides}."
    return (
        f"{MEASURES[name]} correlates with the mean grade at r = {figure(fit.r, 2)} over "
        f"{counted(fit.points, 'ordering')}. Over the plotted orderings, {guides}."
    )


def blocks(results: Results) -> list[Block]:
    drawn = bool(results.points)
    found: list[Block] = [
        Figure(
            f"{name}_against_grade",
            f"{label} against the grade",
            _finding(results, name),
            measure_chart(results, name).properties(width=480) if drawn else None,
        )
        for name, label in MEASURES.items()
    ]
    if not drawn:
        return found[:1]
    title = f"{MEASURES['kendall']} against the grade, method by method"
    finding = "The same orderings in a panel for each maker; one that several share is in each."
    return [
        *found,
        Figure("kendall_by_method", title, finding, chart_by_method(results, "kendall")),
    ]
