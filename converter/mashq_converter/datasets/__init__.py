"""Reads labelled handwriting, in Mashq's format or as its authors publish it."""

from collections.abc import Callable, Iterable
from pathlib import Path

from mashq import InputError
from mashq_converter.datasets.folders import read_class_folders
from mashq_converter.datasets.image_set import ImageSet, letter_of
from mashq_converter.datasets.layout import Kind, find_sets, nothing_found, part_paths
from mashq_converter.datasets.npz import read_npz
from mashq_converter.datasets.numbered import read_csv_pair, read_numbered_files

__all__ = ["ImageSet", "letter_of", "load_set", "load_sets"]

READERS: dict[Kind, Callable[[Path], ImageSet]] = {
    "npz": read_npz,
    "csv": read_csv_pair,
    "numbered files": read_numbered_files,
    "class folders": read_class_folders,
}


def load_sets(paths: Iterable[Path]) -> list[ImageSet]:
    """Every set at or under the paths."""
    sets = []
    for path in paths:
        if not (found := find_sets(path)):
            raise nothing_found(path)
        sets += [READERS[kind](where) for where, kind in found]
    return sets


def load_set(path: Path) -> ImageSet:
    """The one set at `path`, or its test part where it is split."""
    found = [where for part in part_paths([path], "test") for where, _ in find_sets(part)]
    if len(found) > 1:
        raise InputError(f"{path} holds several sets. Name one: {', '.join(map(str, found))}")
    return load_sets(found)[0]
