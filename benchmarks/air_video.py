"""The real clips of digits, frame by frame, so that the machine's speed does not matter."""

from collections.abc import Iterator

from benchmarks.air.clips import DIGIT_CLIPS, is_held_out, passes, watch
from benchmarks.figure import Figure
from tests.support.drawing import read_clip

TRACKERS = {"mashq": "Mashq", "full": "stock HandLandmarker's full model"}
GROUPS = {"all scenes": DIGIT_CLIPS, "held-out scenes": [*filter(is_held_out, DIGIT_CLIPS)]}


def run() -> Iterator[Figure]:
    runs = dict(zip(DIGIT_CLIPS, watch([*TRACKERS], map(read_clip, DIGIT_CLIPS)), strict=True))
    for tracker, label in TRACKERS.items():
        for group, clips in GROUPS.items():
            strokes = {clip: runs[clip][tracker].strokes for clip in clips}
            unbroken = sum(len(each) == 1 for each in strokes.values())
            passed = sum(passes(clip, each) for clip, each in strokes.items())
            yield Figure(f"One unbroken stroke, {group}, {label}", unbroken, f"of {len(clips)}")
            yield Figure(f"Accepted as its digit, {group}, {label}", passed, f"of {len(clips)}")
