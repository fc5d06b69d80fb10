"""Renders samples once, keeps them on disk, and deals them out in batches of one width."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import cycle
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from mashq_converter.lettering.script import glyphs
from mashq_converter.words.network import SPEC
from mashq_converter.words.pictures import Picture, draw
from mashq_converter.words.synthesis import Sample

BATCH = 48
LONGEST_LABEL = 12
# TensorFlow compiles its kernels anew for each shape, and keeps only so many.
_WIDTHS = (40, 56, 72, 88, 104, 128, 176)

Example = tuple[Picture, NDArray[np.int16]]


def save_shard(path: Path, samples: Sequence[Sample]) -> None:
    numbers = {glyph: number for number, glyph in enumerate(glyphs(), 1)}
    samples = [sample for sample in samples if len(sample[0]) <= LONGEST_LABEL]
    targets = np.zeros((len(samples), LONGEST_LABEL), np.int16)
    for target, (word, _) in zip(targets, samples, strict=True):
        # Time runs from left to right, against the writing.
        spelt = [numbers[glyph] for glyph in reversed(word)] or [len(numbers) + 1]
        target[: len(spelt)] = spelt
    pictures = draw([ink for _, ink in samples], SPEC)
    widths = [picture.shape[1] for picture in pictures]
    partial = path.with_suffix(".partial.npz")
    np.savez(partial, pixels=np.concatenate(pictures, axis=1), widths=widths, targets=targets)
    partial.replace(path)


def load_shard(path: Path) -> list[Example]:
    with np.load(path) as shard:
        pictures = np.split(shard["pixels"], np.cumsum(shard["widths"])[:-1], axis=1)
        return list(zip(pictures, shard["targets"], strict=True))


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
        yield _jostled(pictures, width, rng) / np.float32(255), np.stack(targets)


def _jostled(pictures: Sequence[Picture], width: int, rng: np.random.Generator) -> Any:
    """A little different each time that they are shown, at a fraction of the cost of new ones."""
    height = pictures[0].shape[0]
    moves = rng.normal(0, [[0.025, 0.07, 1.1], [1 / width, 0.045, 0.7]], (len(pictures), 2, 3))
    moves[::4] = 0
    moves += np.eye(2, 3)
    moved = []
    for picture, move in zip(pictures, moves, strict=True):
        move[:, 2] += (width / 2, height / 2) - move[:, :2] @ (picture.shape[1] / 2, height / 2)
        moved.append(cv2.warpAffine(picture, move, (width, height)))
    return np.stack(moved)
