"""Turns a scan of handwriting into pen strokes.

A scan does not show how it was written, so the order and direction of the strokes mean nothing.
"""

from collections import defaultdict
from dataclasses import dataclass
from itertools import combinations

import cv2
import numpy as np
from numpy.typing import NDArray
from skimage.morphology import skeletonize

from mashq_converter.synthesis.strokes import Stroke

Mask = NDArray[np.uint8]

# Smaller scans are enlarged to this height, or thinning would swallow their loops and teeth.
WORKING_HEIGHT = 96
# In a black-and-white scan, a stroke that ends this near other ink (in its pixels) was broken.
BROKEN_GAP = 2.8
# In pen widths: the longest branch that is only a bump, and the longest line that is a dot.
SPUR = 1.0
DOT = 1.1
# Branches that meet at a sharper turn than this (a cosine) stay separate strokes.
SHARPEST_TURN = -0.2


@dataclass(eq=False)
class Branch:
    """A line of the skeleton between two nodes: its ends, or its junctions."""

    start: int
    end: int
    points: Stroke

    def leaving(self, node: int) -> "Branch":
        return self if self.start == node else Branch(self.end, self.start, self.points[::-1])


def trace(image: NDArray[np.uint8]) -> list[Stroke]:
    """The centre lines of bright ink on black, as (x, y) in pixels. A dot is one point."""
    if not image.any():
        return []
    zoom = max(1, round(WORKING_HEIGHT / image.shape[0]))
    left, top, width, height = cv2.boundingRect(image)
    cropped = np.pad(image[top : top + height, left : left + width], 2)
    mask = _ink_mask(cropped, zoom)
    skeleton = skeletonize(mask.view(bool)).view(np.uint8)
    pen = float(mask.sum()) / max(1, int(skeleton.sum()))
    branches = _without_spurs(_branches(skeleton), SPUR * pen)
    strokes = [_finished(branch.points, pen) for branch in _joined(branches, pen)]
    if np.unique(cropped).size == 2:
        strokes = _bridged(strokes, BROKEN_GAP * zoom)
    return [(stroke + 0.5) / zoom + (left - 2, top - 2) for stroke in strokes]


def _ink_mask(image: NDArray[np.uint8], zoom: int) -> Mask:
    large = cv2.resize(image, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_CUBIC)
    # A thick pen leaves speckles and ragged edges, and can bear more smoothing than a thin one.
    inked = np.asarray(image > 0.3 * image.max(), np.uint8)
    thickness = cv2.erode(inked, np.ones((2, 2), np.uint8)).sum() / inked.sum()
    blur = zoom * np.interp(thickness, (0.25, 0.55), (0.3, 0.7)) + 0.3
    large = cv2.GaussianBlur(large.astype(np.float32), (0, 0), float(blur))
    # Judging each pixel by the ink around it keeps both faint strokes and the eyes of dark loops.
    nearby = cv2.dilate(large, np.ones((2 * zoom + 1, 2 * zoom + 1), np.uint8))
    share = 0.42 if np.unique(image).size == 2 else 0.58
    return np.asarray((large > share * nearby) & (large > 0.14 * large.max()), np.uint8)


def _branches(skeleton: Mask) -> list[Branch]:
    width = skeleton.shape[1]
    pixels = set(np.flatnonzero(skeleton).tolist())
    links: dict[int, list[int]] = {}
    for pixel in sorted(pixels):
        near = [pixel + step for step in (-width, -1, 1, width) if pixel + step in pixels]
        # A diagonal that two straight steps also make would turn each corner into a junction.
        for down in (-width, width):
            if pixel + down not in pixels:
                near += [
                    pixel + down + across
                    for across in (-1, 1)
                    if pixel + down + across in pixels and pixel + across not in pixels
                ]
        links[pixel] = near
    nodes = {pixel for pixel, near in links.items() if len(near) != 2}
    paths = [[pixel] for pixel, near in links.items() if not near]
    # Nodes go first, so that whatever is left afterwards is a ring.
    for start in [*sorted(nodes), *links]:
        while links[start]:
            path = [start]
            while len(path) == 1 or (path[-1] not in nodes and links[path[-1]]):
                following = links[path[-1]].pop()
                links[following].remove(path[-1])
                path.append(following)
            paths.append(path)
    return [
        Branch(path[0], path[-1], np.array(np.divmod(path, width), float).T[:, ::-1])
        for path in paths
    ]


