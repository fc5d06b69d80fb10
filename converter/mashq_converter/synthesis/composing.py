"""Joins letter bodies into words, as one imagined writer would."""

from collections.abc import Mapping, Sequence

import numpy as np

from mashq_converter.synthesis import everyday
from mashq_converter.synthesis.banks import Bank, Body, Written, is_join_only
from mashq_converter.synthesis.marks import DotHabits, marks_for
from mashq_converter.synthesis.script import Glyph
from mashq_converter.synthesis.strokes import Stroke, centre, rotation, split_like


def compose(
    word: Sequence[Glyph], bank: Bank, rng: np.random.Generator, given: Mapping[int, Body]
) -> Written:
    """Takes the bodies that are not `given` by place from the bank, or from the everyday shapes."""
    wobble, stiffness = rng.uniform(1, 3.6), rng.random() ** 3
    unevenness = rng.uniform(0.05, 0.2)
    reach = rng.choice([0, 0, 0, 5, 12, 26])
    slope = rng.normal(0.04, 0.08)
    gap = rng.uniform(-3, 30)
    ascent = rng.uniform(0.7, 1.15)
    # A quick hand cramps the letters that join, and lets the last one swing.
    haste = max(0, rng.uniform(-0.6, 1))
    written: Written = []
    run: Written = []
    edge = 0.0
    pen = np.zeros(2)
    levels = []
    for place, glyph in enumerate(word):
        if place in given:
            body = given[place]
        elif glyph.shape in bank and rng.random() < 0.8:
            body = bank[glyph.shape][rng.integers(len(bank[glyph.shape]))]
        else:
            body = everyday.draw(glyph.shape, rng, wobble, stiffness)
        body = varied(_hurried(glyph, body, haste, rng), rng, unevenness, slope, ascent)
        shift = np.zeros(2)
        if glyph.joins_previous:
            shift = pen + rng.exponential(reach + 0.01) * np.array([-1, slope]) - body[0][0]
        body = [stroke + shift for stroke in body]
        if glyph.joins_previous:
            body = _joined_to(pen, body)
        pen = body[0][-1]
        run.append((glyph, body))
        levels.append(shift[1])
        if not glyph.joins_next:
            points = np.concatenate([stroke for _, body in run for stroke in body])
            level = np.mean(levels) + rng.normal(0, 4 + 50 * unevenness)
            shift = np.array(
                [edge - _flank(points, level, 1) - gap * rng.uniform(0.5, 1.5), -level]
            )
            edge = _flank(points, level, -1) + shift[0]
            written += [(glyph, [stroke + shift for stroke in body]) for glyph, body in run]
            run, levels = [], []
    return written


def ink_of(
    written: Written, rng: np.random.Generator, forgotten: Mapping[int, int]
) -> list[Stroke]:
    """The bodies with their dots, less those `forgotten` by place. The pen mostly stays down."""
    habits = DotHabits.random(rng)
    lifts = rng.choice([0, 0, 0.3])
    points = np.concatenate([stroke for _, body in written for stroke in body])
    lines: list[Stroke] = []
    others: list[Stroke] = []
    for place, (glyph, body) in enumerate(written):
        drawn = body[1:] if is_join_only(body[0]) else body
        others += drawn[1:] + marks_for(glyph, drawn, points, habits, rng, forgotten.get(place, 0))
        touches = lines and np.abs(lines[-1][-1] - drawn[0][0]).sum() < 12
        if glyph.joins_previous and touches and rng.random() >= lifts:
            lines[-1] = np.concatenate([lines[-1], drawn[0]])
        else:
            lines.append(drawn[0] + rng.normal(0, 8 * lifts, 2))
    return lines + others


def is_legible(written: Written) -> bool:
    """Whether the letters run from right to left, as they do not in ornamental calligraphy."""
    steps = np.diff([centre(body) for _, body in written], axis=0)
    return len(written) > 1 and bool((steps[:, 0] < -8).all() and (abs(steps[:, 1]) < 100).all())


def _hurried(glyph: Glyph, body: Body, haste: float, rng: np.random.Generator) -> Body:
    if glyph.joins_next:
        is_tall = glyph.body in ("lam", "kaf", "tah")
        scale = 1 - haste * rng.uniform(0.5, 1.2, 2) * (0.35, 0.1 if is_tall else 0.28)
    elif glyph.body in ("alef", "lamalef", "dal", "heh", "waw", "hamza"):
        scale = 1 - haste * rng.uniform(0, 0.3) * np.ones(2)
    else:
        scale = 1 + haste * rng.uniform(0, 0.3, 2)
    return [stroke * scale for stroke in body]


def varied(
    body: Body, rng: np.random.Generator, unevenness: float, slope: float, ascent: float
) -> Body:
    size, width, slant, tilt = rng.normal(0, unevenness, 4)
    shape = np.array([[np.exp(width), 0], [0.6 * slant, 1]]) * np.exp(size)
    points = np.concatenate(body)
    bend = np.sin(points @ rng.normal(0, 0.035, (2, 3)) + rng.uniform(0, 7, 3))
    points = points + bend @ rng.normal(0, 16 * unevenness, (3, 2))
    points[:, 1] += (ascent - 1) * np.minimum(0, points[:, 1] + 35)
    points = points @ (shape @ rotation(0.4 * tilt - slope))
    return split_like(points, body)


def _joined_to(pen: Stroke, body: Body) -> Body:
    if is_join_only(body[0]):
        return [body[0], np.linspace(pen, body[0][0], 3), *body[1:]]
    return [np.concatenate([pen[None], body[0]]), *body[1:]]


def _flank(points: Stroke, level: float, side: int) -> float:
    """How far the ink reaches to the right (1) or left (-1). Tails and arms may overhang."""
    overhang = 0.6 * np.maximum(0, np.abs(points[:, 1] - level + 25) - 35)
    return float(side * (side * points[:, 0] - overhang).max())
