"""Varies strokes as hands vary them, on paper and (simulated) in the air."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

Stroke = NDArray[np.float64]


def extent(strokes: Sequence[Stroke]) -> float:
    """The longer side of the box around the strokes."""
    return float(np.ptp(np.concatenate(strokes), axis=0).max())


def centre(strokes: Sequence[Stroke]) -> Stroke:
    points = np.concatenate(strokes)
    middle: Stroke = (points.min(axis=0) + points.max(axis=0)) / 2
    return middle


def rotation(angle: float) -> Stroke:
    return np.array([[np.cos(angle), np.sin(angle)], [-np.sin(angle), np.cos(angle)]])


def respace(stroke: Stroke, spacing: float) -> Stroke:
    """The same path with its points about `spacing` apart."""
    walked = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(stroke, axis=0).T))])
    if walked[-1] == 0:
        return stroke[:1]
    steps = np.linspace(0, walked[-1], int(walked[-1] / spacing) + 2)
    return np.stack([np.interp(steps, walked, axis) for axis in stroke.T], axis=1)


def warp(strokes: Sequence[Stroke], rng: np.random.Generator, strength: float = 1) -> list[Stroke]:
    """Tilts, slants, stretches and smoothly bends the whole writing."""
    size = extent(strokes) or 1
    middle = centre(strokes)
    points = (np.concatenate(strokes) - middle) / size
    waves = np.sin(points @ rng.normal(0, 3.5, (2, 4)) + rng.uniform(0, 2 * np.pi, 4))
    points = points + waves @ rng.normal(0, 0.022 * strength, (4, 2))
    tilt, slant, stretch = rng.normal(0, strength, 3) * (0.08, 0.12, 0.16)
    points = points @ np.array([[np.exp(stretch), 0], [slant, 1]]) @ rotation(tilt)
    return np.split(points * size + middle, np.cumsum([len(stroke) for stroke in strokes[:-1]]))


def air(strokes: Sequence[Stroke], rng: np.random.Generator) -> list[Stroke]:
    """Adds what a fingertip with nothing to rest on adds: drift, tremor and hooks at the ends."""
    size = extent(strokes) or 1
    tremor = rng.uniform(0.002, 0.009) * size
    shaken = []
    for stroke in strokes:
        points = respace(stroke, 0.035 * size)
        drift = np.cumsum(rng.normal(0, 0.003 * size, points.shape), axis=0)
        points = points + drift - drift.mean(axis=0) + rng.normal(0, tremor, points.shape)
        hook = 0.035 * size if len(points) > 8 else 0.01 * size
        hooks = points[[0, -1]] + rng.normal(0, hook, (2, 2)) * (rng.random((2, 1)) < 0.4)
        shaken.append(
            np.concatenate([hooks[:1], points, hooks[1:]]) + rng.normal(0, 0.012 * size, 2)
        )
    return shaken


def overdraw(strokes: Sequence[Stroke], rng: np.random.Generator) -> list[Stroke]:
    """Goes over a part of the longest stroke again, not quite on it, or leaves a short spur."""
    size = extent(strokes)
    longest = max(strokes, key=len)
    start = rng.integers(len(longest))
    if rng.random() < 0.4:
        return [*strokes, longest[start] + rng.normal(0, 0.06 * size, 2) * np.array([[0], [1]])]
    part = longest[start : start + rng.integers(2, len(longest) // 2 + 3)]
    return [*strokes, part + np.linspace(0, 1, len(part))[:, None] * rng.normal(0, 0.035 * size, 2)]
