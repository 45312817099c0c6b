"""Scores as survey tools write them: with labels, as words alone, and as codes for no answer."""

import re
from collections.abc import Collection

from sentorder.formats.tables.scores import folded, is_missing
from sentorder.grades import SCORES

_NUMBER, _LABEL = r"([+-]?\d+)", r"([^\W\d]\D*)"
_NUMBER_FIRST = re.compile(rf"\(?{_NUMBER}(?: ?[-–—=:.)(]+ ?| (?!(?:\S+ ){{3}})){_LABEL}")
_NUMBER_LAST = re.compile(rf"{_LABEL}(?:\(|[-–=:] ){_NUMBER}\)?")
_OF_LABEL_STUDIO = re.compile(r'\[\{"(?:rating|number)": ?([-\d.]+)\}\]')
_NO_ANSWER = re.compile(r"n/?a|not (applicable|sure)|no (answer|opinion)|(i )?don.t know")
_SYNONYMS = {"neither agree nor disagree": "neutral", "average": "fair"}
_SCALES = (
    "strongly disagree,disagree,neutral,agree,strongly agree",
    "strongly disagree,somewhat disagree,neutral,somewhat agree,strongly agree",
    "strongly disagree,disagree,somewhat disagree,neutral,somewhat agree,agree,strongly agree",
    "very poor,poor,fair,good,very good",
    "very poor,poor,fair,good,excellent",
    "poor,fair,good,very good,excellent",
    "very poor,poor,acceptable,good,very good",
    "very bad,bad,neutral,good,very good",
)
_CODES = {66, 77, 88, 97, 98, 99, 997, 998, 999, 9999, 99999}


def unlabelled(cell: str) -> str:
    """The 4 of `4 - Good` or `Good (4)`; nothing for `6 - Don't know`; or else the cell."""
    number, label = cell, (text := folded(cell))
    if found := _NUMBER_FIRST.fullmatch(text):
        number, label = found.groups()
    elif found := _NUMBER_LAST.fullmatch(text):
        label, number = found.groups()
    elif found := _OF_LABEL_STUDIO.fullmatch(text):
        number = found[1]
    return "" if is_missing(cell) or _NO_ANSWER.fullmatch(label.strip(" )")) else number


def likert_scores(cells: Collection[str]) -> dict[str, int]:
    """Each cell's place on a usual scale, if one has them all and they are not the four grades."""
    words = {cell: _SYNONYMS.get(folded(cell), folded(cell)) for cell in cells if cell}
    for scale in (scale.split(",") for scale in _SCALES):
        if (used := set(words.values())) <= set(scale) and not used <= SCORES.keys():
            return {c: n for n, word in enumerate(scale, 1) for c in words if words[c] == word}
    return {}


def missing_codes(scores: set[float]) -> tuple[list[float], list[int]]:
    """Those such as -99 that cannot be on the others' scale, and those that only stand apart."""
    codes = {score for score in scores if abs(score) in _CODES or score in (-7, -8, -9)}
    if not (rest := scores - codes):
        return [], []
    sure = sorted(c for c in codes if c < 0 <= min(rest) or abs(c) > 6 * max(1, *map(abs, rest)))
    return sure, [c for c in (-1, 9) if c in rest and len(rest) > 3 and rest <= {c, *range(8)}]
