"""The class page on SQLite, for simulated classes of 30 and 300 pupils."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, sync_playwright

from benchmarks.figure import Figure
from mashq import shared_engine
from tests.support.browser import launch_chromium
from tests.support.classroom import simulate_class
from tests.support.school import School

ATTEMPTS_EACH = 334
REPEATS = 9
REQUESTS = {
    "class report": "/teacher/class",
    "a page of ink": "/teacher/attempts",
    "flagged ink": "/teacher/attempts?flagged=1",
    "CSV export": "/teacher/class.csv",
}
# The first frame after the table appears has been painted when the second begins.
TIME_THE_TABLE = """
window.painted = new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("tbody .name")) return;
    observer.disconnect();
    requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true });
});
"""


def run() -> Iterator[Figure]:
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for pupils in (30, 300):
            with tempfile.TemporaryDirectory() as folder, School(Path(folder)) as school:
                yield from _measure(school, browser, pupils)


def _measure(school: Any, browser: Browser, pupils: int) -> Iterator[Figure]:
    custom = {"items": " ".join(shared_engine().call("LETTERS"))}
    teacher = school.launch("t1", "teacher", custom=custom)
    simulate_class(school, pupils, ATTEMPTS_EACH)
    teacher.post("/teacher/roster")
    size = f"{pupils} pupils, {pupils * ATTEMPTS_EACH:,} attempts"

    def request(path: str) -> float:
        began = time.perf_counter()
        assert teacher.get(path).status_code == 200
        return (time.perf_counter() - began) * 1000

    for name, path in REQUESTS.items():
        target = "< 300 ms" if (pupils, name) == (300, "class report") else ""
        yield Figure(f"{name}: {size}", _median(partial(request, path)), "ms", target)

    with browser.new_page() as page:
        page.add_init_script(TIME_THE_TABLE)
        page.goto(school.lms.page_url("t1", "teacher", custom=custom, frame=False))
        page.wait_for_selector("tbody .name")

        def reload() -> float:
            page.reload(wait_until="commit")
            return float(page.evaluate("window.painted"))

        yield Figure(f"page load to painted heat map: {size}", _median(reload), "ms")


def _median(measure: Callable[[], float]) -> float:
    return statistics.median(measure() for _ in range(REPEATS))
