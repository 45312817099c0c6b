"""How did the judges grade each system?"""

from collections import Counter
from dataclasses import replace

from sentorder.grades import SCORES
from sentorder.questions import PAPERS_QUESTION
from sentorder.report.charts.ranking import means_chart
from sentorder.report.charts.style import grades_chart
from sentorder.report.render.blocks import Block, Figure, interval_notes, these_judges_cell
from sentorder.report.results import Results
from sentorder.report.verdicts import Verdicts
from sentorder.stats.agreement import kendall_w
from sentorder.stats.systems import pooled_mean
from sentorder.stats.undefined import Undefined
from sentorder.table import Cell, Share, Table, cell, figure


def means_figure(verdicts: Verdicts) -> Figure:
    noun = verdicts.system_noun
    whom = "readers at large" if verdicts.speaks_at_large else "these judges"
    finding = (
        "The pale bar is the 95% interval for readers at large, and the thin line that for these "
        f"judges. Two {noun}s with dots on the same grey line cannot be told apart, for {whom}. "
        "Two whose intervals overlap can still differ, as the tests are paired."
    )
    title = f"Each {noun}’s mean {verdicts.scale.noun}"
    return Figure("means", title, finding, means_chart(verdicts))


def means_table(verdicts: Verdicts) -> Table:
    given = verdicts.credits["system"].value_counts()
    rows: list[list[Cell]] = [
        [s, mean.count, int(given[s]), cell(mean), these_judges_cell(mean)]
        for s, mean in verdicts.means.items()
    ]
    system, noun = verdicts.system_noun, verdicts.scale.noun
    plural = f"{noun.capitalize()}s"
    columns = [system.capitalize(), "Topics", plural, f"Mean {noun}", "These judges"]
    notes = interval_notes(verdicts.means.values())
    return Table("grades_by_method", f"{plural} by {system}", "", columns, rows, notes)


def grade_counts(results: Results) -> dict[str, Counter[str]]:
    """A shared ordering's grades are credited to each system that has it."""
    given = results.credits.groupby("system")["grade"]
    return {system: Counter(given.get_group(system)) for system in results.verdicts.means}


def blocks(results: Results) -> list[Block]:
    """With Figure 10 of Bollegala et al."""
    verdicts, question = results.verdicts, results.question
    title = f"How did the judges {question.noun} each method?"
    if not verdicts.means:
        why = f"no method has a {question.noun}" if verdicts.judges else results.why_no_grade
        return [Figure("grades", title, f"{why.capitalize()}.", None)]
    counts, table = grade_counts(results), means_table(verdicts)
    shares: dict[str, list[Cell]] = {
        f"Rank {label}" if question.ranks else label[:1].upper() + label[1:]: [
            Share(given[label] / given.total()) for given in counts.values()
        ]
        for label in question.scores
        if not question.ranks or any(given[label] for given in counts.values())
    }
    if question.levels == PAPERS_QUESTION.levels:
        sample, texts, _ = verdicts.credited
        good = replace(sample, score=(sample.score >= SCORES["acceptable"]).astype(float))
        shares["Perfect or acceptable"] = [
            cell(pooled_mean(good, texts[system]).within(0, 1), kind=Share) for system in counts
        ]
    rows = [
        [*row[:3], *own, *row[3:]] for row, *own in zip(table.rows, *shares.values(), strict=True)
    ]
    columns = [*table.columns[:3], *shares, *table.columns[3:]]
    shared = "are tied" if question.ranks else "are all credited with its grades"
    notes = [*table.notes, f"Methods that arrive at one ordering {shared}."]
    notes += ["Tied methods share the mean of their places."] * question.ranks
    known = dict.fromkeys([*results.methods, *results.ungraded["system"]])
    if ungraded := [system for system in known if system not in counts]:
        notes.append(f"Not graded: {', '.join(ungraded)}.")
    w = kendall_w(verdicts.sample)
    agreement = f"undefined, as {w.reason}" if isinstance(w, Undefined) else figure(w.w, 2)
    finding = f"The share of each {question.noun}."
    finding += f" Kendall’s W between the judges is {agreement}." * (not question.ranks)
    return [
        means_figure(verdicts),
        Figure("grades", title, finding, grades_chart(counts, question).properties(width=820)),
        replace(table, columns=columns, rows=rows, notes=notes),
    ]
