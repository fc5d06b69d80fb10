"""The real clips of digits, played one after another as the camera, for about three minutes."""

from bisect import bisect
from collections.abc import Iterator
from statistics import mean
from typing import Any

from benchmarks.air.clips import DIGIT_CLIPS, clips_camera, is_held_out, passes
from benchmarks.figure import Figure


def run() -> Iterator[Figure]:
    with clips_camera(DIGIT_CLIPS) as (page, ends):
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
