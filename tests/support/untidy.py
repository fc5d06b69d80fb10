"""Simulated writing that is right, but has one fault that a teacher would see at once."""

import numpy as np

from mashq_converter.evaluation.writers import copied, on_board, taught
from mashq_converter.synthesis.strokes import centre, extent, respace, rotation, smooth


def untidy_copy(text, fault, rng):
    """None where the item cannot have that fault, as alef cannot have an open loop."""
    lines = FAULTS[fault](copied(taught(text), rng), rng)
    return lines and on_board(text, lines, rng)


def _bodies(lines):
    return [line.points for line in lines if not line.adds]


def _size(lines):
    """A letter's longer side, or about a word's height."""
    width, height = np.ptp(np.concatenate(_bodies(lines)), axis=0)
    return min(max(width, height), max(1.6 * height, 110))


def _either_way(rng, least, most):
    return rng.choice([-1, 1]) * rng.uniform(least, most)


def _transformed(lines, matrix):
    middle = np.array([centre(_bodies(lines))[0], 0])
    return [line.moved((line.points - middle) @ matrix + middle) for line in lines]


def _longest(lines):
    return max((line for line in lines if not line.adds), key=lambda line: len(line.points))


def _instead(lines, old, new):
    return [each for line in lines for each in (new if line is old else [line])]


def shaky(lines, rng):
    size = _size(lines)
    height, length = rng.uniform(0.022, 0.04) * size, rng.uniform(0.14, 0.3) * size

    def shake(line):
        steps = np.gradient(line.points, axis=0)
        lengths = np.hypot(*steps.T) + 1e-9
        phase = np.cumsum(lengths * rng.uniform(0.6, 1.4, len(lengths))) * 2 * np.pi / length
        aside = steps[:, ::-1] * (1, -1) / lengths[:, None]
        return line.moved(line.points + aside * height * np.sin(phase)[:, None])

    return [line if line.adds else shake(line) for line in lines]


def slant(lines, rng):
    # A ring looks the same at any tilt.
    if set(_longest(lines).part) == {"loop"}:
        return None
    is_word = max(line.glyph.max() for line in lines) > 0
    if is_word or rng.random() < 0.5:
        return _transformed(lines, np.array([[1, 0], [_either_way(rng, 0.4, 0.55), 1]]))
    return _transformed(lines, rotation(np.radians(_either_way(rng, 19, 27))))


def proportion(lines, rng):
    width, height = np.ptp(np.concatenate(_bodies(lines)), axis=0)
    if width < 0.3 * height:
        return None
    stretch = np.exp(_either_way(rng, 0.52, 0.68) / 2)
    return _transformed(lines, np.diag([stretch, 1 / stretch]))


def overdrawn(lines, rng):
    line = _longest(lines)
    again = line[-round(rng.uniform(0.6, 1) * len(line.points)) :]
    beside = rotation(rng.uniform(0, 7))[0] * 0.025 * _size(lines)
    return _instead(lines, line, [line, again.moved(again.points + beside)])


def broken(lines, rng):
    line = _longest(lines)
    gap = max(2, round(rng.uniform(0.06, 0.09) * _size(lines) / 2.5))
    cuts = (np.array([0.33, 0.67]) + rng.uniform(-0.08, 0.08, 2)) * len(line.points)
    first, second = cuts.astype(int)
    return _instead(lines, line, [line[:first], line[first + gap : second], line[second + gap :]])


def open_loop(lines, rng):
    """Of the letters that begin with their loop."""
    line = lines[0]
    if line.part[0] != "loop":
        return None
    count = (line.stretch == line.stretch[0]).sum()
    return [line[round(rng.uniform(0.2, 0.3) * count) :], *lines[1:]]


def dots_far(lines, rng):
    dots = [line for line in lines if line.adds == "dot"]
    own = [line for line in dots if line.glyph[0] == dots[0].glyph[0]]
    if not own:
        return None
    height = np.concatenate(_bodies(lines))[:, 1]
    y = own[0].points[0, 1]
    away = rng.uniform(38, 55)
    shift = (0, -away if y < 0 else away + max(0, height.max() + 15 - y) * (len(own) == 1))
    return [
        line.moved(line.points + shift) if any(line is dot for dot in own) else line
        for line in lines
    ]


def off_line(lines, rng):
    shift = (0, _either_way(rng, 28, 45))
    return [line.moved(line.points + shift) for line in lines]


def size(lines, rng):
    return _transformed(
        lines, np.eye(2) * rng.choice([rng.uniform(0.38, 0.5), rng.uniform(1.7, 1.9)])
    )


FAULTS = {
    "shaky": shaky,
    "slant": slant,
    "proportion": proportion,
    "overdrawn": overdrawn,
    "broken": broken,
    "open-loop": open_loop,
    "dots-far": dots_far,
    "off-line": off_line,
    "size": size,
}


def by_coarse_mouse(ink):
    """On a grid of four pixels."""
    strokes = [(np.array(stroke)[:, :2] / 4).round() * 4 for stroke in ink["strokes"]]
    return {**ink, "strokes": [stroke.tolist() for stroke in strokes]}


def on_slow_device(ink):
    """With one point in four."""
    return {**ink, "strokes": [[*stroke[:-1:4], stroke[-1]] for stroke in ink["strokes"]]}


def in_the_air(ink, real):
    """With the tremor of `real`, a stroke that was written in the air, and off the line."""
    path = np.array(real, float)[:, :2]
    even = respace(path, extent([path]) / 80)
    tremor = (even - smooth(even, 4))[8:-8] / extent([path])
    strokes = [np.array(stroke)[:, :2] for stroke in ink["strokes"]]
    size = min(extent(strokes), 200)
    spaced = [respace(stroke, size / 80) for stroke in strokes]
    shaken = [1.7 * (stroke + size * np.resize(tremor, stroke.shape)) for stroke in spaced]
    return {**ink, "strokes": [stroke.tolist() for stroke in shaken], "input": "air"}
