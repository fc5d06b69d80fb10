"""The taught letter shapes as scans, for tests that need no real data."""

import numpy as np

from mashq import shared_engine
from mashq_converter.models.samples import taught_strokes

SPEC = {"height": 32, "width": 32, "channels": 1, "margin": 7, "penWidth": 1.8}


def drawn(items, spec=SPEC):
    """uint8 [N, H, W], bright on black."""
    pixels, shapes = shared_engine().draw("characters", list(map(taught_strokes, items)), spec)
    return np.frombuffer(pixels, np.uint8).reshape(len(items), *shapes[0])[..., 0]
