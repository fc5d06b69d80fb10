"""Time per frame of real video against MediaPipe's own trackers, and the camera's download."""

from collections.abc import Iterator

import brotli

from benchmarks.air.clips import DIGIT_CLIPS, is_held_out, watch
from benchmarks.figure import Figure
from scripts.build.paths import EMBED
from tests.support.drawing import read_clip

PEERS = {
    "lite": ("stock HandLandmarker, lite model", "≥ 2.5"),
    "full": ("stock HandLandmarker, full model", ""),
    "legacy": ("legacy @mediapipe/hands, full model", ""),
}


def speeds() -> Iterator[Figure]:
    """On the held-out clips that were filmed at 30 frames a second, after one to warm up."""
    clips = [clip for clip in DIGIT_CLIPS if is_held_out(clip) and read_clip(clip)[0] > 29]
    _, *timed = watch(["mashq", *PEERS], [clips[0], *clips])
    frames = sum(count for count, _ in timed)
    ms = {name: sum(runs[name]["ms"] for _, runs in timed) / frames for name in ("mashq", *PEERS)}
    yield Figure(f"A frame, with the trip to the Worker, mean of {frames}", ms["mashq"], "ms")
    for name, (label, target) in PEERS.items():
        faster = ms[name] / ms["mashq"]
        yield Figure(f"Faster than {label} ({ms[name]:.1f} ms)", faster, "×", target)


def run() -> Iterator[Figure]:
    yield from speeds()
    files = [*(EMBED / "mediapipe").iterdir(), EMBED / "hand-worker.js"]
    plain = [path.read_bytes() for path in files if path.suffix not in (".br", ".gz")]
    packed = sum(len(brotli.compress(content, quality=9, lgwin=24)) for content in plain)
    yield Figure("Camera download, brotli at quality 9", packed / 1e6, "MB", "≤ 6.5")
