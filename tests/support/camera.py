"""Films strokes for Chromium's fake camera, by moving photos of real hands along them.

    clip = film(tmp_path, [BEH])
    with camera_page(playwright, clip) as page: ...

A clip loops, and starts afresh each time the camera is opened. It needs `shared`.
"""

import io
import math
from contextlib import contextmanager
from itertools import chain, pairwise
from typing import NamedTuple

from PIL import Image, ImageOps

from tests.support.browser import launch_chromium
from tests.support.shared import SHARED

FPS = 30
FRAME = (640, 480)
PHOTO_SIZE = 220
# Left, top, width and height of the area that is always writable.
WRITING_AREA = (128, 72, 384, 264)
PIXELS_PER_FRAME = 9
SLOWDOWN = 2

BEH = [
    [(200, 0), (208, 40), (195, 68), (150, 80), (60, 80), (12, 66), (0, 38), (6, 4)],
    [(102, 130)],
]


class Photo(NamedTuple):
    file: str
    # Where the pen's point is, at PHOTO_SIZE, as the tracker read the still photo.
    tip: tuple[int, int]


def pupil(number, one, two, open_hand):
    return {
        "one": Photo(f"index_up/sld_IMG_{number}.JPG", one),
        "two": Photo(f"two_fingers/sld_IMG_{number + 1}.JPG", two),
        "open": Photo(f"open_palm/sld_IMG_{number + 4}.JPG", open_hand),
    }


def adult(one, two, open_hand):
    return {
        "one": Photo(f"index_up/{one[0]}.jpg", one[1]),
        "two": Photo(f"two_fingers/{two[0]}.jpg", two[1]),
        "open": Photo(f"open_palm/{open_hand[0]}.jpg", open_hand[1]),
    }


# The pen's thresholds were chosen with these hands.
HANDS = [
    pupil(1129, (107, 36), (122, 32), (146, 35)),
    pupil(1139, (120, 34), (134, 36), (122, 27)),
    pupil(1149, (104, 41), (122, 46), (129, 36)),
    pupil(1170, (126, 29), (144, 43), (134, 36)),
    adult(("subhi_00", (64, 19)), ("subhi_00", (27, 23)), ("subhi_00", (80, 22))),
    adult(("subhi_02", (22, 18)), ("subhi_02", (67, 22)), ("subhi_02", (122, 59))),
]
# These are only for reporting.
HELD_OUT_HANDS = [
    pupil(4050, (118, 35), (118, 30), (112, 36)),
    pupil(4060, (113, 27), (136, 24), (125, 32)),
    pupil(4080, (108, 41), (127, 44), (131, 60)),
    pupil(4090, (121, 36), (128, 37), (138, 49)),
    pupil(4100, (126, 46), (137, 45), (134, 41)),
    adult(("subhi_01", (60, 15)), ("subhi_01", (84, 32)), ("subhi_01", (103, 22))),
    adult(("hagrid_one", (100, 28)), ("hagrid_peace", (76, 38)), ("hagrid_palm", (84, 28))),
]


class Shot(NamedTuple):
    """One frame: a pose, or None for no hand, with its fingertip where the writer sees it."""

    pose: str | None
    x: float = 0
    y: float = 0
    # During a change of pose: the pose that is fading, and how much of it still shows.
    fading: tuple[str, float] | None = None


def hold(pose, point, seconds):
    return [Shot(pose, *point)] * round(seconds * FPS)


def walk(pose, path):
    """Shots along a path at an even speed, both ends included."""
    shots, ahead = [], 0.0
    for (x0, y0), (x1, y1) in pairwise(path):
        length = math.hypot(x1 - x0, y1 - y0)
        while ahead < length:
            shots.append(
                Shot(pose, x0 + (x1 - x0) * ahead / length, y0 + (y1 - y0) * ahead / length)
            )
            ahead += PIXELS_PER_FRAME
        ahead -= length
    return [*shots, Shot(pose, *path[-1])]


