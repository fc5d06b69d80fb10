"""Draws words with the SDK's rasteriser, and scores them with its arithmetic."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from mashq import shared_engine
from mashq_converter.distortion import Stroke, extent
from mashq_converter.models import Model

Picture = NDArray[np.uint8]

_DRAWN_AT_ONCE = 250
# Ink crosses to the engine several times faster as whole numbers, on a grid this fine.
_GRID = 4000


def draw(inks: Sequence[Sequence[Stroke]], spec: Mapping[str, object]) -> list[Picture]:
    pictures = []
    for start in range(0, len(inks), _DRAWN_AT_ONCE):
        chunk = [_on_grid(ink) for ink in inks[start : start + _DRAWN_AT_ONCE]]
        pixels, shapes = shared_engine().draw("rasterizeWord", chunk, spec)
        parts = np.split(np.frombuffer(pixels, np.uint8), np.cumsum(np.prod(shapes, axis=1))[:-1])
        pictures += [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]
    return pictures


def word_scores(
    model: Model, inks: Sequence[Sequence[Stroke]], words: Sequence[str]
) -> NDArray[np.float64]:
    """The log-likelihood of each word (columns) for each ink (rows). Scans are traced first."""
    scores = []
    for picture in draw(inks, model.spec):
        outputs = (
            model.predict(np.float32(1 / 255) * picture[None].astype(np.float32)).ravel().tolist()
        )
        scores.append(shared_engine().call("scoreWords", outputs, model.labels, words))
    return np.array(scores)


def _on_grid(ink: Sequence[Stroke]) -> list[object]:
    # A blank scan has no strokes, and is drawn as one dot.
    ink = ink or [np.zeros((1, 2))]
    scale = _GRID / (extent(ink) or 1)
    return [(stroke * scale).astype(int).tolist() for stroke in ink]