def _by_node(branches: list[Branch]) -> dict[int, list[Branch]]:
    meeting = defaultdict(list)
    for branch in branches:
        meeting[branch.start].append(branch)
        meeting[branch.end].append(branch)
    return meeting


def _without_spurs(branches: list[Branch], longest: float) -> list[Branch]:
    meeting = _by_node(branches)
    kept = []
    for branch in sorted(branches, key=lambda branch: len(branch.points)):
        fewer, more = sorted((meeting[branch.start], meeting[branch.end]), key=len)
        if len(fewer) == 1 and len(more) > 2 and len(branch.points) <= longest:
            more.remove(branch)
        else:
            kept.append(branch)
    return kept


def _joined(branches: list[Branch], pen: float) -> list[Branch]:
    """Carries on through each junction along the straightest way."""
    reach = round(2 * pen)

    def heading(branch: Branch) -> Stroke:
        step: Stroke = branch.points[min(reach, len(branch.points) - 1)] - branch.points[0]
        return step / (np.hypot(*step) or 1)

    for node in list(_by_node(branches)):
        while True:
            here = [each for each in branches if (each.start == node) != (each.end == node)]
            loops = [each for each in branches if each.start == node == each.end]
            ways = [
                (-heading(one.leaving(node)) @ heading(other.leaving(node)), one, other)
                for one, other in combinations(here if len(here) > 1 else here + loops, 2)
            ]
            if not ways:
                break
            straightness, one, other = max(ways, key=lambda way: way[0])
            if len(here) > 2 and straightness < SHARPEST_TURN:
                break
            first, second = one.leaving(node), other.leaving(node)
            points = np.concatenate([first.points[::-1], second.points[1:]])
            branches = [each for each in branches if each not in (one, other)]
            branches.append(Branch(first.end, second.end, points))
    return branches


def _finished(points: Stroke, pen: float) -> Stroke:
    if len(points) <= max(2, DOT * pen):
        return np.asarray(points.mean(axis=0, keepdims=True))
    smooth = np.asarray(cv2.GaussianBlur(np.ascontiguousarray(points), (1, 5), 1.3), float)
    return np.concatenate([points[:1], smooth[2:-2:2], points[-1:]])


def _bridged(strokes: list[Stroke], gap: float) -> list[Stroke]:
    """Joins ends that face each other across a gap. Two dots are never joined."""
    while True:
        bridges = [
            (width, one, other, first, second)
            for one, other in combinations(range(len(strokes)), 2)
            if len(strokes[one]) + len(strokes[other]) > 2
            for first in (strokes[one], strokes[one][::-1])
            for second in (strokes[other], strokes[other][::-1])
            if 0 < (width := float(np.hypot(*(second[0] - first[-1])))) <= gap
            and _points_at(first, second[0])
            and _points_at(second[::-1], first[-1])
        ]
        if not bridges:
            return strokes
        _, one, other, first, second = min(bridges, key=lambda bridge: bridge[0])
        strokes = [stroke for index, stroke in enumerate(strokes) if index not in (one, other)]
        strokes.append(np.concatenate([first, second]))


def _points_at(stroke: Stroke, target: Stroke) -> bool:
    heading = stroke[-1] - stroke[max(0, len(stroke) - 4)]
    onward = target - stroke[-1]
    return bool(heading @ onward >= 0.5 * np.hypot(*heading) * np.hypot(*onward))
