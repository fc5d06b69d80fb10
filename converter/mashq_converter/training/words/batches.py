"""Renders samples, and deals them out in batches of one width."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import cycle
from typing import Any

import numpy as np

from mashq_converter.models.pictures import draw
from mashq_converter.synthesis.words import Sample, word_labels
from mashq_converter.training.shards import Example, jostled
from mashq_converter.training.words.network import SPEC

BATCH = 48
LONGEST_LABEL = 12
# TensorFlow compiles its kernels anew for each shape, and keeps only so many.
_WIDTHS = (40, 56, 72, 88, 104, 128, 176)


def rendered(samples: Sequence[Sample]) -> list[Example]:
    samples = [sample for sample in samples if len(sample[0]) <= LONGEST_LABEL]
    targets = np.zeros((len(samples), LONGEST_LABEL), np.int16)
    for target, (labels, _) in zip(targets, samples, strict=True):
        # Time runs from left to right, against the writing.
        spelt = [word_labels().index(label) + 1 for label in reversed(labels or [""])]
        target[: len(spelt)] = spelt
    return list(zip(draw("words", [ink for _, ink in samples], SPEC), targets, strict=True))


def batches(examples: Sequence[Example], steps: int, rng: np.random.Generator) -> Iterator[Any]:
    by_width: dict[int, list[Example]] = {}
    for example in examples:
        if (step := bisect_left(_WIDTHS, example[0].shape[1])) < len(_WIDTHS):
            by_width.setdefault(_WIDTHS[step], []).append(example)
    decks = {width: cycle(rng.permutation(len(same))) for width, same in by_width.items()}
    widths = rng.choice([width for width, same in by_width.items() for _ in same], steps)
    # Keras fixes every dimension in which its first two batches agree.
    widths[:2] = min(by_width), max(by_width)
    for width in widths.tolist():
        size = BATCH if width < _WIDTHS[-1] else BATCH // 2
        pictures, targets = zip(
            *(by_width[width][next(decks[width])] for _ in range(size)), strict=True
        )
        yield jostled(pictures, width, rng), np.stack(targets)
