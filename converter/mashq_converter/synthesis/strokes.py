"""Strokes as arrays of (x, y), with y running down."""

from collections.abc import Sequence

import cv2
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


def smooth(points: Stroke, sigma: float) -> Stroke:
    return np.asarray(
        cv2.GaussianBlur(points, (1, 0), 1, sigmaY=sigma, borderType=cv2.BORDER_REPLICATE)
    )


def split_like(points: Stroke, strokes: Sequence[Stroke]) -> list[Stroke]:
    """Undoes `np.concatenate(strokes)`."""
    return np.split(points, np.cumsum([len(stroke) for stroke in strokes[:-1]]))


def on_grid(strokes: Sequence[Stroke]) -> list[list[list[int]]]:
    """As whole numbers, which cross into the engine several times faster than fractions."""
    scale = 4000 / (extent(strokes) or 1)
    return [(stroke * scale).astype(int).tolist() for stroke in strokes]
