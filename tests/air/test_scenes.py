"""Real video, and classrooms simulated from photos, shown frame by frame to the real tracker."""

import pytest
from PIL import Image

from tests.support import camera
from tests.support.camera import Shot, frames, hold, walk
from tests.support.drawing import filmed
from tests.support.shared import needs_shared
from tests.support.stepped_camera import SteppedCamera

pytestmark = needs_shared

# On a surface the size of the writing area, ink lies where the fingertip was, less this corner.
LEFT, TOP, WIDTH, HEIGHT = camera.WRITING_AREA
PAGE = """<script type="module">
  import { AirPen } from "%s/sdk.js";
  Object.assign(window, { strokes: [], states: [] });
  window.pen = new AirPen({
    pen: "%s",
    surface: () => ({ width: %d, height: %d }),
    onStroke: ({ points, done }) => done && strokes.push(points),
    onFrame: ({ cursor }) => states.push(cursor?.state),
  });
</script>"""


@pytest.fixture
def write(page, open_html, embed_url):
    """Shows pictures to a bare pen. Gives its strokes, in the mirrored picture's pixels."""

    def show(pictures, pen="fingers"):
        lens = SteppedCamera(page)
        page.set_default_timeout(240_000)
        open_html(PAGE % (embed_url, pen, WIDTH, HEIGHT))
        page.wait_for_function("window.pen")
        lens.show_pictures([*pictures, *frames([Shot(None)])])
        page.evaluate("pen.start()")
        page.wait_for_function("reel.length === 0", polling=200)
        strokes = page.evaluate("pen.stop(), strokes")
        return [[(x + LEFT, y + TOP) for x, y, _ in stroke] for stroke in strokes]

    return show


def extent(stroke, axis):
    return max(point[axis] for point in stroke) - min(point[axis] for point in stroke)


def test_a_real_square_is_one_stroke_though_the_palm_leaves_the_picture(write):
    [stroke] = write(filmed("square_17"))

    assert min(extent(stroke, 0), extent(stroke, 1)) > 150


def test_no_dot_is_swallowed_and_no_lift_is_late_between_runs_of_the_network(write, page):
    """The waits differ by a frame each, so that the changes fall on every frame of its cycle."""
    shots = []
    for wait in range(4):
        place = (220 + 30 * wait, 200)
        shots += [Shot("two", *place)] * (8 + wait) + [Shot("one", *place)] * (4 + wait)
    shots += hold("two", place, 0.2)

    strokes = write(frames(shots))

    assert [len(stroke) for stroke in strokes] == [1] * 4
    seen = zip(shots, page.evaluate("states"), strict=False)
    assert {shot.pose for shot, state in seen if state == "writing"} == {"one"}


def test_the_pen_stays_with_the_writer_when_a_second_hand_comes(write):
    shots = walk("one", [(150, 100), (150, 260)])
    # The writer's hand is hidden for a moment, just when the other is in plain sight.
    shots[9:12] = [Shot(None)] * 3
    [other] = frames([Shot("one", 500, 150)], camera.HANDS[1])
    pictures = list(frames(shots))
    for picture in pictures[4:]:
        picture.paste(other.crop((0, 0, 280, 480)))

    [stroke] = write(pictures)

    assert extent(stroke, 0) < 20
    assert extent(stroke, 1) > 140


def test_a_hand_a_tenth_of_the_picture_high_writes_a_letter_of_a_good_size(write):
    def from_afar(picture):
        room = Image.new("RGB", camera.FRAME, "grey")
        room.paste(picture.reduce(4), (380, 90))
        return room

    body, [dot] = camera.fit(camera.BEH)
    shots = hold("two", body[0], 0.8) + walk("one", body) + walk("two", [body[-1], dot])
    shots += hold("one", dot, 0.2) + hold("two", dot, 0.2)

    written, dotted = write(map(from_afar, frames(shots)))

    assert extent(written, 0) > 180
    assert len(dotted) == 1


def test_a_pinch_writes_and_an_open_hand_does_not(write):
    hand = camera.HANDS[0] | {"pinch": camera.Photo("pinch/sld_IMG_1137.JPG", (110, 90))}
    shots = walk("open", [(460, 120), (400, 160)]) + walk("pinch", [(400, 200), (220, 200)])

    [stroke] = write(frames(shots + hold("open", (220, 160), 0.3), hand), "pinch")

    assert extent(stroke, 0) == pytest.approx(180, abs=25)


def test_resting_writes_with_a_hand_that_never_changes_its_pose(write):
    start, end = (420, 150), (240, 150)
    shots = walk("open", [(420, 200), start]) + hold("open", start, 0.8)
    shots += walk("open", [start, end]) + hold("open", end, 0.8) + walk("open", [end, (240, 220)])

    [stroke] = write(frames(shots), "rest")

    assert extent(stroke, 0) == pytest.approx(180, abs=15)
    assert extent(stroke, 1) < 15
