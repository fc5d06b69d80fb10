"""Ink made from the SDK's reference strokes, for tests that must run without the data sets."""

from functools import cache

from mashq import shared_engine

SCRIBBLE = {"strokes": [[[x * 3, (x % 2) * 100] for x in range(40)]]}


def reference_strokes(text, *roles):
    """The strokes that demonstrate an item; only those with these roles, if any are named."""
    return [each["points"] for each in _reference(text) if not roles or each["role"] in roles]


@cache
def _reference(text):
    engine = shared_engine()
    return engine.call("referenceFor", engine.call("parseItem", text))["strokes"]


def reference_ink(text):
    return {"strokes": reference_strokes(text)}


def moved(strokes, x=0, y=0, scale=1):
    return [[[px * scale + x, py * scale + y] for px, py, *_ in stroke] for stroke in strokes]
