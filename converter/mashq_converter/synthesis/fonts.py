"""Print, traced to strokes."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont, features

from mashq import InputError
from mashq_converter.synthesis.strokes import Stroke
from mashq_converter.synthesis.tracing import trace

_SIZE = 64
_TAUGHT_UNITS_A_PIXEL = 2.2


def open_fonts(paths: Sequence[Path]) -> list[ImageFont.FreeTypeFont]:
    if paths and not features.check("raqm"):
        raise InputError("Pillow cannot join Arabic letters without FriBiDi. Install it first.")
    return [ImageFont.truetype(path, _SIZE, layout_engine=ImageFont.Layout.RAQM) for path in paths]


def printed(text: str, font: ImageFont.FreeTypeFont) -> list[Stroke]:
    page = Image.new("L", (8 * _SIZE, 3 * _SIZE))
    ImageDraw.Draw(page).text((10, 2 * _SIZE), text, 255, font, "ls", direction="rtl")
    return [stroke * _TAUGHT_UNITS_A_PIXEL for stroke in trace(np.asarray(page))]
