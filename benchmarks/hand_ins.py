"""Pupils each hand in a letter every 5 s to `mashq serve`, on SQLite, while grades go to an LMS.

An attempt is judged and stored before it is answered, so re-judging cannot fall behind unseen.
"""

import json
import time
from collections.abc import Iterator
from random import Random
from statistics import median, quantiles
from typing import Any

from benchmarks.figure import Figure
from benchmarks.http_load import Request, launch_all, send_all, served
from tests.support.lms import Lms
from tests.support.school import SESSION, attempt, wait_until

ITEMS = ["ب", "س", "ع", "ك", "م"]
INTERVAL_SECONDS = 5
TURNS = 5


def run() -> Iterator[Figure]:
    for pupils in (100, 1000):
        yield from _lesson(pupils)


def _script(work: dict[str, Any], chance: Random, length: int) -> list[str]:
    """A pupil's attempts, of which about one in five is wrong."""
    attempts = []
    for number in (1, 2):
        for item, text in enumerate(ITEMS):
            if chance.random() < 0.25:
                attempts.append(attempt(work, item, "ش", "wrong", run=number))
            attempts.append(attempt(work, item, text, run=number))
    return [json.dumps(each) for each in attempts[:length]]


def _ends(script: list[str]) -> bool:
    return sum(json.loads(each)["outcome"] == "right" for each in script) >= len(ITEMS)


def _lesson(pupils: int) -> Iterator[Figure]:
    with Lms() as lms, served(lms) as tool:
        users = [f"p{number}" for number in range(pupils)]
        pages, _ = launch_all(tool.url, lms, users, " ".join(ITEMS))
        sessions = [{"Authorization": f"Bearer {SESSION.search(page)[0]}"} for page in pages]
        loaded, _ = send_all(tool.url, [Request("/api/work", session) for session in sessions])
        work = json.loads(loaded[0].text)

        # Each pupil starts a different way in, so that runs end all through the lesson.
        scripts = [_script(work, Random(pupil), TURNS + pupil % 5) for pupil in range(pupils)]

        def requests_of(turn: int) -> list[Request]:
            return [
                Request("/api/attempts", session, script[turn])
                for session, script in zip(sessions, scripts, strict=True)
                if len(script) >= -turn
            ]

        for turn in range(-TURNS - 4, -TURNS):
            send_all(tool.url, requests_of(turn))
        requests = [request for turn in range(-TURNS, 0) for request in requests_of(turn)]
        answers, seconds = send_all(tool.url, requests, 64, INTERVAL_SECONDS / pupils)
        latencies = [answer.seconds * 1000 for answer in answers]
        ended = time.perf_counter()
        finished = [user for user, script in zip(users, scripts, strict=True) if _ends(script)]
        wait_until(lambda: all(lms.grade(user) == 1 for user in finished))
        name = f"{pupils:,} pupils"
        yield Figure(f"{name}: judged and stored", len(requests) / seconds, "attempts/s")
        yield Figure(f"{name}: median", median(latencies), "ms")
        yield Figure(f"{name}: p95", quantiles(latencies, n=20)[-1], "ms", "< 100")
        yield Figure(f"{name}: last grade in the LMS after", time.perf_counter() - ended, "s")
