"""What must be said beside a study's figures: whose answers count, and what is left out."""

from collections import Counter
from collections.abc import Iterator

import pandas as pd

from sentorder.questions import PAPERS_QUESTION, Use
from sentorder.report.selected_answers import SelectedAnswers
from sentorder.wording import counted, joined, listed


def caveats(answers: SelectedAnswers) -> Iterator[str]:
    """What holds for every figure; some may be empty."""
    yield _question(answers)
    yield answers.selection.described(answers.study)
    if reasons := Counter(filter(None, answers.study.people["exclusion"])):
        references, grades = (
            int((rows["exclusion"] != "").sum())
            for rows in (answers.references[answers.references["current"]], answers.chosen_grades)
        )
        why = "; ".join(f"{reason} ({count})" for reason, count in reasons.items())
        yield (
            f"Excluded: {counted(reasons.total(), 'person', 'people')}, with "
            f"{counted(references, 'reference')} and {counted(grades, 'grade')}. Reasons: {why}."
        )
    if withdrawn := answers.study.withdrawn:
        number = counted(len(withdrawn), "topic")
        yield f"Withdrawn, with any answers: {number} ({listed(withdrawn)})."
    if not answers.has_visitors:  # their answers are shown beside
        left_out = answers.reference_mix.left_out("reference")
        are_graded = answers.reference_systems["model"] in set(answers.credits["system"])
        if answers.reference_mix.counting == "human" and are_graded:
            left_out += " Those that the judges graded stand as a system of their own."
        yield from (left_out, answers.grade_mix.left_out("grade"))
    if answers.excluded_orderings:
        theirs = counted(len(answers.excluded_orderings), "ordering")
        yield f"Grades of an excluded person's references are left out too: {theirs}."
    yield about_spread(answers)
    yield from _replacements(answers)


def _question(answers: SelectedAnswers) -> str:
    shown, answered = answers.question, set(answers.study.grades["question"])
    others = [q.title for n, q in answers.study.questions.items() if q != shown and n in answered]
    told = [f"{shown.title}: {shown}."] * bool(others or shown != PAPERS_QUESTION)
    told += ["A pilot stays out of the study's results."] * (shown.use is Use.PILOT)
    return " ".join(told + [f"Not pooled with it: {joined(others).lower()}."] * bool(others))


def _uncredited(answers: SelectedAnswers) -> set[int]:
    return set(answers.grades["text"]) - set(answers.all_credits["text"])


def about_spread(answers: SelectedAnswers) -> str:
    spread = len(_uncredited(answers) & answers.spread)
    said = f"For the measures and agreement only: {counted(spread, 'spread ordering')}."
    return said if spread else ""


def _replacements(answers: SelectedAnswers) -> Iterator[str]:
    if unowned := len(_uncredited(answers) - answers.spread):
        yield (
            f"Graded, but counting for no method: {counted(unowned, 'ordering')}, as later ones "
            "took their place or no round of theirs is shown. They count for the measures and for "
            "agreement."
        )
    made = answers.credits[["system", "text"]].drop_duplicates()
    made = made[~made["system"].isin(answers.reference_systems.values())]
    latest = pd.MultiIndex.from_frame(answers.outputs[["system", "text"]])
    if len(older := made[~pd.MultiIndex.from_frame(made).isin(latest)]):
        yield (
            f"The grades of {joined(list(older['system'].unique()))} include "
            f"{counted(len(older), 'ordering')} from before the latest run, whose own have not "
            "been graded."
        )
