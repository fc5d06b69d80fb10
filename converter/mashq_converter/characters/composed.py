"""Writes one letter from the bodies that words are composed of, with its joining strokes."""

import numpy as np

from mashq_converter.characters import marks
from mashq_converter.characters.labels import Target, exactly
from mashq_converter.distortion import Stroke, centre, extent, respace
from mashq_converter.lettering import everyday
from mashq_converter.lettering.composing import through_thick_pen, varied
from mashq_converter.lettering.marks import DotHabits, marks_for
from mashq_converter.lettering.pieces import Bank, Body
from mashq_converter.lettering.script import Glyph, dots_of, glyphs

_BANK_SHARE = 0.35
# Written alone, these would be taken for a tatweel or for a stray mark.
_FLATTEST = 0.14


def any_composed(bank: Bank, rng: np.random.Generator) -> tuple[list[Stroke], Target]:
    glyph = glyphs()[rng.integers(len(glyphs()))]
    body = _body(glyph, bank, rng)
    while np.ptp(np.concatenate(body)[:, 1]) < _FLATTEST * extent(body):
        body = _body(glyph, bank, rng)
    added = marks_for(glyph, body, np.concatenate(body), DotHabits.random(rng, tidy=True), rng)
    count, _ = dots_of(glyph.text)
    joined = _with_joining_strokes(glyph, body, rng)
    if count and rng.random() < 0.6:
        added = marks.dots(count, centre(added), extent(joined), rng)
    ink = joined + added
    return (rng.random() < 0.15 and through_thick_pen(ink, rng)) or ink, exactly(*glyph)


def _body(glyph: Glyph, bank: Bank, rng: np.random.Generator) -> Body:
    if glyph.shape in bank and rng.random() < _BANK_SHARE:
        body = bank[glyph.shape][rng.integers(len(bank[glyph.shape]))]
    else:
        body = everyday.draw(glyph.shape, rng, rng.uniform(1, 3), rng.random() ** 3)
    return varied(body, rng, rng.uniform(0.04, 0.13), rng.normal(0.03, 0.06), rng.uniform(0.8, 1.1))


def _with_joining_strokes(glyph: Glyph, body: Body, rng: np.random.Generator) -> Body:
    """With no neighbour to stop at, people draw the joins long, and often end with a flick."""
    line = body[0]
    if glyph.joins_previous:
        reach = rng.uniform(0, 45)
        line = np.vstack([line[0] + (reach, rng.normal(0, 0.1 * reach)), line])
    if glyph.joins_next:
        reach = rng.uniform(0, 50)
        line = np.vstack([line, line[-1] + (-reach, rng.normal(0, 0.1 * reach))])
        if rng.random() < 0.15:
            line = np.vstack([line, line[-1] - (rng.uniform(3, 9), rng.uniform(2, 10))])
    return [respace(stroke, 4) for stroke in (line, *body[1:])]
