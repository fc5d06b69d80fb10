"""Draws the letter bodies of everyday.txt, never twice the same."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from itertools import groupby, pairwise

import numpy as np
from scipy.interpolate import CubicSpline

from mashq_converter.synthesis.strokes import Stroke

POINTS_PER_SPAN = 3


@dataclass(frozen=True)
class Curve:
    knots: Stroke
    # Each turns the knots into the points of the line: a flowing one, or an angular one.
    flowing: Stroke
    angular: Stroke

    def draw(self, rng: np.random.Generator, wobble: float, stiffness: float) -> Stroke:
        knots = self.knots + rng.normal(0, wobble, self.knots.shape)
        knots[0] = self.knots[0]
        knots *= np.exp(rng.normal(0, 0.05 * wobble, 2))
        return (self.flowing + stiffness * (self.angular - self.flowing)) @ knots


Way = tuple[list[Curve | str], list[Curve]]


def draw(shape: str, rng: np.random.Generator, wobble: float, stiffness: float) -> list[Stroke]:
    """The strokes of a shape, the one that joins its neighbours first."""
    ways = _shapes()[shape]
    parts, loose = ways[rng.integers(len(ways))]
    path: list[Stroke] = []
    others = []
    pen = origin = np.zeros(2)
    for part in parts:
        if isinstance(part, str):
            line, *more = draw(part, rng, wobble, stiffness)
            others += [stroke + pen for stroke in more]
        else:
            line = part.draw(rng, wobble, stiffness)
        path.append(line + pen)
        origin, pen = pen, path[-1][-1]
    others += [curve.draw(rng, wobble, stiffness) + origin for curve in loose]
    return [np.concatenate(path), *others]


@cache
def _shapes() -> dict[str, list[Way]]:
    shapes = defaultdict(list)
    for line in (files(__package__) / "everyday.txt").read_text(encoding="utf-8").splitlines():
        if line and not line.startswith("#"):
            name, _, way = line.partition(":")
            joined, *loose = (stroke.split() for stroke in way.split("|"))
            parts: list[Curve | str] = []
            for are_names, group in groupby(joined, str.isalpha):
                tokens = list(group)
                parts += tokens if are_names else [_curve(tokens)]
            shapes[name].append((parts, [_curve(stroke) for stroke in loose]))
    return dict(shapes)


def _curve(tokens: list[str]) -> Curve:
    knots = -np.array([token.rstrip("!").split(",") for token in tokens], float)
    basis = np.eye(len(knots))
    corners = [index for index, token in enumerate(tokens) if token.endswith("!")]
    flowing, angular = [basis[:1]], [basis[:1]]
    for first, last in pairwise(sorted({0, *corners, len(knots) - 1})):
        run = np.arange(first, last + 1)
        steps = np.linspace(first, last, (last - first) * POINTS_PER_SPAN + 1)[1:]
        flowing.append(CubicSpline(run, basis[run], bc_type="natural")(steps))
        angular.append(np.maximum(0, 1 - np.abs(steps[:, None] - np.arange(len(knots)))))
    return Curve(knots, np.concatenate(flowing), np.concatenate(angular))
