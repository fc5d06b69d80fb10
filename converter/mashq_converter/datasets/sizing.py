"""Brings images of any size to one."""

from collections.abc import Sequence
from statistics import mode

import cv2
import numpy as np

from mashq_converter.datasets.framing import Images

#: More detail than this helps no model that a browser runs quickly.
LARGEST_SIDE = 64


def fit_into(image: Images, height: int, width: int) -> Images:
    """As large as fits, centred on black."""
    if image.shape == (height, width):
        return image
    scale = min(height / image.shape[0], width / image.shape[1])
    rows, columns = (max(1, round(side * scale)) for side in image.shape)
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_LINEAR
    fitted = np.zeros((height, width), np.uint8)
    top, left = (height - rows) // 2, (width - columns) // 2
    resized = cv2.resize(image, (columns, rows), interpolation=method)
    fitted[top : top + rows, left : left + columns] = resized
    return fitted


def shrink_photo(image: Images) -> Images:
    """Crops a large image to its writing before shrinking it, so that thin strokes survive."""
    if min(image.shape) <= LARGEST_SIDE:
        return image
    rows, columns = np.nonzero(image >= image.max() / 3)
    writing = image[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]
    writing = np.pad(writing, len(writing) // 6)
    width = max(LARGEST_SIDE, round(writing.shape[1] * LARGEST_SIDE / len(writing)))
    return fit_into(writing, LARGEST_SIDE, width)


def stack_characters(images: Sequence[Images]) -> Images:
    side = min(LARGEST_SIDE, mode(max(image.shape) for image in images))
    return np.stack([fit_into(image, side, side) for image in images])


def stack_words(images: Sequence[Images]) -> tuple[Images, list[int]]:
    """One height, padded on the right; and each image's own width."""
    widths = [max(1, round(image.shape[1] * LARGEST_SIDE / len(image))) for image in images]
    stack = np.zeros((len(images), LARGEST_SIDE, max(widths)), np.uint8)
    for row, image, width in zip(stack, images, widths, strict=True):
        row[:, :width] = fit_into(image, LARGEST_SIDE, width)
    return stack, widths
