"""Inputs to try a model on, drawn as the SDK will draw ink for it."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from mashq import shared_engine
from mashq_converter.datasets.framing import Floats

WORDS = ("من", "بيت", "شجرة", "مدرسة", "المستضعفين", "٢٠٤")


def sample_batches(task: str, spec: Mapping[str, Any]) -> list[Floats]:
    """The letters and digits as they are taught, in one batch; or a batch for each word."""
    engine = shared_engine()
    characters = engine.call("LETTERS") + engine.call("DIGITS")
    groups = [[word] for word in WORDS] if task == "words" else [characters]
    batches: list[Floats] = []
    for texts in groups:
        pixels, shapes = engine.draw(task, [taught_strokes(text) for text in texts], spec)
        batch = np.frombuffer(pixels, np.uint8).reshape(len(texts), *shapes[0])
        batches.append(np.divide(batch, 255, dtype=np.float32))
    return batches


def taught_strokes(text: str) -> list[Any]:
    engine = shared_engine()
    reference = engine.call("referenceFor", engine.call("parseItem", text))
    return [stroke["points"] for stroke in reference["strokes"]]
