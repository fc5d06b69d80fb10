"""Photos of real hands, moved along paths and shown to the real tracker."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import camera
from tests.support.shared import ROOT, needs_shared
from tests.support.stepped_camera import SteppedCamera

pytestmark = needs_shared

LINE = [(460, 150), (180, 150)]
BEH = camera.writing(camera.BEH, lead=0.3, pause=0)


@pytest.fixture
def lens(page):
    return SteppedCamera(page)


def test_the_documented_example_reads_a_letter_and_asks_no_other_host(
    page, lens, open_html, embed_url
):
    manual = (ROOT / "docs/air-pen.md").read_text(encoding="utf-8")
    example = re.search(r"```html\n(.*?)```", manual, re.DOTALL)[1]
    assert len(example.splitlines()) <= 10
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))

    open_html(example.replace("/embed", embed_url), page)
    lens.show(BEH)

    expect(page.locator("output")).to_have_text("ب", timeout=120_000)
    assert any(address.endswith("hand_landmark.tflite") for address in asked)
    assert all(re.match(r"(blob:)?http://127\.0\.0\.1:", address) for address in asked)


def test_a_letter_is_tracked_in_a_worker_and_handed_in_as_air_ink(page, lens, open_exercise):
    widget = open_exercise(page, items="ب ب")
    lens.show(BEH, left=True)

    [verdict] = widget.events("result", 1)
    ink = verdict["ink"]
    body, _dot = ink["strokes"]
    assert verdict["correct"]
    assert body[0][0] > body[-1][0]
    assert (ink["input"], ink["board"]["width"] > 0) == ("air", True)
    assert page.evaluate("trackers.size") == 1


def test_a_forgotten_dot_is_added_in_the_air(page, lens, open_exercise):
    widget = open_exercise(page)
    body, [dot] = camera.fit(camera.BEH)
    start, end = body[0], body[-1]
    shots = camera.hold("two", start, 0.3) + camera.walk("one", body)
    lens.show(shots + camera.hold("two", end, 0.1) + camera.hold("open", end, 0.8))
    assert widget.events("result", 1)[0]["issues"][0]["code"] == "dots-missing"

    shots = camera.walk("two", [end, dot]) + camera.hold("two", dot, 0.2)
    shots += camera.hold("one", dot, 0.2) + camera.hold("two", dot, 0.1)
    lens.show(shots + camera.hold("open", dot, 0.8))
    assert widget.events("result", 2)[1]["correct"]


def test_an_old_iphone_tracks_on_the_main_thread(playwright, tmp_path, open_exercise):
    """Its Worker hangs, and it has neither WebGL nor direct access to the camera's frames."""
    script = """
        window.trackerHangs = true;
        delete window.MediaStreamTrackProcessor;
        for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
          const { getContext } = prototype;
          prototype.getContext = function (kind, ...rest) {
            return kind.startsWith("webgl") ? null : getContext.call(this, kind, ...rest);
          };
        }
    """
    clip = camera.write_clip(tmp_path, camera.frames(camera.hold("one", LINE[0], 0.1)))
    with camera.camera_page(playwright, clip) as page:
        page.clock.install()
        widget = open_exercise(page, script=script)
        page.wait_for_function("trackers.size === 1")
        page.clock.fast_forward(15_000)

        page.locator(".cursor.writing").wait_for()
        assert page.evaluate("trackers.size") == 0
        assert widget.events("error") == []


@pytest.mark.parametrize("pose", ["two", "one"])
def test_dwelling_on_check_hands_in_and_the_end_turns_the_camera_off(
    page, lens, open_exercise, pose
):
    corner = (600, 378)
    shots = camera.hold("two", LINE[0], 0.3) + camera.walk("one", LINE)
    shots += camera.hold("two", LINE[1], 0.5)
    page.set_viewport_size({"width": 969, "height": 526})
    widget = open_exercise(page, 'advance="auto" attempts="1"')
    lens.show(shots + camera.walk(pose, [LINE[1], corner]) + camera.hold(pose, corner, 1.5))

    widget.events("complete", 1)

    [result] = widget.events("result")
    assert len(result["ink"]["strokes"]) == 1
    page.wait_for_function("liveTracks().length + trackers.size === 0")


def test_the_warm_up_is_won_by_the_three_poses_and_costs_no_try(page, lens, open_exercise):
    sweep = [(180, 230), (460, 230)]
    shots = camera.hold("two", LINE[0], 0.3) + camera.walk("one", LINE)
    shots += camera.walk("two", [LINE[1], *sweep]) + camera.hold("open", sweep[1], 1)
    widget = open_exercise(page)
    widget.button("Warm up").click()
    widget.button("End the warm-up").wait_for()
    lens.show(shots + [camera.Shot(None)] * camera.FPS * 2)

    # Only winning ends it.
    widget.button("Warm up").wait_for()

    assert widget.events("attempt") == []


def test_a_pen_that_waits_for_a_button_says_so(page, lens, open_exercise):
    widget = open_exercise(page, 'attempts="1"', items="ب ت")
    shots = camera.hold("two", LINE[0], 0.3) + camera.walk("one", [LINE[0], (460, 300)])
    lens.show(shots + camera.hold("two", (460, 300), 0.1) + camera.hold("open", (460, 300), 0.8))

    expect(widget.part("message")).to_contain_text("No tries are left", timeout=120_000)
    expect(page.get_by_text("rest your finger on the big button")).to_be_visible()


def test_a_key_writes_while_it_is_held_whatever_the_pose(page, lens, open_exercise):
    widget = open_exercise(page, 'pen="key"')
    corners = [(460, 110), (460, 200), (300, 200), (300, 290)]

    def move(start, end):
        lens.show(camera.walk("two", [start, end]) + camera.hold("two", end, 0.2))
        lens.wait_until_seen()

    move(*corners[:2])
    page.keyboard.down("Space")
    move(*corners[1:3])
    page.keyboard.up("Space")
    move(*corners[2:])

    [stroke] = widget.hand_in()["ink"]["strokes"]
    across, down = (max(axis) - min(axis) for axis in list(zip(*stroke, strict=True))[:2])
    assert across > 10 * down
