"""Synthesised samples are rendered once, kept on disk, and shown a few times each."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from mashq_converter.datasets.framing import Floats
from mashq_converter.models.pictures import Picture
from mashq_converter.training.job import Job

#: A picture, and the numbers of its labels.
Example = tuple[Picture, NDArray[np.int16]]


def recent_examples(
    job: Job, epoch: int, shards: int, make: Callable[[np.random.Generator], list[Example]]
) -> list[Example]:
    """Each epoch makes one shard of new examples. This gives the newest few."""
    folder = job.checkpoints("samples")
    folder.mkdir(parents=True, exist_ok=True)
    examples: list[Example] = []
    for number in range(max(0, epoch + 1 - shards), epoch + 1):
        path = folder / f"{number}.npz"
        if not path.exists():
            pictures, targets = zip(
                *make(np.random.default_rng([job.seed, number, 1])), strict=True
            )
            widths = [picture.shape[1] for picture in pictures]
            partial = path.with_suffix(".partial.npz")
            np.savez(partial, pixels=np.concatenate(pictures, 1), widths=widths, targets=targets)
            partial.replace(path)
        with np.load(path) as shard:
            split = np.split(shard["pixels"], np.cumsum(shard["widths"])[:-1], axis=1)
            examples += zip(split, shard["targets"], strict=True)
    return examples


def jostled(pictures: Sequence[Picture], width: int, rng: np.random.Generator) -> Floats:
    """A little different each time that they are shown, at a fraction of the cost of new ones."""
    height, _, channels = pictures[0].shape
    moves = rng.normal(0, [[0.025, 0.07, 1.1], [1 / width, 0.045, 0.7]], (len(pictures), 2, 3))
    moves[::4] = 0
    moves += np.eye(2, 3)
    moved = []
    for picture, move in zip(pictures, moves, strict=True):
        move[:, 2] += (width / 2, height / 2) - move[:, :2] @ (picture.shape[1] / 2, height / 2)
        moved.append(cv2.warpAffine(picture, move, (width, height)))
    return np.divide(moved, 255, dtype=np.float32).reshape(-1, height, width, channels)
