"""Real videos of a finger that draws one unbroken shape. They need `shared`."""

import cv2
from PIL import Image

from tests.support.camera import FPS
from tests.support.shared import SHARED

FOLDER = SHARED / "hands/drawing"


def read_clip(name):
    """The frame rate, and the BGR pictures as a camera facing the writer would send them."""
    video = cv2.VideoCapture(str(FOLDER / f"{name}.mp4"))
    pictures = []
    while (picture := video.read()[1]) is not None:
        # They were filmed from the writer's side.
        pictures.append(cv2.flip(picture, 1))
    return video.get(cv2.CAP_PROP_FPS), pictures


def filmed(name):
    """The clip as a camera's pictures, repeated as need be to make its frame rate `FPS`."""
    fps, pictures = read_clip(name)
    chosen = (pictures[int(n * fps / FPS)] for n in range(int(len(pictures) * FPS / fps)))
    return [Image.fromarray(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)) for picture in chosen]
