"""Mashq's own format: `images` with `char` or `text`, and optionally the other columns."""

import zlib
from pathlib import Path
from zipfile import BadZipFile

import numpy as np

from mashq import InputError
from mashq_converter.datasets.image_set import ImageSet

OPTIONAL_COLUMNS = ("glyph", "form", "writer", "width")


def read_npz(path: Path) -> ImageSet:
    try:
        with np.load(path) as archive:
            arrays = dict(archive)
    except (ValueError, TypeError, EOFError, BadZipFile, zlib.error) as error:
        raise InputError(f"{path} is not an .npz file of plain arrays: {error}") from None
    known = {column: arrays[column] for column in OPTIONAL_COLUMNS if column in arrays}
    return ImageSet.of(path.stem, arrays["images"], arrays.get("char", arrays.get("text")), **known)
