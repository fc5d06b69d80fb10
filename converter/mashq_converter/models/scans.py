from collections.abc import Mapping
from typing import Any

import numpy as np

from mashq_converter.datasets.framing import Floats, Images, frame_images
from mashq_converter.datasets.sizing import fit_into


def as_input(images: Images, spec: Mapping[str, Any]) -> Floats:
    """Scans as a character model takes them: framed like ink if it asks, otherwise only resized."""
    if spec.get("framed"):
        images = frame_images(images, spec)
    else:
        images = np.stack([fit_into(image, spec["height"], spec["width"]) for image in images])
    return np.repeat(images[..., None] / np.float32(255), spec["channels"], axis=-1)
