"""The pupil's ways in, in Safari's engine."""

import pytest
from flask import request

from mashq_lti.storage.tables import Attempt, Member
from tests.support import camera
from tests.support.school import School, wait_until
from tests.support.shared import needs_shared
from tests.support.static_host import static_host
from tests.support.webkit import launch_webkit, needs_webkit

pytestmark = needs_webkit

# The camera is a stream of the first picture. Without a GPU, WebKitGTK plays that at a few frames a
# second, so once `rolled` is set each picture is shown once, dated by its place in the reel.
CAMERA = """
MediaDevices.prototype.getUserMedia = async () => {
  const canvas = Object.assign(document.createElement("canvas"), { width: 640, height: 480 });
  const picture = await pictureAt(0);
  const paint = () => canvas.getContext("2d").drawImage(picture, 0, 0);
  paint();
  const stream = canvas.captureStream();
  setInterval(() => window.rolling || paint(), 100);
  return stream;
};
const bitmapOf = createImageBitmap.bind(window);
const pictureAt = async (number) => bitmapOf(await (await fetch(`${number}.jpg`)).blob());
const { requestVideoFrameCallback } = HTMLVideoElement.prototype;
let [shown, rolledAt] = [0];
HTMLVideoElement.prototype.requestVideoFrameCallback = function (callback) {
  window.rolling = window.rolled;
  if (!rolling) return requestVideoFrameCallback.call(this, callback);
  rolledAt ??= performance.now();
  queueMicrotask(() => callback(0, { captureTime: rolledAt + (shown * 1000) / 30 }));
  return 0;
};
window.createImageBitmap = (video) =>
  window.rolling ? pictureAt(Math.min(shown++, lastPicture)) : bitmapOf(video);
"""


@pytest.fixture(scope="module")
def webkit(tmp_path_factory):
    with launch_webkit(tmp_path_factory.mktemp("webkit")) as browser:
        yield browser


@pytest.fixture
def open_exercise(webkit, embed_url, tmp_path):
    with static_host(tmp_path) as address:

        def open_page(attributes, script=""):
            (tmp_path / "index.html").write_text(
                f'<!doctype html><meta charset="utf-8"><script>{script}</script>'
                f'<script type="module" src="{embed_url}/mashq.js"></script>'
                f"<mashq-exercise muted {attributes}></mashq-exercise>",
                encoding="utf-8",
            )
            webkit.driver.get(address)

        yield open_page
        webkit.driver.get("about:blank")


def test_a_wrong_letter_is_corrected(webkit, open_exercise):
    open_exercise('items="ت"')

    assert [issue["code"] for issue in webkit.answer("ث")["issues"]] == ["dots-extra"]


def test_a_joined_word_is_right(webkit, open_exercise):
    open_exercise('items="قمر" words="joined"')

    verdict = webkit.answer("قمر")

    assert (verdict["text"], verdict["correct"]) == ("قمر", True)


@needs_shared
def test_a_letter_is_written_in_the_air(webkit, open_exercise, tmp_path):
    shots = camera.writing(camera.BEH, lead=0.3, pause=0)
    for number, picture in enumerate(camera.frames(shots)):
        picture.save(tmp_path / f"{number}.jpg", quality=90)
    open_exercise('items="ب" input="air"', f"const lastPicture = {len(shots) - 1};{CAMERA}")
    webkit.wait_for("!!findDeep('.cursor.moving')")
    webkit.evaluate("window.rolled = true")

    verdict = webkit.result()

    assert (verdict["correct"], verdict["ink"]["input"]) == (True, "air")


def test_the_practice_app_judges_a_lesson(webkit, embed_url):
    webkit.driver.get(f"{embed_url}/#/lesson/families-jeem/copy")

    assert webkit.answer("ج")["correct"]


def test_a_launch_in_a_frame_without_cookies_reaches_the_server(webkit, tmp_path):
    with School(tmp_path) as school:
        cookies = []
        school.app.before_request(lambda: cookies.extend(request.cookies))
        webkit.driver.get(school.lms.page_url(storage="works"))
        wait_until(lambda: school.rows(Member))
        webkit.driver.switch_to.frame("tool")

        assert webkit.answer("ب")["correct"]

        [attempt] = wait_until(lambda: school.rows(Attempt))
        assert (attempt.outcome, cookies) == ("right", [])
