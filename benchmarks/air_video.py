"""Real clips of a drawing finger, frame by frame, so that the machine's speed does not matter."""

from collections.abc import Iterator

from benchmarks.air.clips import CLIPS, DIGIT_CLIPS, is_held_out, passes, watch
from benchmarks.figure import Figure

TRACKERS = {"mashq": "Mashq", "full": "stock HandLandmarker's full model"}
GROUPS = {
    "digits": DIGIT_CLIPS,
    "digits in held-out scenes": [clip for clip in DIGIT_CLIPS if is_held_out(clip)],
    "all shapes": CLIPS,
    "all shapes in held-out scenes": [clip for clip in CLIPS if is_held_out(clip)],
}


def run() -> Iterator[Figure]:
    seen = {clip: runs for clip, (_, runs) in zip(CLIPS, watch([*TRACKERS], CLIPS), strict=True)}
    for tracker, label in TRACKERS.items():
        for group, clips in GROUPS.items():
            strokes = {clip: seen[clip][tracker]["strokes"] for clip in clips}
            unbroken = sum(len(each) == 1 for each in strokes.values())
            yield Figure(f"One unbroken stroke, {group}, {label}", unbroken, f"of {len(clips)}")
            if set(clips) <= set(DIGIT_CLIPS):
                passed = sum(passes(clip, each) for clip, each in strokes.items())
                yield Figure(f"Accepted, {group}, {label}", passed, f"of {len(clips)}")
