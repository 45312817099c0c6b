"""Wall clock and CPU time."""

import time
from collections.abc import Callable
from typing import NamedTuple, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Value = TypeVar("Value")


class Seconds(NamedTuple):
    wall: float
    cpu: float  # of all threads

    def __str__(self) -> str:
        return f"{self.wall:,.2f} s wall clock, {self.cpu:,.2f} s CPU"

    def ratio(self, faster: "Seconds") -> str:
        return f"{self.wall / faster.wall:,.0f} by wall clock, {self.cpu / faster.cpu:,.0f} by CPU"


def timed(
    work: Callable[Arguments, Value], *args: Arguments.args, **kwargs: Arguments.kwargs
) -> tuple[Value, Seconds]:
    wall, cpu = time.perf_counter(), time.process_time()
    value = work(*args, **kwargs)
    return value, Seconds(time.perf_counter() - wall, time.process_time() - cpu)
