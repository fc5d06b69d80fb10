"""Divides a word's ink into 33 zones. Every cut passes through the centroid of what it cuts."""

import numpy as np
from numpy.typing import NDArray

#: Ink pixels as rows of (x, y).
Points = NDArray[np.intp]

X, Y = 0, 1


def zones_of(ink: Points) -> list[Points]:
    """The whole, 4 Cartesian quadrants, 2 + 4 horizontal bands, 2 + 4 + 8 columns, 8 sectors."""
    offsets = ink - ink.mean(axis=0) if len(ink) else ink
    sectors = np.floor(np.arctan2(offsets[:, Y], offsets[:, X]) / (np.pi / 4)) % 8
    return [
        ink,
        *(ink[sectors // 2 == quadrant] for quadrant in range(4)),
        *_halved(ink, Y, times=2),
        *_halved(ink, X, times=3),
        *(ink[sectors == sector] for sector in range(8)),
    ]


def halves(ink: Points, axis: int) -> tuple[Points, Points]:
    beyond = ink[:, axis] * len(ink) > ink[:, axis].sum()
    return ink[~beyond], ink[beyond]


def _halved(ink: Points, axis: int, times: int) -> list[Points]:
    if times == 0:
        return []
    return [zone for half in halves(ink, axis) for zone in (half, *_halved(half, axis, times - 1))]
