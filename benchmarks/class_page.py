"""The class page, the course view and the reports on SQLite, for 30 and 300 simulated pupils."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.figure import Figure
from mashq import shared_engine
from tests.support.browser import launch_chromium
from tests.support.classroom import simulate_class, simulate_term
from tests.support.school import School

CLASS_SIZES = (30, 300)
IN_ONE_ACTIVITY, IN_A_TERM, ACTIVITIES = 334, 2000, 20
REPEATS = 9
CLASS_REQUESTS = {
    "class report": "/teacher/class",
    "a page of ink": "/teacher/attempts",
    "flagged ink": "/teacher/attempts?flagged=1",
    "CSV export": "/teacher/class.csv",
}
# The first frame after something appears has been painted when the second begins.
WATCH_PAINTING = """
window.painted = (selector) => new Promise((resolve) => {
  new MutationObserver((_, observer) => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => requestAnimationFrame(() => resolve(performance.now())));
  }).observe(document, { childList: true, subtree: true });
});
window.firstPainted = painted("tbody .name");
"""
PRESS_AND_TIME = """async (button, selector) => {
  const [began, shown] = [performance.now(), painted(selector)];
  button.click();
  return (await shown) - began;
}"""


def run() -> Iterator[Figure]:
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for measure in (_one_activity, _a_term):
            for pupils in CLASS_SIZES:
                with tempfile.TemporaryDirectory() as folder, School(Path(folder)) as school:
                    yield from measure(school, browser, pupils)


def _one_activity(school: Any, browser: Browser, pupils: int) -> Iterator[Figure]:
    items = " ".join(shared_engine().call("LETTERS"))
    teacher = school.launch("t1", "teacher", custom={"items": items})
    simulate_class(school, pupils, IN_ONE_ACTIVITY)
    teacher.post("/teacher/roster")
    size = f"{pupils} pupils, {pupils * IN_ONE_ACTIVITY:,} attempts"

    def request(path: str) -> float:
        began = time.perf_counter()
        assert teacher.get(path).status_code == 200
        return (time.perf_counter() - began) * 1000

    for name, path in CLASS_REQUESTS.items():
        target = "< 300 ms" if (pupils, name) == (300, "class report") else ""
        yield Figure(f"{name}: {size}", _median(partial(request, path)), "ms", target)

    with _class_page(school, browser, items) as page:

        def reload() -> float:
            page.reload(wait_until="commit")
            return float(page.evaluate("window.firstPainted"))

        yield Figure(f"page load to painted heat map: {size}", _median(reload), "ms")


def _a_term(school: Any, browser: Browser, pupils: int) -> Iterator[Figure]:
    """Every form of every letter, shared out among the activities."""
    engine = shared_engine()
    glyphs = engine.call_each("notation", [[glyph] for glyph in engine.call("allGlyphs")])
    lists = [" ".join(glyphs[start::ACTIVITIES]) for start in range(ACTIVITIES)]
    simulate_term(school, pupils, IN_A_TERM, lists).post("/teacher/roster")
    size = f"{pupils} pupils, {pupils * IN_A_TERM:,} attempts"
    target = "< 500 ms" if pupils == CLASS_SIZES[0] else ""

    with _class_page(school, browser, lists[-1]) as page:

        def visit(name: str, selector: str) -> float:
            button = page.get_by_role("button", name=name, exact=True)
            took = float(button.evaluate(PRESS_AND_TIME, selector, timeout=120_000))
            page.go_back()
            page.wait_for_selector("tbody .name", timeout=120_000)
            return took

        course = partial(visit, "Whole course", "mashq-course tbody")
        yield Figure(f"press to painted course view: {size}", _median(course), "ms", target)
        page.get_by_role("button", name="Whole course").click()
        one = partial(visit, "Pupil 1", "mashq-reports")
        yield Figure(f"press to one pupil's report: {size}", _median(one), "ms", target)
        every = partial(visit, "Print everyone's report", "mashq-reports")
        yield Figure(f"press to everyone's reports: {size}", _median(every, repeats=3), "ms")


@contextmanager
def _class_page(school: Any, browser: Browser, items: str) -> Iterator[Page]:
    with browser.new_page() as page:
        page.add_init_script(WATCH_PAINTING)
        page.goto(school.lms.page_url("t1", "teacher", custom={"items": items}, frame=False))
        page.wait_for_selector("tbody .name")
        yield page


def _median(measure: Callable[[], float], repeats: int = REPEATS) -> float:
    return statistics.median(measure() for _ in range(repeats))
