"""Rough shapes, written as x and y digits on a 9×9 grid with a space between strokes."""

import cv2
import numpy as np

from mashq_converter.distortion import Stroke, respace


def corners(sketch: str, rng: np.random.Generator) -> list[Stroke]:
    """The sketch's strokes, each corner a little out of place."""
    strokes = [np.array(list(digits), float).reshape(-1, 2) for digits in sketch.split()]
    return [stroke + rng.normal(0, 0.3, stroke.shape) for stroke in strokes]


def rounded(strokes: list[Stroke], rng: np.random.Generator) -> list[Stroke]:
    return [smooth(respace(stroke, 0.5), rng.uniform(0.3, 1.5)) for stroke in strokes]


def smooth(points: Stroke, sigma: float) -> Stroke:
    return np.asarray(
        cv2.GaussianBlur(points, (1, 0), 1, sigmaY=sigma, borderType=cv2.BORDER_REPLICATE)
    )
