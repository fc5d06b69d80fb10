"""The real clips of digits, played one after another as the camera, for about three minutes."""

from bisect import bisect
from collections.abc import Iterator
from statistics import mean
from typing import Any

from PIL import Image
from playwright.sync_api import sync_playwright

from benchmarks.air.clips import DIGIT_CLIPS, is_held_out, passes
from benchmarks.air.harness import harness
from benchmarks.figure import Figure
from tests.support import camera
from tests.support.drawing import filmed

GAP = [Image.new("RGB", camera.FRAME, "grey")] * (camera.FPS // 2)


def run() -> Iterator[Figure]:
    ends: list[float] = []

    def pictures() -> Iterator[Image.Image]:
        for clip in DIGIT_CLIPS:
            take = GAP + filmed(clip) + 2 * GAP
            yield from take
            ends.append(sum(ends[-1:]) + 1000 * len(take) / camera.FPS)

    with (
        harness("pen.ts") as (folder, address),
        sync_playwright() as playwright,
        camera.camera_page(playwright, camera.write_clip(folder, pictures())) as page,
    ):
        page.goto(address)
        page.wait_for_function("window.bench")
        written = page.evaluate("ms => bench.write(ms)", ends[-1] - 500)

    strokes: dict[str, list[Any]] = {clip: [] for clip in DIGIT_CLIPS}
    for stroke in written["strokes"]:
        strokes[DIGIT_CLIPS[bisect(ends, stroke["time"])]].append(stroke["points"])
    held_out = [clip for clip in DIGIT_CLIPS if is_held_out(clip)]
    yield Figure("Frames tracked a second", 1000 * len(written["recording"]) / ends[-1], "fps")
    for group, clips in {"all scenes": DIGIT_CLIPS, "held-out scenes": held_out}.items():
        unbroken = mean(len(strokes[clip]) == 1 for clip in clips)
        yield Figure(f"One unbroken stroke, {group}", 100 * unbroken, "%", "≥ 95")
        passed = mean(passes(clip, strokes[clip]) for clip in clips)
        yield Figure(f"Accepted as its digit, {group}", 100 * passed, "%", "≥ 95")
