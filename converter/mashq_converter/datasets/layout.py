"""Finds the sets under a path, and which of them are for training, validation and testing."""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from mashq import InputError
from mashq_converter.datasets.class_names import parse_class

NUMBERED_FILE = re.compile(r"id_(?P<id>\d+)_label_(?P<label>\d+)\b.*\.(png|bmp|jpe?g)", re.I)
CSV_IMAGES = re.compile(r".*images.*\.csv", re.I)
PART = re.compile(r"(?:csv)?(train|val|test)(ing|id|idation)?([^a-z].*|images.*)?", re.I)

Kind = Literal["npz", "csv", "numbered files", "class folders"]


def children(folder: Path) -> list[Path]:
    """Without what operating systems and archivers leave behind."""
    return sorted(each for each in folder.iterdir() if not each.name.startswith((".", "__")))


def kind_of(path: Path) -> Kind | None:
    if path.is_file():
        if path.suffix.lower() == ".npz":
            return "npz"
        return "csv" if CSV_IMAGES.fullmatch(path.name) else None
    inside = children(path) if path.is_dir() else []
    if any(NUMBERED_FILE.fullmatch(child.name) for child in inside):
        return "numbered files"
    return "class folders" if any(map(_is_class_folder, inside)) else None


def find_sets(path: Path) -> list[tuple[Path, Kind]]:
    if kind := kind_of(path):
        return [(path, kind)]
    inside = children(path) if path.is_dir() else []
    return [found for child in inside for found in find_sets(child)]


def part_paths(paths: Iterable[Path], part: Literal["train", "val", "test"]) -> tuple[Path, ...]:
    """What has no parts, or only one, is used whole for training or testing."""
    chosen = []
    for path in paths:
        parts = _parts(path) or [(None, path)]
        names = {name for name, _ in parts if name}
        wanted = {part} if part == "val" else {part, None, *(names if len(names) == 1 else ())}
        found = [where for name, where in parts if name in wanted]
        if not found and part != "val":
            raise InputError(f"{path} has no {part} part. Name the folder or file to use.")
        # A lone validation part cannot be both learned and held out.
        chosen += [] if part == "val" and len(names) == 1 else found
    return tuple(chosen)


def _parts(path: Path) -> list[tuple[str | None, Path]]:
    if kind_of(path):
        return [(None, path)]
    parts: list[tuple[str | None, Path]] = []
    for child in children(path) if path.is_dir() else []:
        named = PART.fullmatch(child.name)
        parts += [(named[1].lower(), child)] if named and find_sets(child) else _parts(child)
    return parts if not parts or any(name for name, _ in parts) else [(None, path)]


def _is_class_folder(path: Path) -> bool:
    if not path.is_dir():
        return False
    try:
        parse_class(path.name)
    except InputError:
        return False
    return True
