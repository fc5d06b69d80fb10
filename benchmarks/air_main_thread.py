"""The page's main thread while a letter is written in the air into the whole widget."""

import json
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import mean, quantiles

from playwright.sync_api import sync_playwright

from benchmarks.figure import Figure
from scripts.build.paths import EMBED
from tests.support import camera
from tests.support.static_host import static_host

PAGE = """<meta charset="utf-8"><script type="module" src="embed/mashq.js"></script>
<mashq-exercise items="ب" input="air" mode="copy"></mashq-exercise>"""
FRAME_MICROSECONDS = 1_000_000 // camera.FPS


def tasks_while_writing(laps: int) -> list[dict[str, int]]:
    """Main-thread tasks during one stroke that runs `laps` times along the body of ب."""
    body = camera.BEH[0]
    stroke = [point for lap in range(laps) for point in body[:: -1 if lap % 2 else 1]]
    with tempfile.TemporaryDirectory() as name, static_host(name) as address:
        folder = Path(name)
        (folder / "embed").symlink_to(EMBED)
        (folder / "index.html").write_text(PAGE, encoding="utf-8")
        clip = camera.write_clip(folder, camera.frames(camera.writing([stroke])))
        with sync_playwright() as playwright, camera.camera_page(playwright, clip) as page:
            page.goto(address)
            layer = page.locator("mashq-air")
            stroke_event = """(layer, done) => new Promise(resolve =>
                layer.addEventListener("air-stroke", e => e.detail.done === done && resolve()))"""
            layer.evaluate(stroke_event, False)
            page.context.browser.start_tracing(page=page, categories=["toplevel"])
            layer.evaluate(stroke_event, True)
            events = json.loads(page.context.browser.stop_tracing())["traceEvents"]
    threads = {
        (event["pid"], event["tid"])
        for event in events
        if event["name"] == "thread_name" and event["args"]["name"] == "CrRendererMain"
    }
    return [
        event
        for event in events
        if event["name"] == "ThreadControllerImpl::RunTask"
        and (event["pid"], event["tid"]) in threads
        and "tdur" in event
    ]


def run() -> Iterator[Figure]:
    for laps, label in ((1, "a 2 s stroke"), (10, "an 18 s stroke")):
        tasks = tasks_while_writing(laps)
        busy: Counter[int] = Counter()
        for task in tasks:
            busy[task["ts"] // FRAME_MICROSECONDS] += task["tdur"]
        p95 = quantiles(busy.values(), n=20)[-1] / 1000
        yield Figure(f"Main thread CPU a frame at p95, {label}", p95, "ms", "≤ 4")
        yield Figure(f"Its mean, {label}", mean(busy.values()) / 1000, "ms")
        yield Figure(
            f"Longest task, {label}", max(task["dur"] for task in tasks) / 1000, "ms", "< 50"
        )
