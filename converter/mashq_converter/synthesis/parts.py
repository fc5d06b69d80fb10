"""Bodies whose points each know the part of the letter that they belong to."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from mashq import shared_engine
from mashq_converter.synthesis.script import Glyph, item_of
from mashq_converter.synthesis.strokes import Stroke, centre, extent, respace

#: Bodies are brought to this size, which is an alef's.
SIZE = 100
#: Anything lower is a bump in the line.
SHORTEST_TOOTH = 7
_SPACING = 3.5
_AT_ONCE = 500


@dataclass(frozen=True)
class Parted:
    #: A row for each point: x, y, its stroke, its stretch, and how far along the taught way it is.
    points: Stroke
    #: The part that each stretch is, for those that have a name.
    parts: dict[int, str]
    #: How unlike the taught way it is.
    misfit: float = 0

    @property
    def strokes(self) -> list[Stroke]:
        return strokes_of(self.points)

    @property
    def has_lost_teeth(self) -> bool:
        """A small scan wears a row of teeth down to a line, and so does a calligrapher."""
        teeth = [stretch for stretch, part in self.parts.items() if part == "tooth"]
        heights = [self.points[self.points[:, STRETCH] == each, Y] for each in teeth]
        return len(teeth) > 1 and any(len(y) == 0 or np.ptp(y) < SHORTEST_TOOTH for y in heights)


X, Y, STROKE, STRETCH, PROGRESS = range(5)


def strokes_of(points: Stroke) -> list[Stroke]:
    return np.split(points[:, :2], np.flatnonzero(np.diff(points[:, STROKE])) + 1)


def taught_parts(strokes: Sequence[dict[str, Any]], glyph: int = 0) -> Parted:
    """The SDK's taught strokes, with the parts of the glyph at this place named."""
    rows, parts, number = [], {}, 0
    for index, stroke in enumerate(strokes):
        for stretch in stroke["stretches"]:
            path = np.array(stroke["points"], float)[stretch["from"] : stretch["to"] + 1]
            rows += [(x, y, index, number) for x, y in respace(path, _SPACING)]
            if stretch["part"] and stretch["glyph"] == glyph and "adds" not in stroke:
                parts[number] = stretch["part"]
            number += 1
    return Parted(np.column_stack([rows, np.linspace(0, 1, len(rows))]), parts)


def find_parts(written: Sequence[tuple[Glyph, list[Stroke]]], dotted: bool) -> list[Parted | None]:
    """Lays the taught parts over each body.

    `dotted` ink has its marks taken off first, and gives None where they are not the glyph's.
    """
    found = []
    for start in range(0, len(written), _AT_ONCE):
        chunk = written[start : start + _AT_ONCE]
        questions = [
            [item_of(glyph), [s.round(1).tolist() for s in ink], dotted] for glyph, ink in chunk
        ]
        answers = shared_engine().call_each("partsOn", questions)
        found += [
            each and _parted(ink, each) for (_, ink), each in zip(chunk, answers, strict=True)
        ]
    return found


def at_usual_size(strokes: Sequence[Stroke]) -> list[Stroke]:
    middle, scale = centre(strokes), SIZE / (extent(strokes) or 1)
    return [(stroke - middle) * scale for stroke in strokes]


def _parted(ink: list[Stroke], answer: dict[str, Any]) -> Parted:
    body = [respace(ink[index], _SPACING) for index in answer["body"]]
    points = np.concatenate(body)
    spots = np.array([spot[:3] for spot in answer["spots"]])
    nearest = ((points[:, None] - spots[:, :2]) ** 2).sum(axis=2).argmin(axis=1)
    strokes = np.repeat(np.arange(len(body)), [len(stroke) for stroke in body])
    rows = np.column_stack([points, strokes, spots[nearest, 2], nearest / len(spots)])
    parts = {stretch: part for _, _, stretch, part in answer["spots"] if part}
    return Parted(rows.astype(np.float32), parts, answer["misfit"])
