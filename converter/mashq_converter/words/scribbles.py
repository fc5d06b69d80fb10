"""Ink that is no Arabic word."""

import string

import cv2
import numpy as np

from mashq_converter.characters import not_writing
from mashq_converter.distortion import Stroke, extent
from mashq_converter.tracing import trace


def scribble(rng: np.random.Generator) -> list[Stroke]:
    makers = [_latin, not_writing.stray_marks, _wave, *[not_writing.scribble] * 5]
    strokes = makers[rng.integers(len(makers))](rng)
    size = np.array([rng.uniform(150, 350), 150]) / extent(strokes)
    return [stroke * size for stroke in strokes]


def _wave(rng: np.random.Generator) -> list[Stroke]:
    """What a child draws to look like joined writing."""
    angle = np.arange(0, rng.uniform(25, 60), 0.5)
    across = angle * rng.uniform(0.1, 0.4) + np.cos(angle) * rng.choice([0, 0, 0.7])
    return [np.stack([across, np.sin(angle) * rng.uniform(1, 4)], axis=1)]


def _latin(rng: np.random.Generator) -> list[Stroke]:
    letters = [string.ascii_lowercase, string.ascii_uppercase, string.digits][rng.integers(3)]
    canvas = np.zeros((96, 400), np.uint8)
    text = "".join(rng.choice(list(letters), rng.integers(3, 7)))
    cv2.putText(canvas, text, (5, 65), cv2.FONT_HERSHEY_SIMPLEX, 2, 255, 2)
    return list(trace(canvas))
