"""Reads labelled handwriting from wherever it is kept."""

from collections.abc import Iterable
from pathlib import Path

from mashq_converter.datasets.image_set import ImageSet, letter_of
from mashq_converter.datasets.npz import read_npz

__all__ = ["ImageSet", "letter_of", "load_set", "load_sets"]


def load_set(path: Path) -> ImageSet:
    return read_npz(path)


def load_sets(paths: Iterable[Path]) -> list[ImageSet]:
    files = [f for p in paths for f in (sorted(p.glob("*.npz")) if p.is_dir() else [p])]
    return [load_set(file) for file in files]
