"""AHCD and MADBase as published: classes are numbers, in file names or in a CSV of their own."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mashq import InputError, shared_engine
from mashq_converter.datasets.class_names import ClassName
from mashq_converter.datasets.folders import labelled_set
from mashq_converter.datasets.framing import Images
from mashq_converter.datasets.image_set import ImageSet
from mashq_converter.datasets.layout import NUMBERED_FILE, children
from mashq_converter.datasets.pictures import bright_on_black, read_picture

AHCD_SIDE = 32
MADBASE_SIDE = 28


def read_numbered_files(folder: Path) -> ImageSet:
    matches = [match for file in children(folder) if (match := NUMBERED_FILE.fullmatch(file.name))]
    matches.sort(key=lambda match: int(match["id"]))
    images = [read_picture(folder / match[0]) for match in matches]
    return _numbered_set(folder, images, [int(match["label"]) for match in matches])


def read_csv_pair(path: Path) -> ImageSet:
    """`csvTestImages 3360x1024.csv` has its classes in `csvTestLabel 3360x1.csv`."""
    start = re.split("images", path.name.lower())[0] + "label"
    labels = [file for file in children(path.parent) if file.name.lower().startswith(start)]
    if len(labels) != 1:
        raise InputError(f"{path} needs one file of labels beside it, named {start}….csv.")
    pixels, numbers = _read_numbers(path), _read_numbers(labels[0])
    side = round(pixels.shape[1] ** 0.5)
    if side**2 != pixels.shape[1] or side not in (AHCD_SIDE, MADBASE_SIDE):
        raise InputError(f"{path} has {pixels.shape[1]} pixels a row, not 1024 or 784.")
    if numbers.shape != (len(pixels), 1):
        raise InputError(f"{labels[0]} must have {len(pixels)} rows of one number, one an image.")
    # The rows were saved from MATLAB, column by column.
    images = bright_on_black(pixels.reshape(-1, side, side).transpose(0, 2, 1))
    return _numbered_set(path, list(images), numbers[:, 0].tolist())


def _read_numbers(path: Path) -> NDArray[Any]:
    try:
        text = path.read_text(encoding="utf-8-sig").replace(";", ",").replace("\t", ",")
        rows = [row for line in text.splitlines() if (row := line.rstrip(", "))]
        if not rows:
            raise ValueError("it is empty")
        table = np.loadtxt(rows, np.float32, delimiter=",", comments=None, quotechar='"', ndmin=2)
        if len(wrong := np.argwhere(table != table.round().clip(0, 255))):
            raise ValueError(f"row {wrong[0, 0] + 1} has {table[tuple(wrong[0])]:g}")
        return table.astype(np.uint8)
    except ValueError as error:
        raise InputError(f"{path} must hold only whole numbers from 0 to 255: {error}") from None


def _numbered_set(source: Path, images: Sequence[Images], numbers: Sequence[int]) -> ImageSet:
    """AHCD counts the letters from 1; MADBase's numbers are the digits."""
    are_letters = max(numbers) > 9 or (min(numbers) > 0 and len(images[0]) == AHCD_SIDE)
    texts = shared_engine().call("LETTERS" if are_letters else "DIGITS")
    classes = dict(enumerate(texts, 1 if are_letters else 0))
    if unknown := set(numbers) - classes.keys():
        raise InputError(
            f"{source} has the label {min(unknown)}. Letters are 1 to 28, and digits 0 to 9."
        )
    names = [ClassName(classes[number], form="isolated") for number in numbers]
    return labelled_set(source.stem, images, names)
