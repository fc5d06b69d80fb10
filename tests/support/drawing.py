"""Real videos of a finger that draws one unbroken shape, and of changing poses.

They need `shared`.
"""

import cv2
from PIL import Image

from tests.support.camera import FPS
from tests.support.shared import SHARED

FOLDER = SHARED / "hands/drawing"


def read_video(path):
    """The frame rate, and the BGR pictures."""
    video = cv2.VideoCapture(str(path))
    pictures = []
    while (picture := video.read()[1]) is not None:
        pictures.append(picture)
    return video.get(cv2.CAP_PROP_FPS), pictures


def read_clip(name):
    """Filmed from the writer's side, and so flipped into what a camera facing them would send."""
    fps, pictures = read_video(FOLDER / f"{name}.mp4")
    return fps, [cv2.flip(picture, 1) for picture in pictures]


def at_camera_rate(fps, pictures):
    """The pictures in RGB, repeated as need be to make their frame rate `FPS`."""
    chosen = (pictures[int(n * fps / FPS)] for n in range(int(len(pictures) * FPS / fps)))
    return [Image.fromarray(cv2.cvtColor(picture, cv2.COLOR_BGR2RGB)) for picture in chosen]


def filmed(name):
    return at_camera_rate(*read_clip(name))


def spelling(start, end):
    """These seconds of a hand that spells in sign language, at a writer's distance."""
    fps, pictures = read_video(SHARED / "hands/fingerspelling.mp4")
    halves = (cv2.pyrDown(each[240:720]) for each in pictures[int(start * fps) : int(end * fps)])
    framed = [cv2.copyMakeBorder(half, 120, 120, 165, 165, cv2.BORDER_REPLICATE) for half in halves]
    return at_camera_rate(fps, framed)
