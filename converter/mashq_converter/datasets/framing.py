"""Frames scans as the rasteriser frames ink: centred, as large as fits, proportions kept."""

from collections.abc import Mapping
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

Images = NDArray[np.uint8]
Floats = NDArray[np.float32]

_INK_LEVEL = 0.2
_BORDER = 4
_ANGLES = np.linspace(0, 2 * np.pi, 16, endpoint=False)
_DIRECTIONS = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)])


def frame_images(images: Images, spec: Mapping[str, Any]) -> Images:
    """Takes and gives [N, H, W], bright on black."""
    framed = []
    for start in range(0, len(images), 256):
        chunk = brighten(images[start : start + 256])
        unchanged = np.tile(np.eye(2, dtype=np.float32), (len(chunk), 1, 1))
        framed.append(resample(chunk, source_points(outlines(chunk), unchanged, spec)))
    return np.concatenate(framed)


def brighten(images: Images) -> Images:
    """Makes faint pencil as bright as pen."""
    peaks = np.maximum(images.max(axis=(1, 2), keepdims=True), 1).astype(np.float32)
    return np.asarray((images * (255 / peaks)).round(), np.uint8)


def outlines(images: Images) -> Floats:
    """Each image's outermost ink in 16 directions, as [N, 16, (x, y)]: enough to refit it."""
    found = np.zeros((len(images), len(_ANGLES), 2), np.float32)
    for index, image in enumerate(images):
        points = np.argwhere(image >= _INK_LEVEL * image.max())[:, ::-1]
        found[index] = points[(points @ _DIRECTIONS).argmax(axis=0)]
    return found


def source_points(outline: Floats, transforms: Floats, spec: Mapping[str, Any]) -> Floats:
    """Where each output pixel comes from, once the ink is transformed and fitted to the frame."""
    moved = outline @ transforms
    low, high = moved.min(axis=1), moved.max(axis=1)
    frame = np.array([spec["width"], spec["height"]], np.float32)
    # The rasteriser's margin is measured from the middle of the pen, an outline from its edge.
    room = frame - 2 * spec["margin"] + spec["penWidth"]
    step = ((high - low + 1) / room).max(axis=1)
    grid = np.indices((spec["height"], spec["width"]), np.float32)[::-1].reshape(2, -1).T
    back = np.linalg.inv(transforms)
    points = (grid - (frame - 1) / 2) @ (back * step[:, None, None])
    points += ((low + high) / 2)[:, None] @ back
    return np.asarray(points, np.float32).reshape(-1, spec["height"], spec["width"], 2)


def resample(images: Images, points: Floats) -> Images:
    """Reads each image at its points. Stacked into one tall image, they take a single call."""
    count, height, width = images.shape
    padded = np.pad(images, ((0, 0), (_BORDER, _BORDER), (0, 0)))
    rows = np.clip(points[..., 1], -2.5, height + 1.5) + _BORDER
    rows += np.arange(count, dtype=np.float32)[:, None, None] * padded.shape[1]
    columns = np.ascontiguousarray(points[..., 0])
    tall = (-1, points.shape[2])
    read = cv2.remap(
        padded.reshape(-1, width), columns.reshape(tall), rows.reshape(tall), cv2.INTER_CUBIC
    )
    return read.reshape(points.shape[:3]).astype(np.uint8, copy=False)
