"""The element in Firefox, which Playwright cannot drive unless it is Playwright's own build."""

import shutil

import pytest
from marionette_driver import Wait
from marionette_driver.marionette import Marionette

from tests.support import camera
from tests.support.shared import needs_shared
from tests.support.static_host import static_host
from tests.support.widget import FIND_DEEP, RECORD_EVENTS, place_on_board, taught_strokes

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
pytestmark = pytest.mark.skipif(FIREFOX is None, reason="Firefox is not on PATH")

# Marionette's own preferences turn off telemetry and updates.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "media.navigator.streams.fake": True,
    "media.navigator.permission.disabled": True,
    "dom.ipc.processPrelaunch.enabled": False,
    "ui.prefersReducedMotion": 1,
}

COUNT_TRACKED_FRAMES = """
window.framesTracked = 0;
window.Worker = class extends Worker {
  postMessage(message, ...rest) {
    if (message.path?.[0] === "track") framesTracked++;
    super.postMessage(message, ...rest);
  }
};
"""

# Firefox's fake camera cannot play a file.
FILM_THE_PICTURE = """
navigator.mediaDevices.getUserMedia = async () => {
  const picture = await createImageBitmap(await (await fetch("hand.png")).blob());
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: picture.width, height: picture.height });
  const context = canvas.getContext("2d");
  setInterval(() => context.drawImage(picture, 0, 0), 100);
  return canvas.captureStream();
};
"""


class Firefox:
    def __init__(self, driver):
        self.driver = driver

    def evaluate(self, expression):
        return self.driver.execute_script(f"return {expression}", sandbox=None)

    def wait_for(self, expression):
        def holds(_):
            assert self.evaluate("mashqEvents.filter(({ name }) => name === 'error')") == []
            return self.evaluate(expression)

        return Wait(self.driver, timeout=120, interval=0.25).until(holds, message=expression)

    def event(self, name):
        return self.wait_for(f"mashqEvents.find((event) => event.name === '{name}')").get("detail")

    def box(self, part):
        return self.evaluate(f"findDeep('[part~={part}]').getBoundingClientRect().toJSON()")

    def draw(self, strokes, pointer="mouse"):
        actions = self.driver.actions.sequence("pointer", pointer, {"pointerType": pointer})
        for first, *rest in strokes:
            actions.pointer_move(*map(round, first)).pointer_down()
            for point in rest:
                actions.pointer_move(*map(round, point), duration=0)
            actions.pointer_up()
        actions.perform()

    def press(self, part):
        box = self.box(part)
        self.draw([[(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)]])


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    folder = str(tmp_path_factory.mktemp("firefox"))
    driver = Marionette(
        bin=FIREFOX,
        app="fxdesktop",
        port=0,
        headless=True,
        prefs=PREFERENCES,
        workspace=folder,
        gecko_log=folder,
    )
    try:
        driver.start_session()
        yield driver
    finally:
        driver.cleanup()


@pytest.fixture
def open_exercise(driver, embed_url, tmp_path):
    """Opens an exercise on another origin than its script's, and waits until it takes input."""
    with static_host(tmp_path) as address:

        def open_page(attributes, script=""):
            (tmp_path / "index.html").write_text(
                f'<!doctype html><meta charset="utf-8"><script>{RECORD_EVENTS}{FIND_DEEP}{script}'
                f'</script><script type="module" src="{embed_url}/mashq.js"></script>'
                f"<mashq-exercise muted {attributes}></mashq-exercise>",
                encoding="utf-8",
            )
            driver.navigate(address)
            firefox = Firefox(driver)
            firefox.event("ready")
            return firefox

        yield open_page
        driver.navigate("about:blank")


@pytest.mark.parametrize(
    ("pointer", "letter", "issues"), [("mouse", "ت", []), ("touch", "ث", ["dots-extra"])]
)
def test_writing_gets_a_real_verdict(open_exercise, pointer, letter, issues):
    firefox = open_exercise('items="ت"')

    firefox.draw(place_on_board(taught_strokes(letter), firefox.box("board")), pointer)
    firefox.press("check")

    verdict = firefox.event("result")
    assert (verdict["text"], verdict["correct"]) == (letter, not issues)
    assert [issue["code"] for issue in verdict["issues"]] == issues


def test_the_camera_starts_and_a_worker_tracks_its_frames(open_exercise):
    firefox = open_exercise('items="ب" input="air"', COUNT_TRACKED_FRAMES)

    # A frame is sent only once the one before it has been answered.
    firefox.wait_for("framesTracked >= 3")
    assert firefox.wait_for("findDeep('video').videoWidth") == 640


@needs_shared
def test_a_raised_finger_puts_the_pen_down(open_exercise, tmp_path):
    [picture] = camera.frames([camera.Shot("one", 320, 200)])
    picture.save(tmp_path / "hand.png")

    firefox = open_exercise('items="ب" input="air"', FILM_THE_PICTURE)

    firefox.wait_for("Boolean(findDeep('.cursor.writing'))")
