"""Spoils whole bodies as learners do. A flaw is named as the SDK names it: `-head`, `+tooth`."""

import numpy as np
from numpy.typing import NDArray

from mashq_converter.synthesis.parts import (
    PROGRESS,
    SHORTEST_TOOTH,
    STRETCH,
    STROKE,
    Parted,
    X,
    Y,
    strokes_of,
)
from mashq_converter.synthesis.script import Glyph, flaws_of
from mashq_converter.synthesis.strokes import Stroke, extent

Damage = tuple[str, list[Stroke]]
Mask = NDArray[np.bool_]

#: Counting teeth takes far more examples than seeing that a part is there.
WEIGHTS = {"seen": 3.5}

# A straight part is still itself when it is shorter, and a curved one is not.
_LEAST_LOST = {"stem": 0.75, "tooth": 0.75, "mark": 0.9}
_LEAST_LOST_OF_A_CURVE = 0.43
#: A part with fewer points than this was not found, and what is left with fewer is no writing.
_FEWEST_POINTS = 5


def damaged(glyph: Glyph, body: Parted, rng: np.random.Generator) -> Damage | None:
    """None where this try gave none of the glyph's flaws."""
    damage = _any_damage(body, rng)
    return damage if damage and damage[0] in flaws_of(glyph) else None


def _any_damage(body: Parted, rng: np.random.Generator) -> Damage | None:
    if not body.parts:
        return None
    stretch = int(rng.choice(list(body.parts)))
    chosen = body.points[:, STRETCH] == stretch
    if chosen.sum() < _FEWEST_POINTS:
        return None
    kind = rng.random()
    if body.parts[stretch] == "tooth" and kind < 0.7:
        return _miscounted(body, chosen, int(rng.choice([-1, -1, 1, 1, 2])), rng)
    if kind < 0.45:
        return _without(body, chosen, rng)
    if kind < 0.65:
        return _without(body, _shortened(body.points, chosen, rng), rng)
    progress = body.points[:, PROGRESS] * rng.choice([-1, 1])
    return _without(body, progress <= np.quantile(progress, rng.uniform(0.33, 0.62)), rng)


def _shortened(points: Stroke, chosen: Mask, rng: np.random.Generator) -> Mask:
    """Most of a part, from the end that is nearer to an end of the letter."""
    progress = points[:, PROGRESS]
    if progress[chosen].min() < 1 - progress[chosen].max():
        progress = -progress
    return np.asarray(chosen & (progress >= np.quantile(progress[chosen], rng.uniform(0, 0.45))))


def _without(body: Parted, gone: Mask, rng: np.random.Generator) -> Damage | None:
    stretches = body.points[:, STRETCH]
    lost = {
        stretch: (gone[stretches == stretch].sum(), part)
        for stretch, part in body.parts.items()
        if (stretches == stretch).sum() >= _FEWEST_POINTS
        and gone[stretches == stretch].mean() >= _LEAST_LOST.get(part, _LEAST_LOST_OF_A_CURVE)
    }
    strokes = _remains(body.points, gone, rng)
    return (f"-{max(lost.values())[1]}", strokes) if lost and strokes else None


def _remains(points: Stroke, gone: Mask, rng: np.random.Generator) -> list[Stroke]:
    """The pen mostly runs straight on where a part was left out, and otherwise leaves a gap."""
    if (~gone).sum() < 2 * _FEWEST_POINTS:
        return []
    kept = points[~gone].astype(float)
    size = extent([points[:, :2]])
    reach = min(size, 110) * (0.42 if rng.random() < 0.75 else 0.08)
    jumps = np.hypot(*np.diff(kept[:, :2], axis=0).T) > reach
    kept[1:, STROKE] += 100 * np.cumsum(jumps)
    damaged_strokes = set(points[gone, STROKE])
    # Where the parts were only estimated, crumbs of the lost one remain.
    return [
        stroke
        for stroke, number in zip(strokes_of(kept), dict.fromkeys(kept[:, STROKE]), strict=True)
        if len(stroke) > 3 or number % 100 not in damaged_strokes
    ]


def _miscounted(body: Parted, tooth: Mask, more: int, rng: np.random.Generator) -> Damage | None:
    """With this tooth left out or written again, and what lies to its right moved to suit."""
    points = body.points.astype(float)
    left, right = points[tooth, X].min(), points[tooth, X].max()
    earlier = ~tooth & (points[:, X] > (left + right) / 2)
    if more < 0:
        points[earlier, X] -= (right - left) * (rng.random() < 0.75)
        strokes = _remains(points, tooth, rng)
        return ("-tooth", strokes) if strokes else None
    # The ink is cut upright through the tooth's middle, and whole teeth are set into the cut.
    tip = points[tooth][points[tooth, Y].argmin()]
    height = np.ptp(points[tooth, Y])
    width = max(right - left, 0.6 * height) * rng.uniform(0.85, 1.15)
    if height < SHORTEST_TOOTH:
        return None
    moved = points[:, X] > tip[X]
    points[moved, X] += more * width
    points[1:, STROKE] += 100 * np.cumsum(np.diff(moved))
    turn = np.linspace(0, np.pi, 12)
    cup = np.column_stack(
        [width * (1 - np.cos(turn)) / 2, height * np.sin(turn) ** rng.uniform(0.7, 2)]
    )
    cups = [cup + np.array([tip[X] + width * copy, tip[Y]]) for copy in range(more)]
    return "+tooth", [*(stroke for stroke in strokes_of(points) if len(stroke) > 1), *cups]