def change(old, new, start, end, seconds, dip=(0, 0)):
    """One pose fades into another, dragging the fingertip from `start` to `end` by way of `dip`."""
    count = round(seconds * FPS)
    shots = []
    for step in range(1, count + 1):
        angle = math.pi * step / (count + 1)
        done, dipped = (1 - math.cos(angle)) / 2, math.sin(angle) ** 2
        place = (a + (b - a) * done + by * dipped for a, b, by in zip(start, end, dip, strict=True))
        shots.append(Shot(new, *place, (old, 1 - done)))
    return shots


def slowly(shots):
    """At a young child's pace, which a busy test machine can follow too."""
    return [shot for shot in shots for _ in range(SLOWDOWN)]


def fit(strokes, share=0.85):
    """The strokes scaled into the middle of the writing area, shapes kept."""
    xs, ys = ([point[axis] for stroke in strokes for point in stroke] for axis in (0, 1))
    left, top, width, height = WRITING_AREA
    scale = share / max((max(xs) - min(xs)) / width, (max(ys) - min(ys)) / height, 1e-9)
    x0 = left + (width - (max(xs) + min(xs)) * scale) / 2
    y0 = top + (height - (max(ys) + min(ys)) * scale) / 2
    return [[(x0 + x * scale, y0 + y * scale) for x, y, *_ in stroke] for stroke in strokes]


def writing(strokes, lead=1.0, pause=3.0):
    """Two fingers wait `lead` seconds; one writes; the open hand hands in; two wait `pause`."""
    strokes = fit(strokes)
    position = strokes[0][0]
    shots = hold("two", position, lead)
    for stroke in strokes:
        shots += walk("two", [position, stroke[0]]) + hold("two", stroke[0], 0.1)
        shots += walk("one", stroke) if len(stroke) > 1 else hold("one", stroke[0], 0.2)
        position = stroke[-1]
        shots += hold("two", position, 0.1)
    return shots + hold("open", position, 1.0) + hold("two", position, pause)


def frames(shots, hand=HANDS[0], left=False, nearness=1):
    """What a camera facing the writer sees. `left` mirrors the photos into the other hand."""
    pasted = {}
    for pose, (file, tip) in hand.items():
        photo = Image.open(SHARED / "hands/photos" / file).convert("RGB")
        photo = ImageOps.contain(photo, (round(PHOTO_SIZE * nearness),) * 2)
        tip_x, tip_y = (nearness * value for value in tip)
        mirrored = ImageOps.mirror(photo), photo.width - tip_x, tip_y
        pasted[pose] = mirrored if left else (photo, tip_x, tip_y)

    def still(pose, x, y):
        frame = Image.new("RGB", FRAME, "grey")
        if pose:
            photo, tip_x, tip_y = pasted[pose]
            frame.paste(photo, (round(FRAME[0] - x - tip_x), round(y - tip_y)))
        return frame

    for pose, x, y, fading in shots:
        frame = still(pose, x, y)
        yield Image.blend(frame, still(fading[0], x, y), fading[1]) if fading else frame


def jpeg_of(picture):
    encoded = io.BytesIO()
    picture.save(encoded, "JPEG", quality=90)
    return encoded.getvalue()


def write_clip(folder, pictures):
    path = folder / "camera.mjpeg"
    with path.open("wb") as clip:
        clip.writelines(map(jpeg_of, pictures))
    return path


def film(folder, letters, hand=HANDS[0], left=False, pause=3.0):
    """Writes a clip in which each letter, a list of strokes, is written and handed in."""
    takes = (writing(strokes, 1 / SLOWDOWN, pause / SLOWDOWN) for strokes in letters)
    return write_clip(folder, frames(slowly(chain.from_iterable(takes)), hand, left))


def camera_arguments(clip):
    """Chromium's arguments for a camera that shows `clip` and is always allowed."""
    return (
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={clip}",
    )


@contextmanager
def camera_page(playwright, clip, **context_options):
    """A page in a Chromium of its own, whose camera shows `clip`."""
    with launch_chromium(playwright, *camera_arguments(clip)) as browser:
        yield browser.new_context(**context_options).new_page()
