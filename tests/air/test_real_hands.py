"""Photos of real hands through Chromium's fake camera. The clips loop, so a busy machine that
misses a dot has another go."""

import re

import pytest
from playwright.sync_api import expect

from tests.support import camera
from tests.support.browser import launch_chromium
from tests.support.shared import ROOT, needs_shared

pytestmark = needs_shared

LINE = [(460, 150), (180, 150)]


@pytest.fixture(scope="module")
def beh_browser(playwright, tmp_path_factory):
    clip = camera.film(tmp_path_factory.mktemp("clip"), [camera.BEH], left=True, pause=0.5)
    with launch_chromium(playwright, *camera.camera_arguments(clip)) as browser:
        yield browser


@pytest.fixture
def page(beh_browser):
    with beh_browser.new_context() as context:
        yield context.new_page()


def write_until_right(page, open_exercise, script=""):
    widget = open_exercise(page, 'advance="auto" attempts="1"', script, items="ب " * 12)
    page.wait_for_function("mashqEvents.some((event) => event.detail?.correct)")
    assert widget.events("error") == []
    return widget


def test_the_documented_example_reads_a_letter_and_asks_no_other_host(page, open_html, embed_url):
    manual = (ROOT / "docs/air-pen.md").read_text(encoding="utf-8")
    example = re.search(r"```html\n(.*?)```", manual, re.DOTALL)[1]
    assert len(example.splitlines()) <= 10
    asked = []
    page.context.on("request", lambda request: asked.append(request.url))

    open_html(example.replace("/embed", embed_url), page)

    expect(page.locator("output")).to_have_text("ب", timeout=120_000)
    assert any(address.endswith("hand_landmark.tflite") for address in asked)
    assert all(re.match(r"(blob:)?http://127\.0\.0\.1:", address) for address in asked)


def test_a_letter_is_tracked_in_a_worker_and_keeps_its_direction(page, open_exercise):
    widget = write_until_right(page, open_exercise)

    verdict = next(verdict for verdict in widget.events("result") if verdict["correct"])
    body = verdict["ink"]["strokes"][0]
    assert body[0][0] > body[-1][0]
    assert page.evaluate("trackers.size") == 1


def test_an_old_iphone_tracks_on_the_main_thread(page, open_exercise):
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
    write_until_right(page, open_exercise, script)

    assert page.evaluate("trackers.size") == 0


@pytest.mark.parametrize("pose", ["two", "one"])
def test_dwelling_on_check_hands_in_and_the_end_turns_the_camera_off(
    playwright, tmp_path, open_exercise, pose
):
    corner = (600, 378)
    shots = camera.hold("two", LINE[0], 0.5) + camera.walk("one", LINE)
    shots += camera.hold("two", LINE[1], 0.5)
    shots += camera.walk(pose, [LINE[1], corner]) + camera.hold(pose, corner, 1.5)
    clip = camera.write_clip(tmp_path, camera.frames(camera.slowly(shots)))
    with camera.camera_page(playwright, clip, viewport={"width": 969, "height": 526}) as page:
        widget = open_exercise(page, 'advance="auto" attempts="1"')

        widget.events("complete", 1)

        [result] = widget.events("result")
        assert len(result["ink"]["strokes"]) == 1
        page.wait_for_function("liveTracks().length + trackers.size === 0")


def test_the_warm_up_is_won_by_the_three_poses_and_costs_no_try(
    playwright, tmp_path, open_exercise
):
    sweep = [(180, 230), (460, 230)]
    shots = camera.hold("two", LINE[0], 0.5) + camera.walk("one", LINE)
    shots += camera.walk("two", [LINE[1], *sweep]) + camera.hold("open", sweep[1], 1.5)
    clip = camera.write_clip(tmp_path, camera.frames(camera.slowly(shots)))
    with camera.camera_page(playwright, clip) as page:
        widget = open_exercise(page)
        widget.button("Warm up").click()
        widget.button("End the warm-up").wait_for()
        tries = len(widget.events("attempt"))

        # Only winning ends it.
        widget.button("Warm up").wait_for()

        assert len(widget.events("attempt")) == tries


def test_a_key_writes_whatever_the_pose(playwright, tmp_path, open_exercise):
    clip = camera.write_clip(tmp_path, camera.frames(camera.walk("two", [*LINE, LINE[0]])))
    with camera.camera_page(playwright, clip) as page:
        widget = open_exercise(page, 'pen="key"')
        page.locator(".cursor.moving").wait_for()

        page.keyboard.down("Space")
        page.locator(".cursor.writing").wait_for()
        page.keyboard.up("Space")

        expect(widget.button("Undo")).to_be_enabled()
        assert len(widget.hand_in()["ink"]["strokes"]) >= 1
