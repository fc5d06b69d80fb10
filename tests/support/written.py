"""Simulated handwriting: the reference strokes, which the shipped model should read as right."""

from functools import cache

from mashq import shared_engine

SCRIBBLE = {"strokes": [[[x * 3, (x % 2) * 100] for x in range(40)]]}


@cache
def written(text):
    core = shared_engine()
    reference = core.call("referenceFor", core.call("parseItem", text))
    return {"strokes": [stroke["points"] for stroke in reference["strokes"]]}
