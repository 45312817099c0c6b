"""A table's scores: numbers as they are written in different countries, or grade words."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping

from sentorder.errors import InputError
from sentorder.wording import listed

_MISSING = re.compile(r"|#?n/a|na|#null!|<na>|na[nt]|null|none|--?|[–—.]")
_NUMBER = re.compile(r"[+-]?([0-9]+([.,][0-9]*)?|[.,][0-9]+)(e[+-]?[0-9]+)?")
_LIKE_THOUSANDS = re.compile(r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_GROUPED = re.compile(r"[+-]?[0-9]{1,3}([., '][0-9]{3})+([.,][0-9]+)?")


class Scale:
    """Reads one column, whose cells together show what its decimal mark is."""

    def __init__(
        self, cells: Iterable[str], grade_scores: Mapping[str, float], noun: str = "score"
    ) -> None:
        self._noun, self._grades = noun, list(grade_scores)
        self._words = {folded(word): score for word, score in grade_scores.items()}
        texts = [(folded(cell), count) for cell, count in Counter(cells).items()]
        numbers = [(text, count) for text, count in texts if _NUMBER.fullmatch(text)]
        words = sum(count for text, count in texts if text in self._words)
        self._in_words = words > sum(count for _, count in numbers)
        clear = "".join(text for text, _ in numbers if not _LIKE_THOUSANDS.fullmatch(text))
        self._decimal_marks = {mark for mark in ".," if mark in clear} or {"."}

    def score(self, cell: str) -> float | None:
        """None for a missing rating."""
        text = folded(cell)
        is_word = text in self._words
        if not is_word and _MISSING.fullmatch(text):
            return None
        score = self._words[text] if is_word else self._number(text, cell)
        if is_word != self._in_words:
            this, others = ("word", "numbers") if is_word else ("number", "words")
            raise InputError(f"{cell!r} is a {this}, but other scores are {others}; use one kind")
        return float(score)

    def _number(self, text: str, cell: str) -> float:
        advice = f"write all {self._noun}s with a decimal point and no mark for thousands"
        if not _NUMBER.fullmatch(text) and _GROUPED.fullmatch(text):
            raise InputError(f"the {self._noun} {cell[:40]!r} has grouped digits; {advice}")
        if not _NUMBER.fullmatch(text) or math.isinf(number := float(text.replace(",", "."))):
            grades = f" nor one of {listed(self._grades, 10)}" if self._grades else ""
            raise InputError(f"the {self._noun} {cell[:40]!r} is not a finite number{grades}")
        if _LIKE_THOUSANDS.fullmatch(text) and {text[-4]} != self._decimal_marks:
            raise InputError(
                f"the {self._noun} {cell!r} could be {number} or {number * 1000:.0f}; {advice}"
            )
        return number


def is_missing(cell: str) -> bool:
    """For numbers and dates only: as an id, NA is a name like any other."""
    return bool(_MISSING.fullmatch(folded(cell)))


def is_numeric(cell: str) -> bool:
    """Meant as a number, though `Scale` may refuse it."""
    text = folded(cell).removesuffix("%").strip()
    is_infinite = text.lstrip("+-") in ("inf", "infinity")
    return is_infinite or bool(_NUMBER.fullmatch(text) or _GROUPED.fullmatch(text))


def folded(cell: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", cell).casefold().replace("−", "-").split())


def without_decimals(cell: str) -> str:
    """A column with an empty cell turns 3 into 3.0, in pandas and SPSS."""
    return re.sub(r"^([0-9]+)[.,]0{1,2}$", r"\1", cell)
