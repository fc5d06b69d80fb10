"""Ink made from the SDK's reference strokes, for tests that must run without the data sets."""

from mashq import shared_engine


def reference_strokes(text, *roles):
    """The strokes that demonstrate an item; only those with these roles, if any are named."""
    engine = shared_engine()
    reference = engine.call("referenceFor", engine.call("parseItem", text))
    return [each["points"] for each in reference["strokes"] if not roles or each["role"] in roles]


def reference_ink(text):
    return {"strokes": reference_strokes(text)}


def moved(strokes, x=0, y=0, scale=1):
    return [[[px * scale + x, py * scale + y] for px, py, *_ in stroke] for stroke in strokes]
