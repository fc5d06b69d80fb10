"""The pen with a tracker that takes four times as long over each frame, in real time."""

from collections.abc import Iterator
from itertools import pairwise

from benchmarks.air.clips import DIGIT_CLIPS, clips_camera, is_held_out
from benchmarks.air_letters import alphabet_camera, score
from benchmarks.figure import Figure

SLOWDOWN = 4
# Less than the gap between two clips.
IN_VIEW_MS = 1000


def real_video() -> Iterator[Figure]:
    """Every third held-out clip, from the first fingertip of each to the last."""
    with clips_camera([*filter(is_held_out, DIGIT_CLIPS)][::3]) as (page, ends):
        written = page.evaluate("(given) => bench.write(...given)", [ends[-1] - 500, SLOWDOWN])
    times = [time for time, sighting in written["recording"] if sighting["hand"]]
    gaps = [later - earlier for earlier, later in pairwise(times) if later - earlier < IN_VIEW_MS]
    yield Figure("Fingertip samples a second, real video", 1000 * len(gaps) / sum(gaps), "", "≥ 24")


def run() -> Iterator[Figure]:
    yield from real_video()
    with alphabet_camera() as (page, _, ends):
        written = page.evaluate("(given) => bench.write(...given)", [ends[-1], SLOWDOWN])
    samples = sum(sighting["hand"] is not None for _, sighting in written["recording"])
    yield Figure("Fingertip samples a second, the alphabet", 1000 * samples / ends[-1], "", "≥ 24")
    right, extra = score(written["handIns"], ends)
    yield Figure("Letters read right through the camera", right, "%", "≥ 92")
    yield Figure("Extra verdicts", extra, "", "0")
