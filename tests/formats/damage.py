"""Seeded damage to a valid file."""

import random
from collections.abc import Iterator, Sequence


def damaged(data: bytes, pieces: Sequence[bytes], count: int = 300) -> Iterator[bytes]:
    """Copies with a few spans cut, doubled or overwritten, by chance or by one of `pieces`."""
    for seed in range(count):
        chance, copy = random.Random(seed), data
        for _ in range(chance.randint(1, 4)):
            start = chance.randrange(len(copy) + 1)
            end = start + chance.choice([0, 1, 1, 3, 20, 200])
            new = chance.choice([b"", copy[start:end] * 2, chance.randbytes(1), *pieces])
            copy = copy[:start] + new + copy[end:]
        yield copy
