"""Ink that must not pass for a character or a word: scribbles, doodles and Latin letters."""

import string

import cv2
import numpy as np

from mashq_converter.synthesis import everyday
from mashq_converter.synthesis.strokes import Stroke, extent, respace, rotation, smooth
from mashq_converter.synthesis.tracing import trace


def not_a_character(rng: np.random.Generator) -> list[Stroke]:
    return (scribble, capital, stray_marks)[rng.choice(3, p=[0.53, 0.4, 0.07])](rng)


def not_a_word(rng: np.random.Generator) -> list[Stroke]:
    strokes = (scribble, _latin, _wave, stray_marks)[rng.choice(4, p=[0.64, 0.12, 0.12, 0.12])](rng)
    size = np.array([rng.uniform(150, 350), 150]) / extent(strokes)
    return [stroke * size for stroke in strokes]


def capital(rng: np.random.Generator) -> list[Stroke]:
    """With the pen lifted between strokes, or dragged as a beginner in the air drags it."""
    strokes = everyday.draw("capital", rng, 3, rng.random())
    strokes = [stroke[::-1] if rng.random() < 0.3 else stroke for stroke in strokes]
    if rng.random() < 0.25:
        strokes = [strokes[index] for index in rng.permutation(len(strokes))]
    if rng.random() < 0.7:
        lead_in = strokes[0][-1:] if rng.random() < 0.3 else strokes[0][:1]
        strokes = [np.concatenate([lead_in + rng.normal(0, 5, 2), *strokes])]
    width = (rng.uniform(0.55, 1.15), 1)
    return [smooth(respace(stroke * width, 5), rng.uniform(0.3, 1.5)) for stroke in strokes]


def scribble(rng: np.random.Generator) -> list[Stroke]:
    makers = (_wander, _wander, _tangle, _tangle, _jitter, _loops, _hatching)
    count = rng.choice([1, 2, 3], p=[0.7, 0.2, 0.1])
    strokes = []
    for _ in range(count):
        stroke = makers[rng.integers(len(makers))](rng)
        stroke = (stroke - stroke.mean(axis=0)) / np.ptp(stroke, axis=0).max()
        strokes.append(stroke * rng.uniform(0.6, 1) + rng.normal(0, 0.2, 2))
    if rng.random() < 0.2:
        strokes += list(rng.normal(0, 0.4, (rng.integers(1, 4), 1, 2)))
    return strokes


def stray_marks(rng: np.random.Generator) -> list[Stroke]:
    """A flat line, or dots and sticks with no body among them."""
    if rng.random() < 0.3:
        return [np.array([[0, 0], [0.5, rng.normal(0, 0.015)], [1, rng.normal(0, 0.06)]])]
    length = rng.choice([0.01, 0.4])
    return list(rng.random((rng.integers(3, 8), 1, 2)) + rng.normal(0, length, (1, 2, 2)))


def _wander(rng: np.random.Generator) -> Stroke:
    turns = smooth(
        rng.normal(0, rng.uniform(0.5, 1.4), (rng.integers(40, 130), 1)), rng.uniform(0.3, 2)
    )
    heading = np.cumsum(turns) + rng.uniform(0, 7)
    return np.cumsum(np.stack([np.cos(heading), np.sin(heading)], axis=1), axis=0)


def _tangle(rng: np.random.Generator) -> Stroke:
    return smooth(respace(rng.random((rng.integers(6, 18), 2)), 0.06), rng.uniform(0.2, 3))


def _jitter(rng: np.random.Generator) -> Stroke:
    return np.cumsum(rng.normal(0, 1, (rng.integers(20, 120), 2)), axis=0)


def _loops(rng: np.random.Generator) -> Stroke:
    """Spirals, coils and figures of eight."""
    time = np.linspace(0, 1, 100)[:, None]
    laps = rng.uniform(2.5, 6) * np.array([1, 1 if rng.random() < 0.6 else rng.uniform(0.4, 1.6)])
    radius = 1 + rng.uniform(-0.95, 0) * time
    loops: Stroke = radius * np.sin(2 * np.pi * laps * time + (0, np.pi / 2))
    return (loops + time * rng.normal(0, 1.8, 2)) @ rotation(rng.uniform(0, 7))


def _hatching(rng: np.random.Generator) -> Stroke:
    count = rng.integers(6, 16)
    turns = np.stack([np.linspace(0, 1, count), np.arange(count) % 2 * rng.uniform(0.5, 1.6)], 1)
    hatching: Stroke = turns + rng.normal(0, 0.06, turns.shape)
    return respace(hatching, 0.08) @ rotation(rng.uniform(0, 7))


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
