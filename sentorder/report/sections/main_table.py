"""The one table for a paper: systems by grade and measures, with intervals and ties."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from math import floor, log10
from string import ascii_lowercase
from typing import NamedTuple

from sentorder.experiment.scores import floor_notes
from sentorder.questions import PAPERS_QUESTION, Use
from sentorder.report.charts.ranking import tied_sets
from sentorder.report.render.latex import MAIN
from sentorder.report.results import Results
from sentorder.report.sections.differences import measure_comparisons
from sentorder.report.verdicts import Comparison, Verdicts
from sentorder.stats.bootstrap import RELIABLE_GROUPS, Estimate
from sentorder.table import Cell, Number, Table, figure
from sentorder.wording import counted, joined

_TIES = (
    "Within a column, systems that share a letter are not shown to differ (paired tests with "
    "Holm’s correction, at the 5% level)."
)


class _Mean(Number):
    def _written(self, value: float, digits: int) -> str:
        return figure(value, self.digits)


class _Column(NamedTuple):
    """`means` are best first."""

    heading: str
    means: Mapping[str, Estimate]
    letters: Mapping[str, str]

    def cell(self, system: str, topics: int) -> Number | None:
        """With two decimals, or more if the whole column is under 0.1."""
        if not (found := self.means.get(system)) or found.mean is None:
            return None
        largest = max(round(abs(each.mean or 0), 12) for each in self.means.values())
        digits = max(2, 1 - floor(log10(largest or 1)))
        count = found.count if found.count < topics else None
        return _Mean(found.mean, digits, found.low, found.high, count, self.letters.get(system, ""))


def tie_letters(
    systems: Sequence[str], found: Iterable[Comparison], *, at_large: bool = True
) -> dict[str, str]:
    """Two share no letter if, and only if, they are shown to differ. One with no test has none."""
    verdicts = {frozenset((c.first, c.second)): c.differ(at_large=at_large) for c in found}
    tested = {system for two, differ in verdicts.items() if differ is not None for system in two}
    names = [system for system in systems if system in tested]
    sets = tied_sets(names, [two for two in combinations(names, 2) if not verdicts[frozenset(two)]])
    sets += [[name] for name in names if not any(name in members for members in sets)]
    letters = dict.fromkeys(names, "")
    for number, members in enumerate(sorted(sets, key=lambda each: list(map(names.index, each)))):
        lap, place = divmod(number, len(ascii_lowercase))
        for name in members:
            letters[name] += f"{ascii_lowercase[place]}{lap or ''}"
    return letters


def _grade_column(verdicts: Verdicts) -> _Column:
    at_large = _speaks_at_large(verdicts)
    return _Column(
        f"Mean {verdicts.scale.noun}",
        {system: mean.estimate(at_large=at_large) for system, mean in verdicts.means.items()},
        tie_letters(list(verdicts.means), verdicts.differences, at_large=verdicts.speaks_at_large),
    )


def _speaks_at_large(verdicts: Verdicts) -> bool:
    return verdicts.speaks_at_large and verdicts.judges > 1


def _grade_note(verdicts: Verdicts) -> str:
    scale = verdicts.scale
    ends = [f"{scale.low:g}", f"{scale.high:g}"]
    ends[scale.upward > 0] += " (best)"
    whom = (
        "take both topics and judges as samples"
        if _speaks_at_large(verdicts)
        else "hold only for those who judged, not for readers at large"
    )
    return (
        f"{scale.noun.capitalize()}s run from {ends[0]} to {ends[1]} and come from "
        f"{counted(verdicts.judges, 'judge')}; their intervals and tests {whom}."
    )


def _table(
    columns: Sequence[_Column], notes: Sequence[str], arranged: Callable[[Iterable[str]], list[str]]
) -> Table:
    systems = arranged(dict.fromkeys(system for column in columns for system in column.means))
    topics = {s: max(c.means[s].count for c in columns if s in c.means) for s in systems}
    cells = {
        system: [column.cell(system, topics[system]) for column in columns] for system in systems
    }
    numbers = [each for row in cells.values() for each in row if each]
    are_unequal = len(set(topics.values())) > 1
    over = "n topics" if are_unequal else counted(topics[systems[0]], "topic")
    fewer = ", or fewer where a cell says so" * any(number.count for number in numbers)
    brackets = ", with 95% intervals in brackets" * any(n.low is not None for n in numbers)
    finding = f"Means over {over}{fewer}{brackets}."
    headings = ["System", *["n"] * are_unequal, *(column.heading for column in columns)]
    rows: list[list[Cell]] = [[s, *[topics[s]] * are_unequal, *cells[s]] for s in systems]
    said = [*[_TIES] * any(number.ties for number in numbers), *notes]
    return Table(MAIN, "Main results", finding, headings, rows, said)


def scores_table(verdicts: Verdicts) -> Table:
    """Of any table of scores or ranks."""
    return _table([_grade_column(verdicts)], [_grade_note(verdicts)], list)


def _measure_column(results: Results, name: str) -> _Column:
    summaries = (
        results.held_out_summaries if results.selection.hold_out else results.method_summaries
    )
    estimates = {summary.system: summary.estimates[name] for summary in summaries}
    means = {system: estimates[system] for system in results.scores(name)}
    letters = tie_letters(list(means), measure_comparisons(results, name))
    return _Column(results.measures[name].label, means, letters)


def _measure_notes(results: Results, columns: Mapping[str, _Column]) -> list[str]:
    measures = {name: results.measures[name] for name in columns}
    notes = ["The measures’ intervals are from a bootstrap over groups of topics."]
    scored = {topic for name in columns for own in results.scores(name).values() for topic in own}
    if len({results.groups[topic] for topic in scored}) < RELIABLE_GROUPS:
        notes.append(f"With fewer than {RELIABLE_GROUPS} groups, they tend to be too narrow.")
    if results.selection.hold_out:
        notes.append("Each reference is held out in turn.")
    if falling := [measure.label for measure in measures.values() if measure.sign < 0]:
        notes.append(f"Less is better for {joined(falling)}.")
    near_floor = {
        name: measure
        for name, measure in measures.items()
        for mean in columns[name].means.values()
        if (mean.mean or 0) < (measure.lowest_trusted_mean or 0)
    }
    return [*notes, *floor_notes(near_floor)]


def main_table(results: Results) -> Table:
    """Best first, unless the owner has chosen an order. A column with no figure is left out."""
    verdicts, columns, notes = results.verdicts, [], []
    if verdicts.means:
        columns, notes = [_grade_column(verdicts)], [_grade_note(verdicts)]
        if (question := results.question) != PAPERS_QUESTION:
            when = " in a pilot" * (question.use is Use.PILOT)
            notes.insert(0, f"Judges were asked{when} {question}.")
    each = {name: _measure_column(results, name) for name in results.measures}
    if scored := {name: column for name, column in each.items() if column.means}:
        columns += scored.values()
        notes += _measure_notes(results, scored)
    if not columns:
        why = "No system has a grade or a score by these measures yet."
        return Table(MAIN, "Main results", why, [], [])
    table = _table(columns, notes, results.study.naming.arranged)
    if any(None in row for row in table.rows):
        dash = "A dash marks a system that was not judged, or is not scored by that measure."
        return replace(table, notes=[*table.notes, dash])
    return table


def under_display_names(results: Results) -> Results:
    named = results.study.under_display_names()
    return results if named is results.study else Results(named, results.selection)
