"""Makes the mistakes that learners make, by altering real ink, and simulates scribbles."""

from collections.abc import Iterator
from typing import Any

import numpy as np

Sample = dict[str, Any]
Strokes = list[list[list[float]]]

DOTS = {
    **dict.fromkeys("بجخذزضغفن", 1),
    **dict.fromkeys("تقي", 2),
    **dict.fromkeys("ثش", 3),
}
ASYMMETRICAL = "جحخدذرزسشصضطظعغفقكلمويء"


def _split(sample: Sample) -> tuple[np.ndarray, list[np.ndarray]]:
    """The traced sets give the body as one stroke, the largest."""
    strokes = [np.array(stroke, float)[:, :2] for stroke in sample["strokes"]]
    body, *dots = sorted(strokes, key=lambda stroke: -np.ptp(stroke, axis=0).max())
    return body, dots


def _with(sample: Sample, strokes: list[np.ndarray]) -> Sample:
    return {**sample, "strokes": [stroke.tolist() for stroke in strokes]}


def _separately_dotted(
    samples: list[Sample],
) -> Iterator[tuple[Sample, np.ndarray, list[np.ndarray]]]:
    for sample in samples:
        body, dots = _split(sample)
        if len(dots) == DOTS.get(sample["text"]):
            yield sample, body, dots


def without_dots(samples: list[Sample]) -> list[Sample]:
    return [_with(sample, [_split(sample)[0]]) for sample in samples if sample["text"] in DOTS]


def one_dot_fewer(samples: list[Sample]) -> list[Sample]:
    return [
        _with(sample, [body, *dots[1:]])
        for sample, body, dots in _separately_dotted(samples)
        if len(dots) > 1
    ]


def one_dot_more(samples: list[Sample]) -> list[Sample]:
    altered = []
    for sample, body, dots in _separately_dotted(samples):
        size = np.ptp(body, axis=0).max()
        rightmost = max(dots, key=lambda dot: dot[:, 0].max())
        shift = np.array([np.ptp(rightmost[:, 0]) + 0.1 * size, 0])
        altered.append(_with(sample, [body, *dots, rightmost + shift]))
    for sample in samples:
        body, dots = _split(sample)
        if sample["text"] in "حدرسصعلمهو" and not dots:
            spot = [body[:, 0].mean(), body[:, 1].min() - 0.2 * np.ptp(body, axis=0).max()]
            altered.append(_with(sample, [body, np.array([spot])]))
    return altered


def dots_on_other_side(samples: list[Sample]) -> list[Sample]:
    altered = []
    for sample, body, dots in _separately_dotted(samples):
        gap = 0.15 * np.ptp(body, axis=0).max()
        heights = np.concatenate(dots)[:, 1]
        if sample["text"] in "بجي":
            shift = body[:, 1].min() - gap - heights.max()
        else:
            shift = body[:, 1].max() + gap - heights.min()
        altered.append(_with(sample, [body, *(dot + np.array([0, shift]) for dot in dots)]))
    return altered


def mirrored(samples: list[Sample]) -> list[Sample]:
    return [
        {**sample, "strokes": [[[-x, y] for x, y, *_ in stroke] for stroke in sample["strokes"]]}
        for sample in samples
        if sample["text"] in ASYMMETRICAL
    ]


def scribbles(count: int, seed: int = 0) -> list[Sample]:
    """Random splines and random walks, made apart from the ones that the model trained on."""
    rng = np.random.default_rng(seed)
    made = []
    for index in range(count):
        if index % 2:
            steps = rng.normal(0, 1, (rng.integers(60, 160), 2))
            velocity = np.stack([np.convolve(axis, np.ones(6), "valid") for axis in steps.T], 1)
            points = np.cumsum(velocity, axis=0)
        else:
            points = rng.random((rng.integers(8, 16), 2))
            for _ in range(3):  # Chaikin's corner cutting.
                pairs = np.stack([3 * points[:-1] + points[1:], points[:-1] + 3 * points[1:]], 1)
                points = pairs.reshape(-1, 2) / 4
        made.append({"strokes": [points.tolist()]})
    return made
