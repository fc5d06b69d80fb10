"""The real clips of the held-out scenes, in all seven shapes, altered and shown frame by frame."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

import cv2
import numpy as np

from benchmarks.air.clips import CLIPS, DIGIT_CLIPS, Clip, is_held_out, passes, watch
from benchmarks.figure import Figure
from tests.support.drawing import read_clip

NOISE_PATTERNS = 7


@cache
def noise(deviation: float, pattern: int) -> Any:
    grey = np.random.default_rng(pattern).normal(0, deviation, (480, 640, 1))
    return grey.astype(np.int16).repeat(3, axis=2)


def each(alter: Callable[[Any], Any], deviation: float = 0) -> Callable[[Clip], Clip]:
    def spoil(number: int, picture: Any) -> Any:
        return cv2.add(alter(picture), noise(deviation, number % NOISE_PATTERNS), dtype=cv2.CV_8U)

    return lambda clip: (clip[0], [spoil(*numbered) for numbered in enumerate(clip[1])])


def thinned(clip: Clip) -> Clip:
    fps, pictures = clip
    return (fps / 2, pictures[::2]) if fps > 20 else clip


ALTERATIONS: dict[str, Callable[[Clip], Clip]] = {
    "As filmed": lambda clip: clip,
    "Mirrored": each(lambda picture: cv2.flip(picture, 1)),
    "Dimmed to 35%, with noise": each(lambda picture: cv2.convertScaleAbs(picture, alpha=0.35), 3),
    "Noise of 9 levels": each(lambda picture: picture, 9),
    "The lowest 15% cut off": each(lambda picture: cv2.resize(picture[:408, 48:592], (640, 480))),
    "Thinned to 15 frames a second or fewer": thinned,
}


def run() -> Iterator[Figure]:
    names = [*filter(is_held_out, CLIPS)]
    digits = [*filter(is_held_out, DIGIT_CLIPS)]
    clips = (alter(clip) for clip in map(read_clip, names) for alter in ALTERATIONS.values())
    runs = [each_run["mashq"].strokes for each_run in watch(["mashq"], clips)]
    for index, label in enumerate(ALTERATIONS):
        strokes = dict(zip(names, runs[index :: len(ALTERATIONS)], strict=True))
        unbroken = sum(len(written) == 1 for written in strokes.values())
        passed = sum(passes(clip, strokes[clip]) for clip in digits)
        yield Figure(f"{label}: one unbroken stroke", unbroken, f"of {len(names)}")
        yield Figure(f"{label}: accepted as its digit", passed, f"of {len(digits)}")
