"""Simulated writers who copy the taught strokes. Training never uses them."""

from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mashq import shared_engine
from mashq_converter.synthesis.strokes import Stroke, centre, rotation

Ink = dict[str, Any]

BOARD = {"width": 640, "height": 400, "baseline": 248}


@dataclass(frozen=True)
class Line:
    """One taught stroke, in taught units. Each array has a row for each point."""

    points: Stroke
    #: `dot`, `sign`, `harakah`, or empty for the body.
    adds: str
    part: NDArray[np.str_]
    stretch: NDArray[np.int_]
    glyph: NDArray[np.int_]

    def __getitem__(self, rows: Any) -> "Line":
        arrays = {name: value[rows] for name, value in vars(self).items() if name != "adds"}
        return replace(self, **arrays)

    def moved(self, points: Stroke) -> "Line":
        return replace(self, points=points)


@cache
def taught(text: str, harakat: bool = False) -> tuple[Line, ...]:
    core = shared_engine()
    strokes = core.call("referenceFor", core.call("parseItem", text), {"harakat": harakat})
    lines, number = [], 0
    for stroke in strokes["strokes"]:
        count = len(stroke["points"])
        part, stretch, glyph = np.full(count, "", "U5"), np.zeros(count, int), np.zeros(count, int)
        for each in stroke["stretches"]:
            rows = slice(each["from"], each["to"] + 1)
            part[rows], stretch[rows], glyph[rows] = each["part"] or "", number, each["glyph"]
            number += 1
        points = np.array(stroke["points"], float)
        lines.append(Line(points, stroke.get("adds", ""), part, stretch, glyph))
    return tuple(lines)


def copied(lines: tuple[Line, ...], rng: np.random.Generator, slack: float = 1) -> list[Line]:
    """As a careful hand would copy them. A `slack` of 2 is an ordinary hand."""
    tilt, slant, width, size = rng.normal(0, slack, 4) * (0.03, 0.04, 0.05, 0.06)
    turned = np.array([[np.exp(width), 0], [slant, 1]]) @ rotation(tilt) * np.exp(size)
    # The hand is drawn aside near a few places, the same way each time that it passes there.
    everything = np.concatenate([line.points for line in lines])
    places = everything[rng.integers(len(everything), size=3 + len(everything) // 25)]
    pulls = rng.normal(0, 2 * slack, places.shape)
    middle = (centre([everything])[0], 0)
    copies = []
    for line in lines:
        nearness = 1 / (1 + ((line.points[:, None] - places) ** 2).sum(axis=2) / 25**2) ** 2
        aim = rng.normal(0, slack * (2 if line.adds else 0.7), 2)
        points = (
            line.points + nearness @ pulls / np.maximum(1, nearness.sum(1, keepdims=True)) + aim
        )
        if line.adds == "harakah":
            own = centre([points])
            shape = rotation(rng.normal(0, 0.08 * slack)) * np.exp(rng.normal(0, 0.1 * slack, 2))
            points = (points - own) @ shape + own + rng.normal(0, 1.5 * slack, 2)
        copies.append(line.moved((points - middle) @ turned + middle))
    return copies


def on_board(text: str, lines: list[Line], rng: np.random.Generator, spread: float = 1) -> Ink:
    """Ink on the ruled line at the track's size, unevenly sampled. A `spread` of 0 is the track."""
    scale, origin = _placing(text)
    shift = rng.normal(0, spread, 2) * (15, 3)
    strokes, clock = [], 0.0
    for line in lines:
        kept = rng.random(len(line.points)) < 0.8
        kept[[0, -1]] = True
        points = line.points[kept] * scale + origin + shift + rng.normal(0, 0.3, (kept.sum(), 2))
        times = clock + 16 * np.flatnonzero(kept)
        strokes.append(np.column_stack([points, times]).round(1).tolist())
        clock = times[-1] + 300
    return {"text": text, "strokes": strokes, "board": BOARD}


def careful_copy(text: str, rng: np.random.Generator, harakat: bool = False) -> Ink:
    return on_board(text, copied(taught(text, harakat), rng), rng)


def unruled(ink: Ink) -> Ink:
    return {name: value for name, value in ink.items() if name != "board"}


@cache
def _placing(text: str) -> tuple[float, Stroke]:
    core = shared_engine()
    track = core.call("trackOn", core.call("parseItem", text), BOARD)
    placed = np.concatenate([stroke["points"] for stroke in track])
    points = np.concatenate([line.points for line in taught(text, True)])
    scale = np.ptp(placed, axis=0).max() / (np.ptp(points, axis=0).max() or 1) or 1
    return scale, placed[0] - points[0] * scale
