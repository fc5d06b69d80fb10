"""Puts dots and hamza on letter bodies, in the ways that people write them."""

from dataclasses import dataclass

import numpy as np

from mashq_converter.synthesis import everyday
from mashq_converter.synthesis.script import Glyph, character, dots_of
from mashq_converter.synthesis.strokes import Stroke, centre, rotation

_DOTS = {
    1: np.zeros((1, 2)),
    2: np.array([[0.7, 0], [-0.7, 0]]),
    3: np.array([[0.7, 0.3], [-0.7, 0.3], [0, -0.8]]),
}
_TURN = np.linspace(0, 2 * np.pi, 7)
_RING = np.stack([np.cos(_TURN), np.sin(_TURN)], axis=1)


@dataclass(frozen=True)
class DotHabits:
    """How one writer makes dots. Lengths are in hundredths of an alef."""

    size: float
    lift: float
    stray: float
    drift: float
    joined: float
    tick: Stroke
    rings: bool
    harakat: bool

    @classmethod
    def random(cls, rng: np.random.Generator, tidy: bool = False) -> "DotHabits":
        """A `tidy` writer keeps the marks near their letter, and adds no harakat."""
        return cls(
            size=7 + rng.gamma(3, 2.4),
            lift=11 + rng.gamma(2.5, 8),
            stray=rng.uniform(2, 7 if tidy else 11),
            drift=rng.normal(-3, 7),
            joined=rng.choice([0, 0, 0.6, 1, 1]),
            tick=rng.normal(0, 2.2, 2) * (rng.random() < 0.55),
            rings=rng.random() < 0.05,
            harakat=rng.random() < 0.025 and not tidy,
        )


def marks_for(
    glyph: Glyph,
    body: list[Stroke],
    word: Stroke,
    habits: DotHabits,
    rng: np.random.Generator,
    forgotten: int = 0,
) -> list[Stroke]:
    """`word` holds the points of all the word's bodies, which the marks mostly keep clear of."""
    count, side = dots_of(glyph.text)
    strokes = _dots(count - forgotten, habits, rng) if count > forgotten else []
    if sign := character(glyph.text).get("sign"):
        side = sign["side"]
        if sign["name"] == "madda":
            strokes = [
                _mark("madda", rng.uniform(13, 38), rng) + np.array([rng.uniform(-8, 24), 0])
            ]
        else:
            hamza = everyday.draw("hamza.isolated", rng, 2.5, 0.3)
            scale = rng.uniform(0.45, 1.05)
            strokes = [(stroke - centre(hamza)) * scale for stroke in hamza]
    if habits.harakat and side == "above" and rng.random() < 0.7:
        height = habits.lift + (28 if strokes else 12)
        strokes.append(_mark("harakah", 13, rng) - (0, height))
    if not strokes:
        return []
    turn = rotation(rng.normal(-0.08, 0.17))
    place = _place(glyph, np.concatenate(body), side, habits.lift * rng.uniform(0.7, 1.35))
    place += rng.normal((habits.drift, 0), (habits.stray, 3))
    column = word[np.abs(word[:, 0] - place[0]) < 14, 1]
    if len(column) and side == "below" and glyph.joins_next and rng.random() < 0.8:
        place[1] = max(place[1], column.max() + 14)
    elif len(column) and np.abs(column - place[1]).min() < 8 and rng.random() < 0.7:
        place[1] += 16 if side == "below" else -16
    return [stroke @ turn + place for stroke in strokes]


def _dots(count: int, habits: DotHabits, rng: np.random.Generator) -> list[Stroke]:
    def dot(place: Stroke) -> Stroke:
        if habits.rings:
            return np.asarray(place * 1.3 + _RING * rng.uniform(2.5, 5))
        return np.asarray(place + np.outer((-1, 1), habits.tick * rng.uniform(0.3, 1.4)))

    if count == 1 or rng.random() >= habits.joined:
        return [
            dot(place) for place in (_DOTS[count] + rng.normal(0, 0.13, (count, 2))) * habits.size
        ]
    size = (habits.size + 3) * rng.uniform(0.85, 1.6)
    if count == 2:
        return [_mark("dash", size, rng)]
    if rng.random() < 0.25:
        return [_mark("dash", size, rng), dot(np.array([0, -size]))]
    return [_mark("caret", 0.85 * size, rng)]


def _mark(shape: str, half_width: float, rng: np.random.Generator) -> Stroke:
    [stroke] = everyday.draw(shape, rng, 1.3, 0.5)
    return stroke * half_width / 10


def _place(glyph: Glyph, body: Stroke, side: str, lift: float) -> Stroke:
    (left, top), (right, bottom) = body.min(axis=0), body.max(axis=0)
    x = body[body[:, 1].argmin(), 0]
    middle = (left + right) / 2
    if glyph.body == "seen":
        x = middle if glyph.joins_next else 0.3 * left + 0.7 * right
    elif glyph.body == "tah":
        x, top = x + 26, 0.45 * top + 0.55 * bottom
    elif glyph.body == "lamalef":
        x = left + 8
    elif glyph.body == "hah" and side == "below":
        x = middle
        if not glyph.joins_next:
            return np.array([middle + 6, 0.4 * top + 0.6 * bottom])
    elif glyph.body in ("beh", "noon", "yeh") and not glyph.joins_next:
        x = middle - (8 if glyph.joins_previous else 0)
        top += {"beh": 10, "noon": 20, "yeh": 14}[glyph.body]
    return np.array([x, top - lift if side == "above" else bottom + lift])
