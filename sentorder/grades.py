"""The four grades, after Bollegala, Okazaki and Ishizuka (sections 4.3 and 4.7)."""

from typing import NamedTuple


class Grade(NamedTuple):
    score: float
    meaning: str


GRADES = {
    "perfect": Grade(1.0, "No other order would read better."),
    "acceptable": Grade(0.75, "Makes sense and needs no revision, though it could read better."),
    "poor": Grade(0.5, "Loses the thread in places; a few small moves would make it acceptable."),
    "unacceptable": Grade(0.25, "Small moves would not do; it needs rebuilding as a whole."),
}


SCORES = {word: grade.score for word, grade in GRADES.items()}
