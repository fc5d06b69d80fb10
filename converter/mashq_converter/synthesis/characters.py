"""Makes the character model's ink: whole bodies from every source, with fresh dots and signs."""

import numpy as np

from mashq_converter.synthesis import hands
from mashq_converter.synthesis.bodies import BodySources, longer_joins
from mashq_converter.synthesis.marks import DotHabits, marks_for
from mashq_converter.synthesis.not_writing import not_a_character
from mashq_converter.synthesis.parts import at_usual_size
from mashq_converter.synthesis.script import Glyph, all_glyphs, flaws_of
from mashq_converter.synthesis.strokes import Stroke
from mashq_converter.synthesis.targets import NOT_WRITING, Target, exactly

Sample = tuple[list[Stroke], Target]

_ISOLATED_WEIGHT = 4
_NOT_WRITING, _MIRRORED = 0.075, 0.02
# Flipped, these are too like another character, as د is like ٢.
_TWO_WAY = {"dal", "reh", "lam", "two", "six"}


def character_samples(sources: BodySources, count: int, rng: np.random.Generator) -> list[Sample]:
    weights = np.array([_ISOLATED_WEIGHT if form == "isolated" else 1 for _, form in all_glyphs()])
    chosen = rng.choice(len(weights), count, p=weights / weights.sum())
    return [_sample(all_glyphs()[index], sources, rng) for index in chosen]


def _sample(glyph: Glyph, sources: BodySources, rng: np.random.Generator) -> Sample:
    kind = rng.random()
    if kind < _NOT_WRITING:
        return hands.any_hand(at_usual_size(not_a_character(rng)), rng), NOT_WRITING
    if glyph.body == "zero":
        blot = rng.normal(0, 1, (rng.integers(25, 60), 2))
        return [blot if rng.random() < 0.6 else blot[:1]], exactly(*glyph)
    whole, is_scan = sources.any_body(glyph, rng)
    # Marks are of one size, so a smaller body gives larger ones.
    scale = rng.uniform(0.65, 1.5)
    body = [stroke * scale for stroke in at_usual_size(whole.strokes)]
    marks = marks_for(glyph, body, np.concatenate(body), DotHabits.random(rng, tidy=True), rng)
    joins = [] if is_scan else list(longer_joins(glyph, body, body, rng))
    ink = hands.any_hand([*body, *joins, *marks], rng, is_scan)
    one_way = (
        glyph.form == "isolated" and "mirrored" in flaws_of(glyph) and glyph.body not in _TWO_WAY
    )
    if kind > 1 - _MIRRORED and one_way:
        return [stroke * (-1, 1) for stroke in ink], NOT_WRITING
    return ink, exactly(*glyph)
