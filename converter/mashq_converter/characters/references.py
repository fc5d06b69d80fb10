"""Writes the SDK's reference strokes loosely: the only source for signs that no set has."""

from functools import cache
from typing import Any

import numpy as np

from mashq import shared_engine
from mashq_converter.characters import marks
from mashq_converter.characters.labels import Target, exactly, glyphs
from mashq_converter.distortion import Stroke, centre, extent, respace, warp

Parts = dict[str, list[Stroke]]


@cache
def _variants(text: str, form: str) -> list[Parts]:
    def parts(strokes: list[dict[str, Any]]) -> Parts:
        return {
            role: [
                respace(np.array(stroke["points"], float), 3)
                for stroke in strokes
                if stroke["role"] == role
            ]
            for role in ("body", "mark", "dot")
        }

    references = shared_engine().call("referencesOf", {"text": text, "form": form})
    # The Ruqʿah ٣ is the very shape of the schoolbook ٢, which is the one that we teach.
    return [parts(reference["strokes"]) for reference in references[: 1 if text == "٣" else None]]


def _any_variant(text: str, form: str, rng: np.random.Generator) -> Parts:
    variants = _variants(text, form)
    return variants[rng.integers(len(variants))]


def any_reference(rng: np.random.Generator) -> tuple[list[Stroke], Target]:
    glyph = glyphs()[rng.integers(len(glyphs()) - 1)]
    form = "isolated" if rng.random() < 0.15 else glyph["form"]
    return _reference_ink(glyph["text"], form, rng), exactly(glyph["text"], form)


def _reference_ink(text: str, form: str, rng: np.random.Generator) -> list[Stroke]:
    if text == "٠":
        return [
            rng.normal(0, 1, (rng.integers(25, 60), 2)) if rng.random() < 0.6 else np.zeros((1, 2))
        ]
    parts = _any_variant(text, form, rng)
    size = extent(parts["body"])
    strokes = [stroke + rng.normal(0, 0.012 * size, 2) for stroke in parts["body"]]
    if parts["mark"]:
        middle = centre(parts["mark"])
        spot = middle + rng.normal(0, 0.03 * size, 2)
        scale = rng.uniform(0.8, 1.5)
        strokes += [(stroke - middle) * scale + spot for stroke in warp(parts["mark"], rng, 1.5)]
    if parts["dot"]:
        spot = centre(parts["dot"])
        spot = spot + (spot - centre(parts["body"])) * (0, rng.uniform(0, 0.3))
        strokes += marks.dots(len(parts["dot"]), spot + rng.normal(0, 0.04 * size, 2), size, rng)
    return warp(strokes, rng)


def reference_mark(
    carrier: str, spot: Stroke, size: float, rng: np.random.Generator
) -> list[Stroke]:
    """The hamza or madda of `carrier`, to put on a real body of this size."""
    mark = warp(_any_variant(carrier, "isolated", rng)["mark"], rng, 1.5)
    scale = rng.uniform(0.22, 0.45) * size / extent(mark)
    return [(stroke - centre(mark)) * scale + spot for stroke in mark]
