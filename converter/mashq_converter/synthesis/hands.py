"""What hands and devices do to strokes. Writing in the air is simulated."""

from collections.abc import Sequence

import cv2
import numpy as np

from mashq_converter.synthesis.strokes import (
    Stroke,
    centre,
    extent,
    respace,
    rotation,
    smooth,
    split_like,
)
from mashq_converter.synthesis.tracing import trace


def any_hand(
    strokes: list[Stroke], rng: np.random.Generator, is_scan: bool = False
) -> list[Stroke]:
    """One character about 100 in size, as some writer and device would give it."""
    if extent(strokes) == 0 or rng.random() < 0.08:
        return strokes
    care = rng.uniform(0.2, 1.2)
    for _ in range(rng.integers(3)):
        strokes = swell(strokes, rng)
    strokes = warp(strokes, rng, care)
    if rng.random() < 0.2:
        strokes = lifted(strokes, rng)
    if rng.random() < 0.15:
        strokes = overdraw(strokes, rng)
    if rng.random() < 0.2:
        strokes = hooked(strokes, rng.uniform(2, 7), rng)
    device = rng.random()
    # Clean ink gets the blur of a scan too, so that no source gives its label away.
    if not is_scan and device < 0.12:
        strokes = through_thick_pen(strokes, rng) or strokes
    if device > 0.8:
        return mouse(strokes, rng)
    return air(strokes, rng) if rng.random() < 0.3 else strokes


def warp(strokes: Sequence[Stroke], rng: np.random.Generator, strength: float = 1) -> list[Stroke]:
    """Tilts, slants, stretches and smoothly bends the whole writing."""
    size = extent(strokes) or 1
    middle = centre(strokes)
    points = (np.concatenate(strokes) - middle) / size
    waves = np.sin(points @ rng.normal(0, 3.5, (2, 4)) + rng.uniform(0, 2 * np.pi, 4))
    points = points + waves @ rng.normal(0, 0.022 * strength, (4, 2))
    tilt, slant, stretch = rng.normal(0, strength, 3) * (0.08, 0.12, 0.16)
    points = points @ np.array([[np.exp(stretch), 0], [slant, 1]]) @ rotation(tilt)
    return split_like(points * size + middle, strokes)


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


def through_thick_pen(ink: list[Stroke], rng: np.random.Generator) -> list[Stroke]:
    """What tracing makes of a fingertip's line: small loops fill and short teeth wear down."""
    corner = np.concatenate(ink).min(axis=0) - 20
    lines = [np.asarray(np.vstack([each, each[-1]]) - corner, np.int32) * 8 for each in ink]
    width, height = np.concatenate(lines).max(axis=0) // 16 + 10
    canvas = np.zeros((max(height, 80), width), np.uint8)
    cv2.polylines(canvas, lines, False, 255, int(rng.integers(2, 6)), shift=4)
    return [stroke * 2 for stroke in trace(canvas)]


def swell(strokes: Sequence[Stroke], rng: np.random.Generator) -> list[Stroke]:
    """Makes one region larger or smaller than the rest, such as a head beside its bowl."""
    points = np.concatenate(strokes)
    offsets = points - points[rng.integers(len(points))]
    nearness = np.exp(-(offsets**2).sum(axis=1) / (rng.uniform(0.3, 0.6) * extent(strokes)) ** 2)
    return split_like(points + offsets * nearness[:, None] * rng.uniform(-0.5, 0.6, 2), strokes)


def mouse(strokes: Sequence[Stroke], rng: np.random.Generator) -> list[Stroke]:
    """Straight runs between a few corners, on a coarse grid."""
    size = extent(strokes)
    slack, grid = rng.uniform((0.005, 0.005), (0.04, 0.035)) * size
    runs = [cv2.approxPolyDP(stroke.astype(np.float32), slack, False)[:, 0] for stroke in strokes]
    return [np.round(respace(run.astype(float), 2 * grid) / grid) * grid for run in runs]


def hooked(strokes: Sequence[Stroke], reach: float, rng: np.random.Generator) -> list[Stroke]:
    """With the flicks of a pen landing and leaving."""
    hooks = [stroke[[0, -1]] + rng.normal(0, reach, (2, 2)) for stroke in strokes]
    return [
        np.concatenate([ends[:1], stroke, ends[1:]]) if len(stroke) > 6 else stroke
        for stroke, ends in zip(strokes, hooks, strict=True)
    ]


def lifted(strokes: Sequence[Stroke], rng: np.random.Generator) -> list[Stroke]:
    """With the pen lifted once more, and put down not quite where it was."""
    *others, longest = sorted(strokes, key=len)
    if len(longest) < 8:
        return list(strokes)
    at = rng.integers(2, len(longest) - 3)
    return [*others, longest[: at + 1], longest[at:] + rng.normal(0, 0.03 * extent(strokes), 2)]


def unsteady(strokes: Sequence[Stroke], rng: np.random.Generator) -> list[Stroke]:
    """With the wobble of a young hand. Sizes are for an alef 100 tall."""
    height, length = rng.uniform(1, 3.5), rng.uniform(0.8, 2.2)
    paths = [respace(stroke, 3) for stroke in strokes]
    wobbles = [smooth(rng.normal(0, 1, path.shape), length) for path in paths]
    return [
        path + height * wobble / wobble.std() if len(path) > 8 else stroke
        for stroke, path, wobble in zip(strokes, paths, wobbles, strict=True)
    ]
