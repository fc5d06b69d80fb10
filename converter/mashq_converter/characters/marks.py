"""Draws dots in the many ways that people do. `size` is the longer side of the letter's body."""

import numpy as np

from mashq_converter.distortion import Stroke, centre, extent, rotation

_DOT_STYLES = {"point": 0.36, "tick": 0.38, "circle": 0.13, "smear": 0.13}


def dots(count: int, spot: Stroke, size: float, rng: np.random.Generator) -> list[Stroke]:
    """`count` dots around `spot`, apart or run together into a dash or caret."""
    style = str(rng.choice(list(_DOT_STYLES), p=list(_DOT_STYLES.values())))
    half = rng.uniform(0.1, 0.17) if style == "circle" else rng.uniform(0.06, 0.16)
    shorthand = rng.random()
    if count == 2 and shorthand < 0.3:
        strokes = [_dash(rng)]
    elif count == 3 and shorthand < 0.28:
        strokes = [_caret(rng)]
    elif count == 3 and shorthand < 0.38:
        strokes = [_dash(rng) + np.array([0, 0.06]), _dot(style, rng) - np.array([0, 0.09])]
    else:
        rise = half * rng.uniform(0.6, 1.1)
        places: list[list[tuple[float, float]]]
        places = [[(0, 0)], [(-half, 0), (half, 0)], [(-half, rise), (half, rise), (0, -rise)]]
        in_a_row = [(-1.6 * half, 0.0), (0, 0), (1.6 * half, 0)]
        chosen = in_a_row if count == 3 and shorthand > 0.93 else places[count - 1]
        strokes = [_dot(style, rng) + place + rng.normal(0, 0.014, 2) for place in chosen]
    tilt = rotation(rng.normal(0, 0.17))
    return [stroke @ tilt * size + spot for stroke in strokes]


def free_spot(
    body: list[Stroke], below: bool, rightward: float, rng: np.random.Generator
) -> Stroke:
    """Somewhere clear of the body, over or under it."""
    points = np.concatenate(body)
    size = extent(body)
    x = centre(body)[0] + rng.normal(rightward, 0.1) * np.ptp(points[:, 0])
    across = np.abs(points[:, 0] - x)
    heights = points[across <= across.min() + 0.25 * size, 1]
    gap = rng.uniform(0.17, 0.42) * size
    return np.array([x, heights.max() + gap if below else heights.min() - gap])


def _dot(style: str, rng: np.random.Generator) -> Stroke:
    if style == "point":
        return np.zeros((1, 2))
    if style == "tick":
        line = np.array([[0, -1], [rng.normal(0, 0.3), 0], [0, 1]]) * rng.uniform(0.012, 0.085)
        return np.asarray(line @ rotation(rng.normal(0, 0.9)))
    if style == "smear":
        return rng.normal(0, rng.uniform(0.008, 0.025), (7, 2))
    angles = rng.uniform(0, 7) + np.linspace(0, rng.uniform(5.8, 7.5), 11)
    return np.asarray(np.stack([np.cos(angles), np.sin(angles)], 1) * rng.uniform(0.03, 0.07))


def _dash(rng: np.random.Generator) -> Stroke:
    along = np.linspace(-1, 1, 7)
    bow = rng.normal(0, 0.025) * along**2 + rng.normal(0, 0.015) * along**3
    return np.stack([along * rng.uniform(0.12, 0.28), bow], axis=1)


def _caret(rng: np.random.Generator) -> Stroke:
    along = np.linspace(-1, 1, 9)
    drop = (np.abs(along) ** rng.uniform(1, 2.5) - 0.5) * rng.uniform(0.12, 0.3)
    return np.stack([along * rng.uniform(0.08, 0.2), drop], axis=1)
