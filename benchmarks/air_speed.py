"""CPU for real video against MediaPipe's own trackers, and the camera's download."""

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
FPS = 30


def speeds() -> Iterator[Figure]:
    """On the held-out clips that were filmed at 30 frames a second, after one to warm up.

    The peers also use WebGL. Without a GPU that takes CPU, which is shown apart and not counted.
    """
    held_out = (read_clip(clip) for clip in DIGIT_CLIPS if is_held_out(clip))
    clips = [clip for clip in held_out if round(clip[0]) == FPS]
    _, *timed = watch(["mashq", *PEERS], [clips[0], *clips])
    frames = sum(runs["mashq"].frames for runs in timed)

    def a_second(tracker: str, clock: str) -> float:
        return float(sum(getattr(runs[tracker], clock) for runs in timed) * FPS / frames)

    yield Figure(f"CPU for a second of video, over {frames} frames", a_second("mashq", "cpu"), "ms")
    yield Figure("A frame, with the trip to the Worker", a_second("mashq", "wall") / FPS, "ms")
    for peer, (label, target) in PEERS.items():
        cpu, graphics, wall = (a_second(peer, clock) for clock in ("cpu", "graphics_cpu", "wall"))
        name = f"Less CPU than {label} ({cpu:.0f} ms, and {graphics:.0f} ms in WebGL)"
        yield Figure(name, cpu / a_second("mashq", "cpu"), "×", target)
        name = f"Less time than {label} ({wall / FPS:.1f} ms a frame)"
        yield Figure(name, wall / a_second("mashq", "wall"), "×")


def run() -> Iterator[Figure]:
    yield from speeds()
    files = [*(EMBED / "mediapipe").iterdir(), EMBED / "hand-worker.js"]
    plain = [path.read_bytes() for path in files if path.suffix not in (".br", ".gz")]
    packed = sum(len(brotli.compress(content, quality=9, lgwin=24)) for content in plain)
    yield Figure("Camera download, brotli at quality 9", packed / 1e6, "MB", "≤ 6.5")
