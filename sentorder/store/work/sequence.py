"""The sequence in which one judge meets a topic's orderings."""

from collections.abc import Mapping

from sentorder.topic import digest


def williams_row(size: int, row: int) -> list[int]:
    """A row of a Williams square (1949), in which each number stands once in every place.

    Each also follows every other equally often: within `size` rows if that is even, else in
    twice as many, the second half of them reversed.
    """
    first = [(place + 1) // 2 if place % 2 else -place // 2 for place in range(size)]
    shifted = [(number + row) % size for number in first]
    return shifted[::-1] if size % 2 and row // size % 2 else shifted


def judges_sequence(systems: Mapping[int, str], judge: int, topic: int, salt: str) -> list[int]:
    """The keys of `systems`, which names the maker of each, for the nth judge and nth topic.

    Judges by topics fall into square blocks. Within one, every maker opens once for each judge
    and once for each topic. Each block seats the makers anew, so no two judges keep in step.
    """
    size = len(systems)
    block = (judge // size, topic // size)
    seats = sorted(systems, key=lambda key: (digest([salt, block, systems[key]]), key))
    row = (judge + topic) % size + size * (sum(block) % 2)
    return [seats[seat] for seat in williams_row(size, row)]
