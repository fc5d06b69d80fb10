"""Draws ink with the SDK's rasterisers, and scores words with its arithmetic."""

from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import NDArray

from mashq import shared_engine
from mashq_converter.models import Model
from mashq_converter.synthesis.strokes import Stroke, on_grid

Picture = NDArray[np.uint8]

_DRAWN_AT_ONCE = 250


def draw(task: str, inks: Sequence[Sequence[Stroke]], spec: Mapping[str, object]) -> list[Picture]:
    """As the task's model sees them, each [height, width, channels]."""
    pictures = []
    for start in range(0, len(inks), _DRAWN_AT_ONCE):
        # A blank scan has no strokes, and is drawn as one dot.
        chunk = [on_grid(ink or [np.zeros((1, 2))]) for ink in inks[start : start + _DRAWN_AT_ONCE]]
        pixels, shapes = shared_engine().draw(task, chunk, spec)
        parts = np.split(np.frombuffer(pixels, np.uint8), np.cumsum(np.prod(shapes, axis=1))[:-1])
        pictures += [part.reshape(shape) for part, shape in zip(parts, shapes, strict=True)]
    return pictures


def word_scores(
    model: Model, inks: Sequence[Sequence[Stroke]], words: Sequence[str]
) -> NDArray[np.float64]:
    """The log-likelihood of each word (columns) for each ink (rows). Scans are traced first."""
    scores = []
    for picture in draw("words", inks, model.spec):
        outputs = (
            model.predict(np.float32(1 / 255) * picture[None].astype(np.float32)).ravel().tolist()
        )
        scores.append(shared_engine().call("scoreWords", outputs, model.labels, words))
    return np.array(scores)
