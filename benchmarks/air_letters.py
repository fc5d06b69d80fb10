"""All 28 letters through the fake camera, then the same landmarks with faults added.

The movement is simulated: photos of held-out hands, half of them mirrored, follow traced letters.
It runs in real time, for about two and a half minutes.
"""

import json
import math
import random
from bisect import bisect
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate
from statistics import mean
from typing import Any

from playwright.sync_api import Page

import mashq
from benchmarks.air.harness import pen_page
from benchmarks.figure import Figure
from tests.support import camera
from tests.support.shared import read_samples

ALPHABET = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي"
DROPPED, FLICKER, JUMPS = 0.10, 0.03, 0.02
NOISY_RUNS = 20
INDEX_TIP = 8

Recording = list[tuple[float, dict[str, Any]]]


def spoil(recording: Recording, rng: random.Random) -> Recording:
    """Drops frames, swaps in another moment's pose at the same fingertip, and throws the hand."""
    hands = [sighting["hand"] for _, sighting in recording if sighting["hand"]]
    spoiled = []
    for time, sighting in recording:
        if rng.random() < DROPPED:
            continue
        if hand := sighting["hand"]:
            x, y, _ = hand[INDEX_TIP]
            if rng.random() < FLICKER:
                hand = rng.choice(hands)
            if rng.random() < JUMPS:
                angle, length = rng.uniform(0, math.tau), rng.uniform(40, 120)
                x, y = x + length * math.cos(angle), y + length * math.sin(angle)
            tip = hand[INDEX_TIP]
            hand = [[point[0] - tip[0] + x, point[1] - tip[1] + y, point[2]] for point in hand]
        spoiled.append((time, {**sighting, "hand": hand}))
    return spoiled


def score(hand_ins: list[dict[str, Any]], ends: list[float]) -> tuple[float, int]:
    """The share of letters whose first verdict read them, and the number of further verdicts."""
    first: dict[int, str | None] = {}
    for hand_in in hand_ins:
        first.setdefault(bisect(ends, hand_in["time"]), mashq.recognize(hand_in["ink"])["text"])
    right = mean(first.get(index) == letter for index, letter in enumerate(ALPHABET))
    return 100 * right, len(hand_ins) - len(first)


@contextmanager
def alphabet_camera() -> Iterator[tuple[Page, list[Any], list[float]]]:
    """A page whose camera shows the alphabet, the traced letters, and when each ends, in ms."""
    rng = random.Random(0)
    samples = read_samples("data/ink/letters_pen.jsonl.gz")
    letters = [rng.choice([row for row in samples if row["text"] == text]) for text in ALPHABET]
    takes = [camera.writing(row["strokes"], lead=0.7, pause=0.3) for row in letters]
    ends = list(accumulate(1000 * len(shots) / camera.FPS for shots in takes))
    hands = camera.HELD_OUT_HANDS
    pictures = (
        picture
        for index, shots in enumerate(takes)
        for picture in camera.frames(shots, hands[index % len(hands)], left=index % 2 == 1)
    )
    with pen_page(pictures) as page:
        yield page, letters, ends


def run() -> Iterator[Figure]:
    rng = random.Random(0)
    with alphabet_camera() as (page, letters, ends):
        written = page.evaluate("ms => bench.write(ms)", ends[-1])
        recording = written["recording"]

        def replay(frames: Recording) -> tuple[float, int]:
            return score(
                page.evaluate("text => bench.replay(JSON.parse(text))", json.dumps(frames)), ends
            )

        noisy = [replay(spoil(recording, rng)) for _ in range(NOISY_RUNS)]
        slow = {frame[0] // 125: frame for frame in recording}
        slow_right, _ = replay(list(slow.values()))

    right, extra = score(written["handIns"], ends)
    traced = mean(
        mashq.recognize({"strokes": row["strokes"]})["text"] == row["text"] for row in letters
    )
    yield Figure("Frames tracked a second", 1000 * len(recording) / ends[-1], "fps")
    yield Figure("The traced letters read right without the camera", 100 * traced, "%")
    yield Figure("Letters read right through the camera", right, "%", "≥ 93")
    yield Figure("Extra verdicts", extra, "", "0")
    lost = right - mean(share for share, _ in noisy)
    yield Figure("Lost to 10% dropped frames, 3% flicker and 2% jumps", lost, "points", "≤ 2")
    yield Figure("Extra verdicts with those faults", sum(extra for _, extra in noisy), "", "0")
    yield Figure("Letters read right at 8 frames a second", slow_right, "%")
