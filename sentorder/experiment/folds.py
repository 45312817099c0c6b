"""Who may train on whom: no topic is ever ordered by a model that saw its documents."""

from collections.abc import Sequence
from typing import NamedTuple

from scipy.cluster.hierarchy import DisjointSet

from sentorder.errors import InputError
from sentorder.orderers.base import generator
from sentorder.text.analysis import Analysis
from sentorder.wording import counted


class Fold(NamedTuple):
    """The groups to order, and the groups to learn from."""

    test: frozenset[int]
    train: frozenset[int]


def group_numbers(analyses: Sequence[Analysis]) -> list[int]:
    """Each topic's group. Topics that share a document are one group even if not declared so.

    Groups are numbered by content, so the numbers do not follow a file's listing order.
    """
    joined = DisjointSet(range(len(analyses)))
    first_with: dict[tuple[str, str], int] = {}
    for number, analysis in enumerate(analyses):
        keys = [("group", analysis.topic.group), *(("mark", mark) for mark in analysis.marks)]
        for key in keys:
            joined.merge(number, first_with.setdefault(key, number))
    groups = sorted(joined.subsets(), key=lambda group: min(analyses[n].fingerprint for n in group))
    numbers = {member: number for number, group in enumerate(groups) for member in group}
    return [numbers[member] for member in range(len(analyses))]


def leave_one_group_out(test: frozenset[int], train: frozenset[int]) -> list[Fold]:
    """A fold for each group on both sides, and one for all that are only to be ordered."""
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
