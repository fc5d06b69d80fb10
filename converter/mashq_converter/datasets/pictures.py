"""Turns a picture of any pen on any paper into bright ink on black."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from mashq import InputError
from mashq_converter.datasets.framing import Images


def is_picture(path: Path) -> bool:
    return Image.registered_extensions().get(path.suffix.lower()) in Image.OPEN


def read_picture(path: Path) -> Images:
    try:
        with Image.open(path) as picture:
            ImageOps.exif_transpose(picture, in_place=True)
            colours = _opaque_colours(picture)
    except (OSError, SyntaxError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(f"{path} cannot be read as an image: {error}") from None
    # Ink is whatever differs from the paper, in whichever colour shows it best.
    border = np.concatenate([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
    paper = np.sort(border, axis=0)[len(border) // 2]
    ink: Images = (np.maximum(colours, paper) - np.minimum(colours, paper)).max(axis=2)
    return ink


def bright_on_black(images: Images) -> Images:
    """Inverts a grey set whose corners show that it is dark on white."""
    return 255 - images if np.median(images[:, [0, -1], [0, -1]]) > 127 else images


def _opaque_colours(picture: Image.Image) -> Images:
    if picture.mode.startswith("I"):
        return np.array(np.asarray(picture)[..., None] >> 8, np.uint8)
    if not picture.has_transparency_data:
        mode = "L" if picture.mode in ("1", "L") else "RGB"
        return np.atleast_3d(np.asarray(picture.convert(mode), np.uint8))
    layer = picture.convert("RGBA")
    pixels = np.asarray(layer)
    is_light_pen = (pixels[pixels[..., 3] > 0][:, :3] > 127).all()
    paper = Image.new("RGBA", layer.size, "black" if is_light_pen else "white")
    return np.asarray(Image.alpha_composite(paper, layer))[..., :3]
