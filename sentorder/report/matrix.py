"""Ratings as the matrix that the statistics take."""

from collections.abc import Hashable, Iterable
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from sentorder.grades import GRADES
from sentorder.stats.agreement import Ratings
from sentorder.study.permissions import Person
from sentorder.study.snapshot import Answer, Item

Row = TypeVar("Row", bound=Hashable)
Judge = TypeVar("Judge", bound=Hashable)


class Matrix(NamedTuple, Generic[Row, Judge]):
    items: list[Row]
    judges: list[Judge]
    ratings: Ratings


def rating_matrix(given: Iterable[tuple[Row, Judge, float]]) -> Matrix[Row, Judge]:
    items: dict[Row, int] = {}
    judges: dict[Judge, int] = {}
    cells = [
        (items.setdefault(item, len(items)), judges.setdefault(judge, len(judges)), score)
        for item, judge, score in given
    ]
    ratings = np.full((len(items), len(judges)), np.nan)
    if cells:
        rows, columns, scores = zip(*cells, strict=True)
        ratings[rows, columns] = scores
    return Matrix(list(items), list(judges), ratings)


def grade_matrix(grades: Iterable[Answer]) -> Matrix[Item, Person]:
    return rating_matrix((a.item, a.person, GRADES[a.grade].score) for a in grades)
