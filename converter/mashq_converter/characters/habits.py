"""Everyday shapes that nobody teaches, and that small scans blur. Model-drawn."""

import numpy as np

from mashq_converter.characters import marks
from mashq_converter.characters.labels import Target, exactly
from mashq_converter.characters.sketch import corners, rounded
from mashq_converter.distortion import Stroke, extent, warp
from mashq_converter.lettering.script import dots_of

_RINGS = [
    *("502205174877755323", "3063866828062360", "40130628688673402224"),
    *("30130628688673513234", "2016185887774120", "3004082868877530"),
]
_TWOS = ["102348 2343636260", "203338 335260", "1023445260 4448", "203348 3344647260"]
#: The letters that share a body, their form, how often it is drawn, and its sketches.
_HABITS = [
    ("ء", "isolated", 2, ["60301223644608", "60312243644618", "5021224474 544518"]),
    ("ء", "isolated", 1, ["402224357466 5628"]),
    # The schoolbook ٢ has a tooth, and is told from ٣ by having only one.
    ("٢", "isolated", 5, [*_TWOS, "202428 24536260", "3038 32536260"]),
    ("٢", "isolated", 1, ["701358", "7121 2128", "6050212338", "714012143678"]),
    ("٣", "isolated", 3, ["001328 13334140 4253737170", "102338 234240 426280"]),
    ("٥", "isolated", 3, _RINGS),
    ("ه", "isolated", 3, _RINGS),
    # The brow of ح often closes on its line, into a wedge.
    ("جحخ", "initial", 3, ["37345284865606", "3643628486563606", "3834527486 8606"]),
    ("جحخ", "medial", 2, ["8656433436 5606", "8666533324 6606"]),
    ("ك", "initial", 3, ["7030122354766808", "804022235577481808", "60301255663808"]),
    ("ك", "medial", 1, ["701256 875707", "80312356 885808"]),
    ("م", "final", 2, ["8240202132 32141828", "8131 31142418", "82523221304132141628"]),
    ("م", "initial", 2, ["45536284766645 452606", "555271837555 5508"]),
    ("عغ", "medial", 2, ["8656 5633536346 4606", "865653335606", "8646 465333 4606"]),
]
_WEIGHTS = np.array([weight for _, _, weight, _ in _HABITS])


def any_habit(rng: np.random.Generator) -> tuple[list[Stroke], Target]:
    letters, form, _, sketches = _HABITS[rng.choice(len(_HABITS), p=_WEIGHTS / _WEIGHTS.sum())]
    text = str(rng.choice(list(letters)))
    strokes = rounded(corners(rng.choice(sketches), rng), rng)
    count, side = dots_of(text)
    if count:
        spot = marks.free_spot(strokes, side == "below", 0.1, rng)
        strokes += marks.dots(count, spot, extent(strokes), rng)
    return warp(strokes, rng), exactly(text, form)
