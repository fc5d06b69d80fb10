"""Reads labelled handwriting, in Mashq's format or as its authors publish it."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from mashq import InputError
from mashq_converter.datasets.folders import read_class_folders
from mashq_converter.datasets.image_set import ImageSet, letter_of
from mashq_converter.datasets.layout import Kind, find_sets, part_paths
from mashq_converter.datasets.npz import read_npz
from mashq_converter.datasets.numbered import read_csv_pair, read_numbered_files

__all__ = ["ImageSet", "letter_of", "load_set", "load_sets"]

READERS: dict[Kind, Callable[[Path], ImageSet]] = {
    "npz": read_npz,
    "csv": read_csv_pair,
    "numbered files": read_numbered_files,
    "class folders": read_class_folders,
}


def load_sets(paths: Sequence[Path]) -> list[ImageSet]:
    """Every set at or under the paths. Some paths may hold only a recipe's other material."""
    found = {path: find_sets(path) for path in paths}
    for path in (path for path in paths if not found[path]):
        if not any(found.values()):
            raise _nothing_found(path)
        print(f"There are no labelled images in {path}.", file=sys.stderr)
    return [READERS[kind](where) for sets in found.values() for where, kind in sets]


def load_set(path: Path) -> ImageSet:
    """The one set at `path`, or its test part where it is split."""
    parts = part_paths([path], "test")
    found = [str(where) for part in parts for where, _ in find_sets(part)]
    if len(found) > 1:
        raise InputError(f"{path} holds several sets. Name one: {', '.join(found)}")
    return load_sets(parts)[0]


def _nothing_found(path: Path) -> InputError:
    return InputError(
        f"There is no data set in {path}. Mashq reads .npz files, the unpacked Hijja, Dhad, AHCD "
        "and MADBase, and a folder of images for each class, named like ب, بـ, beh or ٣."
    )
