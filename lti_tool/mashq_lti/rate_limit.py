"""Keeps one caller from using up what all share. Each process counts for itself."""

import threading
import time
from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

TURN_WAIT_SECONDS = 0.5


class TooFast(Exception):
    def __init__(self, limit: int, seconds: int) -> None:
        self.limit = limit
        self.seconds = seconds


class RateLimit:
    def __init__(self, per_minute: int) -> None:
        self._per_minute = per_minute
        self._resets_at = 0.0
        self._counts: Counter[Hashable] = Counter()

    def spend(self, caller: Hashable) -> None:
        now = time.monotonic()
        if now >= self._resets_at:
            self._resets_at, self._counts = now + 60, Counter()
        self._counts[caller] += 1
        if self._counts[caller] > self._per_minute:
            raise TooFast(self._per_minute, int(self._resets_at - now) + 1)


class ConcurrencyLimit:
    def __init__(self, at_once: int) -> None:
        self._at_once = at_once
        self._turns: dict[Hashable, threading.Semaphore] = {}

    @contextmanager
    def turn(self, caller: Hashable) -> Iterator[bool]:
        """Yields whether the caller has got one. It waits only as long as a sound LMS takes."""
        turns = self._turns.setdefault(caller, threading.Semaphore(self._at_once))
        granted = turns.acquire(timeout=TURN_WAIT_SECONDS)
        try:
            yield granted
        finally:
            if granted:
                turns.release()
