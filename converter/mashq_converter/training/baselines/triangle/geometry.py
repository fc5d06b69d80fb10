"""A zone's triangle, its straight-line cases and their repair. Points are x + yj, in pixels."""

import cmath
from typing import NamedTuple

from mashq_converter.training.baselines.triangle.zones import Points, X, halves

#: How far the paper moves a point, where the zone has room.
STEP = 10
#: A point this near to C, both across and down, leaves no triangle to measure.
NEAR = 2


class Triangle(NamedTuple):
    """C is the centroid of the zone's ink, A of the ink to its right, and B of the rest."""

    a: complex
    b: complex
    c: complex

    def three_sides(self) -> tuple[float, float, float]:
        return abs(self.b - self.c), abs(self.a - self.c), abs(self.a - self.b)

    def two_sides_and_angle(self) -> tuple[float, float, float]:
        """The sides that meet at C, and the angle between them."""
        angle = abs(cmath.phase((self.a - self.c) * (self.b - self.c).conjugate()))
        return *self.three_sides()[:2], angle

    def area(self) -> float:
        return abs(((self.a - self.c) * (self.b - self.c).conjugate()).imag) / 2


def triangle_of(zone: Points) -> Triangle:
    if not len(zone):
        return Triangle(0, 0, 0)
    left, right = halves(zone, X)
    return Triangle(_centroid(right if len(right) else zone), _centroid(left), _centroid(zone))


def repositioned(triangle: Triangle, zone: Points) -> Triangle:
    """Moves A or B out of the four straight-line cases. C stays, since the zones depend on it."""
    if not len(zone):
        return triangle
    (left, top), (right, bottom) = zone.min(axis=0).tolist(), zone.max(axis=0).tolist()

    def moved(point: complex, by: complex) -> complex:
        x, y = (point + by).real, (point + by).imag
        return complex(min(max(x, left), right), min(max(y, top), bottom))

    for name, outwards in (("a", STEP), ("b", -STEP)):
        point = getattr(triangle, name)
        offset = point - triangle.c
        is_near = max(abs(offset.real), abs(offset.imag)) <= NEAR
        if is_near or offset.imag == 0 or triangle.area() == 0:
            steps = (complex(outwards * is_near, down) for down in (STEP, -STEP))
            options = (triangle._replace(**{name: moved(point, step)}) for step in steps)
            triangle = max(options, key=Triangle.area)
    return triangle


def _centroid(ink: Points) -> complex:
    x, y = ink.sum(axis=0).tolist()
    return complex(round(x / len(ink)), round(y / len(ink)))
