"""Time per tracked 640×480 frame against MediaPipe's own trackers, and the camera's download."""

import math
from collections.abc import Iterator
from statistics import mean, median

import brotli
import cv2
import numpy as np
from playwright.sync_api import sync_playwright

from benchmarks.air.harness import harness
from benchmarks.air.stock_model import write_task
from benchmarks.figure import Figure
from scripts.build.hand_files import HANDS, palm_detector
from scripts.build.paths import EMBED
from tests.support import camera
from tests.support.browser import launch_chromium

WARM_UP_FRAMES = 20
PEERS = {
    "full": ("stock HandLandmarker, full model", "≥ 2"),
    "lite": ("stock HandLandmarker, lite model", ""),
    "legacy": ("legacy @mediapipe/hands, full model", "≥ 3"),
}


def speeds() -> Iterator[Figure]:
    body = camera.fit(camera.BEH)[0]
    shots = camera.walk("one", body + body[::-1] + body)
    with (
        harness("trackers.ts") as (folder, address),
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        for size in ("full", "lite"):
            landmarks = (HANDS / f"hand_landmark_{size}.tflite").read_bytes()
            write_task(folder / f"{size}.task", palm_detector(size), landmarks)
        for index, frame in enumerate(camera.frames(shots, camera.HELD_OUT_HANDS[0])):
            cv2.cvtColor(np.asarray(frame), cv2.COLOR_RGB2YUV_I420).tofile(folder / f"{index}.i420")
        page = browser.new_page()
        page.goto(address)
        page.add_script_tag(url="peers/hands/hands.js")
        page.wait_for_function("window.bench")
        results = page.evaluate("count => bench.race(count)", len(shots))

    timed = [row for row in results if row["index"] >= WARM_UP_FRAMES]
    tracked = {
        name: {row["index"]: row for row in timed if row["name"] == name and row["tip"]}
        for name in ("mashq", *PEERS)
    }
    ours = tracked["mashq"]
    ms = {name: median(row["ms"] for row in rows.values()) for name, rows in tracked.items()}
    yield Figure("Tracked frame, with the trip to the Worker, median", ms["mashq"], "ms")
    yield Figure("The same, mean", mean(row["ms"] for row in ours.values()), "ms")
    yield Figure("Frames tracked", 100 * len(ours) / (len(shots) - WARM_UP_FRAMES), "%")
    for name, (label, target) in PEERS.items():
        yield Figure(
            f"Faster than {label} ({ms[name]:.1f} ms)", ms[name] / ms["mashq"], "×", target
        )
    both = ours.keys() & tracked["full"].keys()
    apart = median(math.dist(ours[n]["tip"], tracked["full"][n]["tip"]) for n in both)
    yield Figure("Fingertip's distance from the stock full model's, median", apart, "px")


def run() -> Iterator[Figure]:
    yield from speeds()
    files = [*(EMBED / "mediapipe").iterdir(), EMBED / "hand-worker.js"]
    plain = [path.read_bytes() for path in files if path.suffix not in (".br", ".gz")]
    packed = sum(len(brotli.compress(content, quality=9, lgwin=24)) for content in plain)
    yield Figure("Camera download, brotli at quality 9", packed / 1e6, "MB", "≤ 6.5")
