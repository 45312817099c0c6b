"""Who may train on whom: no topic is ever ordered by a model that saw its documents."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import scipy

from sentorder.errors import InputError
from sentorder.orderers.base import generator
from sentorder.text.analysis import Analysis
from sentorder.text.minhash import document_marks
from sentorder.topic import Topic
from sentorder.wording import counted


class Fold(NamedTuple):
    """The groups to order, and the groups to learn from."""

    test: frozenset[int]
    train: frozenset[int]


def _joined(
    topics: Sequence[Topic], marks: Iterable[frozenset[str]]
) -> "scipy.cluster.hierarchy.DisjointSet":
    """Topics that share a document are one group even if not declared so."""
    joined = scipy.cluster.hierarchy.DisjointSet(range(len(topics)))
    first_with: dict[tuple[str, str], int] = {}
    for number, (topic, own) in enumerate(zip(topics, marks, strict=True)):
        keys = [("group", topic.group), *(("mark", mark) for mark in own)]
        for other in {first_with.setdefault(key, number) for key in keys} - {number}:
            joined.merge(number, other)
    return joined


def group_numbers(analyses: Sequence[Analysis]) -> list[int]:
    """Each topic's group, numbered by content, so as not to follow a file's listing order."""
    joined = _joined([each.topic for each in analyses], (each.marks for each in analyses))
    groups = sorted(joined.subsets(), key=lambda group: min(analyses[n].fingerprint for n in group))
    numbers = {member: number for number, group in enumerate(groups) for member in group}
    return [numbers[member] for member in range(len(analyses))]


@lru_cache(maxsize=2)
def unordered_groups(topics: tuple[Topic, ...]) -> dict[str, int]:
    """By topic id. Quicker, for figures that draw no lots among the groups."""
    joined = _joined(topics, map(document_marks, topics))
    return {topic.id: joined[number] for number, topic in enumerate(topics)}


@lru_cache(maxsize=2)  # a page asks again on every rerun
def groups_by_topic(topics: tuple[Topic, ...]) -> dict[str, int]:
    numbers = group_numbers([Analysis(topic) for topic in topics])
    return {topic.id: number for topic, number in zip(topics, numbers, strict=True)}


def make_folds(test: frozenset[int], train: frozenset[int], k: int | None, seed: int) -> list[Fold]:
    """`k` parts, or a fold for each group on both sides and one for all that are only ordered."""
    if k is not None:
        return k_fold(test, train, k, seed)
    folds = [Fold(frozenset({group}), train - {group}) for group in sorted(test & train)]
    return [*folds, Fold(test - train, train)] if test - train else folds


def k_fold(test: frozenset[int], train: frozenset[int], k: int, seed: int) -> list[Fold]:
    if not 2 <= k <= len(test):
        raise InputError(
            f"cannot make {counted(k, 'fold')} from {counted(len(test), 'group')} of topics; "
            "there must be at least 2 folds, and no more folds than groups"
        )
    shuffled = generator(seed, "folds").permutation(sorted(test)).tolist()
    parts = [frozenset(shuffled[start::k]) for start in range(k)]
    return [Fold(part, train - part) for part in parts]
