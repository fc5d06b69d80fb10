"""Real video, and classrooms simulated from photos, shown frame by frame to the real tracker."""

import math

import pytest
from PIL import Image, ImageEnhance

from tests.support import camera
from tests.support.camera import Shot, change, frames, hold, walk
from tests.support.drawing import filmed, spelling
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
        lens.wait_until_seen()
        strokes = page.evaluate("pen.stop(), strokes")
        return [[(x + LEFT, y + TOP) for x, y, _ in stroke] for stroke in strokes]

    return show


def extent(stroke, axis):
    return max(point[axis] for point in stroke) - min(point[axis] for point in stroke)


@pytest.mark.parametrize(
    ("clip", "light"),
    [("square_17", 1), ("circle_13", 1), ("cross_17", 0.35)],
    ids=["the palm leaves the picture", "hidden fingers look half raised", "a dark room"],
)
def test_a_real_finger_draws_one_stroke(write, clip, light):
    [stroke] = write(ImageEnhance.Brightness(picture).enhance(light) for picture in filmed(clip))

    assert min(extent(stroke, 0), extent(stroke, 1)) > 150


def test_a_hand_that_the_palm_detector_barely_sees_is_found_before_it_moves(write):
    [stroke] = write(filmed("tick_7")[:36])

    assert extent(stroke, 1) > 100


def test_of_real_changes_of_pose_only_the_held_finger_leaves_ink_and_that_a_dot(write):
    """The hand goes from a little finger to a fist, past one finger, and then spells a D."""
    [[_dot]] = write(spelling(3.0, 7.2))


@pytest.mark.parametrize(("seconds", "stays"), [(0.2, False), (0.4, True)])
def test_a_slow_change_of_pose_leaves_no_hook_and_dots_where_they_were_aimed(write, seconds, stays):
    """The drag either stays while one finger is up, or passes with the change."""
    drag = (-12, 20)
    dip = (0, 0) if stays else drag

    def aside(point):
        return (point[0] + drag[0], point[1] + drag[1]) if stays else point

    line, dots = [(400, 220), (240, 220)], [(290, 150), (335, 150)]
    shots, position = [], line[0]
    for first, last in [line, *zip(dots, dots, strict=True)]:
        shots += walk("two", [position, first]) + hold("two", first, 0.2)
        shots += change("two", "one", first, aside(first), seconds, dip)
        shots += walk("one", [aside(first), aside(last)]) + hold("one", aside(last), 0.1)
        shots += change("one", "two", aside(last), last, seconds, dip)
        position = last

    stroke, *dotted = write(frames(shots + hold("two", position, 0.2)))

    assert extent(stroke, 0) == pytest.approx(160, abs=12)
    assert extent(stroke, 1) < 7
    assert all(math.dist(dot, aim) < 7 for [dot], aim in zip(dotted, dots, strict=True))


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


def test_a_near_hand_reaches_the_foot_of_the_board_and_can_still_lift_the_pen(write):
    """Much lower, too little of this hand is in the picture for its pose to be read."""
    top, foot = (320, 60), (320, 230)
    shots = hold("two", top, 0.3) + walk("one", [top, foot]) + walk("two", [foot, (220, 230)])

    [stroke] = write(frames(shots, nearness=2.2))

    assert stroke[-1][1] > TOP + 0.85 * HEIGHT
    assert extent(stroke, 0) < 15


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
