"""Makes the shape model's samples: bodies with no dots, whole or spoilt."""

import numpy as np

from mashq_converter.synthesis.bodies import BodySources, judged_shapes, longer_joins
from mashq_converter.synthesis.damage import WEIGHTS, damaged
from mashq_converter.synthesis.hands import any_hand
from mashq_converter.synthesis.not_writing import not_a_character
from mashq_converter.synthesis.parts import at_usual_size
from mashq_converter.synthesis.script import Glyph, flaws_of
from mashq_converter.synthesis.strokes import Stroke

#: A label of the shape model, and its ink.
Sample = tuple[str, list[Stroke]]

_ISOLATED_WEIGHT = 2.5
_NOT_WRITING, _SPOILT, _MIRRORED = 0.06, 0.42, 0.07


def shape_labels() -> list[str]:
    """The network's outputs. The last is "not writing"."""
    return [
        *(
            f"{shape} {flaw}".strip()
            for shape, glyph in judged_shapes().items()
            for flaw in ("", *flaws_of(glyph))
        ),
        "",
    ]


def shape_samples(sources: BodySources, count: int, rng: np.random.Generator) -> list[Sample]:
    glyphs = list(judged_shapes().values())
    weights = np.array([_ISOLATED_WEIGHT if form == "isolated" else 1 for _, form in glyphs])
    weights *= [WEIGHTS.get(glyph.body, 1) for glyph in glyphs]
    chosen = rng.choice(len(glyphs), count, p=weights / weights.sum())
    return [_sample(glyphs[index], sources, rng) for index in chosen]


def _sample(glyph: Glyph, sources: BodySources, rng: np.random.Generator) -> Sample:
    kind = rng.random()
    if kind < _NOT_WRITING:
        return "", any_hand(at_usual_size(not_a_character(rng)), rng)
    body, is_scan = sources.any_body(glyph, rng)
    flaw, strokes = "", body.strokes
    if kind < _NOT_WRITING + _SPOILT:
        flaw, strokes = damaged(glyph, body, rng) or damaged(glyph, body, rng) or (flaw, strokes)
    if not is_scan:
        strokes = [*strokes, *longer_joins(glyph, body.strokes, strokes, rng)]
    if kind > 1 - _MIRRORED and "mirrored" in flaws_of(glyph):
        flaw, strokes = "mirrored", [stroke * (-1, 1) for stroke in strokes]
    return f"{glyph.shape} {flaw}".strip(), any_hand(at_usual_size(strokes), rng, is_scan)
