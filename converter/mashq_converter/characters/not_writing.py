"""Ink that must not pass for a character: scribbles, doodles and Latin capitals."""

import numpy as np

from mashq_converter.characters.sketch import corners, rounded, smooth
from mashq_converter.distortion import Stroke, respace, rotation

# The capitals that look like no Arabic character.
_CAPITALS = {
    "A": ["084088 2565", "0802306082 88 0484"],
    "B": ["0008 005071735404 04648587 6808", "0800608163 34 74867808"],
    "F": ["0008 0080 0464", "800008 0474"],
    "H": ["0008 8088 0484"],
    "K": ["0008 800588", "0008 8004 2388"],
    "M": ["0800468088", "0820476088"],
    "N": ["08008880"],
    "R": ["0008 00507173540488", "08006082641478"],
    "T": ["0080 4048"],
    "W": ["0028416880"],
    "X": ["0088 8008"],
    "star": ["1840780383 18"],
    "cross": ["0484 4048"],
    "grid": ["2028 6068 0383 0686"],
}


def capital(rng: np.random.Generator) -> list[Stroke]:
    """With the pen lifted between strokes, or dragged as a beginner in the air drags it."""
    shapes = _CAPITALS[rng.choice(list(_CAPITALS))]
    strokes = corners(rng.choice(shapes), rng)
    strokes = [stroke[::-1] if rng.random() < 0.3 else stroke for stroke in strokes]
    if rng.random() < 0.25:
        strokes = [strokes[index] for index in rng.permutation(len(strokes))]
    if rng.random() < 0.7:
        lead_in = strokes[0][-1:] if rng.random() < 0.3 else strokes[0][:1]
        strokes = [np.concatenate([lead_in + rng.normal(0, 0.5, 2), *strokes])]
    width = (rng.uniform(0.55, 1.15), 1)
    return rounded([stroke * width for stroke in strokes], rng)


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
