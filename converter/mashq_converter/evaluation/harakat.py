"""Simulated harakat in many hands, drawn without the taught strokes, to put on real letters."""

from collections.abc import Callable, Sequence

import numpy as np

from mashq_converter.evaluation.writers import Ink
from mashq_converter.synthesis.strokes import Stroke, centre, extent, rotation

Shape = Callable[[np.random.Generator], Stroke]


def _arc(x: float, y: float, radius: float, start: float, end: float) -> Stroke:
    turns = np.radians(np.linspace(start, end, 16))
    return np.column_stack([x + radius * np.cos(turns), y + radius * np.sin(turns)])


def _taller(points: Stroke, times: float) -> Stroke:
    return np.column_stack([points[:, 0], times * points[:, 1]])


def _slash(rng: np.random.Generator) -> Stroke:
    slope, along = np.radians(rng.uniform(12, 50)), np.linspace(0.5, -0.5, 10)
    sag = rng.normal(0, 0.15) * along**2
    return np.column_stack([along * np.cos(slope), sag - along * np.sin(slope)])


def _curl(rng: np.random.Generator) -> Stroke:
    head = _arc(0.1, -0.25, rng.uniform(0.12, 0.24), rng.uniform(20, 70), 400)
    bend, end = head[-1] + (-0.05, 0.3), rng.uniform((-0.6, 0.3), (-0.2, 0.55))
    along = np.linspace(0, 1, 8)[1:, None]
    tail = (1 - along) ** 2 * head[-1] + 2 * along * (1 - along) * bend + along**2 * end
    return np.vstack([head, tail])


def _ring(rng: np.random.Generator) -> Stroke:
    start = rng.uniform(0, 360)
    end = start + rng.choice([-1, 1]) * rng.uniform(320, 390)
    return _taller(_arc(0, 0, 0.28, start, end), rng.uniform(0.8, 1.25))


def _crown(rng: np.random.Generator) -> Stroke:
    if rng.random() < 0.5:
        return np.array([[0.45, -0.2], [0.25, 0.2], [0, -0.15], [-0.22, 0.25], [-0.45, -0.2]])
    cups = np.vstack([_arc(x, -0.1, 0.22, 0, 180) for x in (0.22, -0.22)])
    return _taller(cups, rng.uniform(1.2, 2.2))


_ONCE, _STACKED, _ABREAST = [(0.0, 0.0)], [(0, -0.2), (0, 0.2)], [(0.33, 0), (-0.33, 0)]
#: Each harakah's shape, the place of each stroke, and whether it goes under its letter.
HARAKAT: dict[str, tuple[Shape, Sequence[tuple[float, float]], bool]] = {
    "\u064e": (_slash, _ONCE, False),
    "\u064f": (_curl, _ONCE, False),
    "\u0650": (_slash, _ONCE, True),
    "\u0652": (_ring, _ONCE, False),
    "\u0651": (_crown, _ONCE, False),
    "\u064b": (_slash, _STACKED, False),
    "\u064c": (_curl, _ABREAST, False),
    "\u064d": (_slash, _STACKED, True),
}


def with_harakah(letter: Ink, harakah: str, rng: np.random.Generator) -> Ink:
    shape, places, is_below = HARAKAT[harakah]
    strokes = [np.array(stroke, float)[:, :2] for stroke in letter["strokes"]]
    body = max(strokes, key=lambda stroke: extent([stroke]))
    size = extent([body])
    scale = size * rng.uniform(0.2, 0.45)
    marks = [(shape(rng) + place) @ rotation(rng.normal(0, 0.1)) * scale for place in places]
    own, other = (np.concatenate(each)[:, 1] for each in (marks, strokes))
    gap = size * rng.uniform(0.06, 0.3)
    down = other.max() - own.min() + gap if is_below else other.min() - own.max() - gap
    shift = np.array([centre([body])[0] + rng.normal(0, 0.12) * size, down])
    written = [*strokes, *(mark + shift for mark in marks)]
    return {**letter, "text": letter["text"] + harakah, "strokes": [s.tolist() for s in written]}
