import time
from collections.abc import Callable
from statistics import median


def seconds_of(
    work: Callable[[], object], repeats: int, clock: Callable[[], float] = time.perf_counter
) -> float:
    """The median of several runs."""
    times = []
    for _ in range(repeats):
        start = clock()
        work()
        times.append(clock() - start)
    return median(times)


def cpu_seconds_of(work: Callable[[], object], repeats: int) -> float:
    return seconds_of(work, repeats, time.process_time)
