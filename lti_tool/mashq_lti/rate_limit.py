"""Counts requests by the minute, in each process."""

import time
from collections import Counter
from collections.abc import Hashable

from werkzeug.exceptions import TooManyRequests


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
            wait = int(self._resets_at - now) + 1
            raise TooManyRequests(
                f"That is more than {self._per_minute} requests in a minute. Wait {wait} seconds.",
                retry_after=wait,
            )
