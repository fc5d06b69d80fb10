"""The real clips of a drawing finger, and how they are shown live and frame by frame."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from time import perf_counter
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image
from playwright.sync_api import Page, sync_playwright

import mashq
from benchmarks.air.harness import harness, pen_page
from benchmarks.air.stock_model import write_task
from scripts.build.hand_files import HANDS, palm_detector
from tests.support import camera
from tests.support.browser import launch_chromium
from tests.support.drawing import FOLDER, filmed

# Its frame rate, and its BGR pictures.
Clip = tuple[float, list[Any]]

DIGITS = {"caret": "٨", "tick": "٧", "circle": "٥", "down": "١"}
# The pen's thresholds were chosen on the other scenes. Those for first finding a hand saw all.
HELD_OUT_SCENES = ("3", "7", "11", "15", "19")
CLIPS = sorted(path.stem for path in FOLDER.glob("*.mp4"))
DIGIT_CLIPS = [clip for clip in CLIPS if clip.split("_")[0] in DIGITS]


def is_held_out(clip: str) -> bool:
    return clip.split("_")[1] in HELD_OUT_SCENES


def passes(clip: str, strokes: list[Any]) -> bool:
    """Whether the judge accepts the strokes as the digit that the clip's shape makes."""
    ink = {"strokes": strokes, "input": "air"}
    return bool(strokes) and bool(mashq.grade(DIGITS[clip.split("_")[0]], ink)["correct"])


@contextmanager
def clips_camera(clips: Sequence[str]) -> Iterator[tuple[Page, list[float]]]:
    """A page whose camera shows the clips with gaps between them, and when each gap ends, in ms."""
    gap = [Image.new("RGB", camera.FRAME, "grey")] * (camera.FPS // 2)
    ends: list[float] = []

    def pictures() -> Iterator[Image.Image]:
        for clip in clips:
            take = gap + filmed(clip) + 2 * gap
            yield from take
            ends.append(sum(ends[-1:]) + 1000 * len(take) / camera.FPS)

    with pen_page(pictures()) as page:
        yield page, ends


@dataclass(frozen=True)
class Run:
    """One tracker's run through one clip. Times are in ms."""

    strokes: list[Any]
    frames: int
    wall: float
    # Of the page and its Workers, and of the process in which WebGL runs.
    cpu: float
    graphics_cpu: float


def watch(trackers: Sequence[str], clips: Iterable[Clip]) -> Iterator[dict[str, Run]]:
    """The trackers take turns clip by clip, so that they meet the same load."""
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
        devtools = browser.new_browser_cdp_session()

        def clocks() -> NDArray[np.float64]:
            processes = devtools.send("SystemInfo.getProcessInfo")["processInfo"]
            cpu = (
                sum(process["cpuTime"] for process in processes if process["type"] == kind)
                for kind in ("renderer", "GPU")
            )
            return np.array([1000 * seconds for seconds in (perf_counter(), *cpu)])

        def run(tracker: str, frames: int) -> Run:
            began = clocks()
            strokes = page.evaluate("name => bench.watch(name)", tracker)
            return Run(strokes, frames, *(clocks() - began))

        order = deque(trackers)
        for fps, pictures in clips:
            frames = (cv2.cvtColor(picture, cv2.COLOR_BGR2YUV_I420) for picture in pictures)
            (folder / "clip.i420").write_bytes(b"".join(frame.tobytes() for frame in frames))
            page.evaluate("fps => bench.load(fps)", fps)
            yield {tracker: run(tracker, len(pictures)) for tracker in order}
            # Whoever goes first also pays for clearing away the last clip.
            order.rotate()
