"""Mashq's own format: `images` with `char` or `text`, and optionally the other columns."""

import zlib
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from mashq import InputError
from mashq_converter.datasets.framing import Images
from mashq_converter.datasets.image_set import ImageSet, letter_of
from mashq_converter.datasets.pictures import bright_on_black

COLUMN_KINDS = {"glyph": "U", "form": "U", "writer": "iu", "width": "iu"}


def read_npz(path: Path) -> ImageSet:
    content = BytesIO(path.read_bytes())
    try:
        with np.load(content) as archive:
            arrays = dict(archive)
    except (ValueError, TypeError, EOFError, RuntimeError, OSError, BadZipFile, zlib.error):
        raise InputError(
            f"{path} is not an .npz file of numbers and text, or is damaged."
        ) from None
    label = "char" if "char" in arrays else "text"
    if "images" not in arrays or label not in arrays:
        found = ", ".join(arrays) or "nothing"
        raise InputError(
            f"{path} needs the arrays `images` and `char` (or `text`); it has {found}."
        )
    images = _images(arrays["images"], path)
    for column, kinds in {label: "U", **COLUMN_KINDS}.items():
        values = arrays.get(column)
        if values is not None and (
            values.shape != (len(images),) or values.dtype.kind not in kinds
        ):
            wanted = "texts" if kinds == "U" else "whole numbers"
            raise InputError(f"{path}: `{column}` must be {len(images)} {wanted}, one an image.")
    known = {column: arrays[column] for column in COLUMN_KINDS if column in arrays}
    return ImageSet.of(path.stem, images, [letter_of(text) for text in arrays[label]], **known)


def _images(array: NDArray[Any], path: Path) -> Images:
    if array.ndim == 4 and array.shape[-1] == 1:
        array = array[..., 0]
    if array.ndim != 3 or array.size == 0 or array.dtype.kind not in "biuf":
        raise InputError(f"{path}: `images` must be numbers shaped [N, H, W], not {array.shape}.")
    if not 0 <= array.min() <= array.max() <= 255:
        raise InputError(f"{path}: `images` must run from 0 to 255, or from 0 to 1.")
    if array.max() <= 1:
        array = np.round(array * np.float32(255))
    return bright_on_black(array.astype(np.uint8, copy=False))
