"""The real clips of a drawing finger, and how they are shown to trackers frame by frame."""

from collections.abc import Iterator, Sequence
from typing import Any

import cv2
from playwright.sync_api import sync_playwright

import mashq
from benchmarks.air.harness import harness
from benchmarks.air.stock_model import write_task
from scripts.build.hand_files import HANDS, palm_detector
from tests.support.browser import launch_chromium
from tests.support.drawing import FOLDER, read_clip

DIGITS = {"caret": "٨", "tick": "٧", "circle": "٥", "down": "١"}
# The pen's thresholds were chosen on the other scenes.
HELD_OUT_SCENES = ("3", "7", "11", "15", "19")
CLIPS = sorted(path.stem for path in FOLDER.glob("*.mp4"))
DIGIT_CLIPS = [clip for clip in CLIPS if clip.split("_")[0] in DIGITS]


def is_held_out(clip: str) -> bool:
    return clip.split("_")[1] in HELD_OUT_SCENES


def passes(clip: str, strokes: list[Any]) -> bool:
    """Whether the judge accepts the strokes as the digit that the clip's shape makes."""
    ink = {"strokes": strokes, "input": "air"}
    return bool(strokes) and bool(mashq.grade(DIGITS[clip.split("_")[0]], ink)["correct"])


def watch(trackers: Sequence[str], clips: Sequence[str]) -> Iterator[tuple[int, dict[str, Any]]]:
    """For each clip, its number of frames, and each tracker's `ms` and `strokes`."""
    with (
        harness("trackers.ts") as (folder, address),
        sync_playwright() as playwright,
        launch_chromium(playwright) as browser,
    ):
        for size in ("full", "lite"):
            landmarks = (HANDS / f"hand_landmark_{size}.tflite").read_bytes()
            write_task(folder / f"{size}.task", palm_detector(size), landmarks)
        page = browser.new_page()
        page.goto(address)
        page.add_script_tag(url="peers/hands/hands.js")
        page.wait_for_function("window.bench")
        page.evaluate("names => bench.start(names)", list(trackers))
        for clip in clips:
            fps, pictures = read_clip(clip)
            frames = (cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420) for picture in pictures)
            (folder / "clip.i420").write_bytes(b"".join(frame.tobytes() for frame in frames))
            yield len(pictures), page.evaluate("fps => bench.watch(fps)", fps)
