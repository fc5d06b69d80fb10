"""Draws batches from the pools, each picture freshly tilted, stretched and bent."""

from collections.abc import Iterator

import cv2
import numpy as np

from mashq_converter.datasets.framing import Floats, resample, source_points
from mashq_converter.synthesis.targets import credit
from mashq_converter.training.characters.network import SPEC
from mashq_converter.training.characters.pool import Pool

Variation = tuple[tuple[float, ...], tuple[float, ...]]

BATCH = 256
# The mean and spread of tilt, slant and log width. Ink runs taller than the sets' cramped scans.
_SCAN_VARIATION = ((0, 0, -0.06), (0.07, 0.09, 0.14))
_INK_VARIATION = ((0, 0, -0.18), (0.07, 0.1, 0.2))
_BEND_PIXELS = 0.7


def batches(
    scans: list[Pool], ink: Pool, steps: int, rng: np.random.Generator
) -> Iterator[tuple[Floats, Floats]]:
    """Half scans and half ink. A small set gets more than its share of the scans."""
    weights = np.array([len(pool.images) for pool in scans]) ** 0.8
    bends = _bends(rng)
    for _ in range(steps):
        counts = rng.multinomial(BATCH // 2, weights / weights.sum())
        parts = [
            _varied(pool, count, _SCAN_VARIATION, bends, rng)
            for pool, count in zip(scans, counts, strict=True)
            if count
        ]
        parts.append(_varied(ink, BATCH // 2, _INK_VARIATION, bends, rng))
        pictures, credits = (np.concatenate(column) for column in zip(*parts, strict=True))
        yield pictures[..., None], credits


def _bends(rng: np.random.Generator) -> Floats:
    size = (SPEC["width"], SPEC["height"])
    coarse = rng.normal(0, _BEND_PIXELS, (2000, 4, 4, 2)).astype(np.float32)
    return np.stack([cv2.resize(field, size, interpolation=cv2.INTER_CUBIC) for field in coarse])


def _varied(
    pool: Pool, count: int, variation: Variation, bends: Floats, rng: np.random.Generator
) -> tuple[Floats, Floats]:
    chosen = rng.integers(len(pool.images), size=count)
    tilt, slant, stretch = rng.normal(*variation, (count, 3)).T
    transforms = np.array([[np.exp(stretch), tilt], [slant - tilt, np.ones(count)]], np.float32)
    outline = pool.outlines[chosen]
    spec = {**SPEC, "margin": SPEC["margin"] + rng.uniform(-0.5, 0.7)}
    points = source_points(outline, transforms.transpose(2, 0, 1), spec)
    size = np.ptp(outline, axis=1).max(axis=1) / SPEC["width"]
    points += bends[rng.integers(len(bends), size=count)] * size[:, None, None, None]
    pictures = np.divide(resample(pool.images[chosen], points), 255, dtype=np.float32)
    return pictures, np.stack([credit(pool.targets[index]) for index in chosen])
