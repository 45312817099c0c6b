"""The orderings on which the judges, or a measure and the judges, differ most."""

from collections import Counter

import numpy as np

from sentorder.report.charts.scatter import Scatter
from sentorder.report.render.blocks import Block
from sentorder.report.results import Results
from sentorder.stats.jackknife import Judged
from sentorder.table import Cell, Table, cell
from sentorder.wording import counted

_MOST_DISPUTES, _MOST_FOR_A_MEASURE = 8, 4


def described(results: Results, text: int) -> list[str]:
    """The topic, and who made the ordering."""
    topic = results.topics[results.study.orderings[text].topic]
    return [topic.title or topic.id, ", ".join(results.makers.get(text, ["a replaced ordering"]))]


def _tally(results: Results, text: int) -> str:
    counts = Counter(results.grades["grade"][results.grades["text"] == text])
    given = (label for label in results.question.scores if counts[label])
    return ", ".join(
        f"{counts[label]} gave {label}" if label[-1].isdigit() else f"{counts[label]} {label}"
        for label in given
    )


def between_judges(results: Results) -> Table:
    noun = results.question.noun
    spreads = results.grades.groupby("text")["score"].std().dropna().round(9)
    worst = spreads[spreads > 0].nlargest(_MOST_DISPUTES)
    rows: list[list[Cell]] = [
        [*described(results, text), _tally(results, text), cell(spread, 2)]
        for text, spread in worst.items()
    ]
    finding = (
        f"The judges differ on {(spreads > 0).sum():,} of the {counted(len(spreads), 'ordering')} "
        f"that have two {noun}s or more."
        if len(spreads)
        else f"No ordering has two {noun}s yet."
    )
    title, columns = (
        "Where do the judges differ most?",
        ["Topic", "Made by", f"{noun.capitalize()}s", "Deviation"],
    )
    return Table("disputed_orderings", title, finding, columns, rows, texts=list(worst.index))


def against_measures(results: Results) -> Table:
    rows: list[list[Cell]] = []
    texts, noun = [], results.question.noun
    for name in (name for name, r in results.verdicts.pearson.items() if isinstance(r, Judged)):
        points = Scatter(results.verdicts, name).points
        points["expected"] = np.polyval(np.polyfit(points["x"], points["y"], 1), points["x"])
        furthest = (points["y"] - points["expected"]).abs().round(9).nlargest(_MOST_FOR_A_MEASURE)
        for text in furthest.index:
            figures = (cell(value, 2) for value in points.loc[text, ["x", "expected", "y"]])
            rows.append([results.verdicts.labels[name], *described(results, text), *figures])
            texts.append(text)
    finding = (
        "The orderings furthest from each measure's fitted line."
        if rows
        else "This takes a fitted line: three graded orderings that differ in measure and grade."
    )
    title = "Where do a measure and the judges differ most?"
    columns = ["Measure", "Topic", "Made by", "Value", f"Expected {noun}", f"Mean {noun}"]
    return Table("misjudged_orderings", title, finding, columns, rows, texts=texts)


def blocks(results: Results) -> list[Block]:
    return [between_judges(results), against_measures(results)]
