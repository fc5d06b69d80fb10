"""Launch, ink, verdict, gradebook: through `mashq demo`, in a real browser."""

import json
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.browser import launch_chromium
from tests.support.camera import BEH, writing
from tests.support.shared import needs_shared
from tests.support.stepped_camera import SteppedCamera
from tests.support.tool_process import ToolProcess
from tests.support.widget import Widget


@pytest.fixture(scope="module")
def demo():
    with ToolProcess("demo") as process:
        yield process.url


def open_first_letter(page, demo, pupil):
    widget = Widget(page)
    page.goto(f"{demo}/demo/")
    page.get_by_role("link", name=pupil).click()
    page.get_by_role("link", name="Your first letter").click()
    expect(page.frame_locator("iframe").locator("[part~=board]")).to_be_visible()
    widget.frame = page.frame("tool")
    return widget


def assert_full_marks(widget, pupil):
    expect(widget.frame.get_by_text("10 out of 10, is in the gradebook")).to_be_visible()
    widget.page.get_by_role("link", name="Teacher").click()
    widget.page.get_by_role("link", name="Gradebook").click()
    expect(widget.page.get_by_role("row", name=pupil)).to_contain_text("10 / 10")


def test_by_mouse(page, demo):
    widget = open_first_letter(page, demo, "Pupil 1")
    widget.write("ب")
    assert widget.hand_in()["correct"]
    assert_full_marks(widget, "Pupil 1")


@needs_shared
def test_in_the_air(page, demo):
    lens = SteppedCamera(page)
    page.set_default_timeout(120_000)
    widget = open_first_letter(page, demo, "Pupil 2")
    widget.button("Write in the air").click()
    lens.page = widget.frame
    lens.show(writing(BEH, lead=0.3, pause=0))
    [verdict] = widget.events("result", 1)
    assert (verdict["correct"], verdict["ink"]["input"]) == (True, "air"), verdict["issues"]
    assert_full_marks(widget, "Pupil 2")


def test_the_course_speaks_arabic_and_hides_what_is_to_be_remembered(page, demo):
    page.goto(f"{demo}/demo/")
    page.get_by_role("link", name="العربية").click()
    expect(page.get_by_role("link", name="أرقام من الذاكرة")).not_to_contain_text("٧")
    page.get_by_role("link", name="حرفك الأول").click()
    expect(page.frame_locator("iframe").locator("mashq-exercise")).to_have_attribute("lang", "ar")


def test_no_page_or_worker_asks_a_third_host(playwright, demo, tmp_path):
    log = tmp_path / "network.json"
    fake_camera = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]
    with launch_chromium(playwright, *fake_camera, f"--log-net-log={log}") as browser:
        page, console = browser.new_page(), []
        page.on("console", lambda line: console.append(line.text))
        widget = open_first_letter(page, demo, "Pupil 3")
        widget.write("س")
        widget.hand_in()
        widget.element.evaluate("(element) => element.setAttribute('input', 'air')")
        page.set_default_timeout(120_000)
        widget.events("ready", at_least=2)
        assert widget.events("error") == []
        page.goto(f"{demo}/demo/teacher/activities/0")
        expect(page.frame_locator("iframe").get_by_text("Pupil 3").first).to_be_visible()
    blocked = [line for line in console if "Content Security" in line]
    # The browser's own log sees what Workers fetch. Its own errands have no initiator.
    asked = [
        urlsplit(details["url"])
        for event in json.loads(log.read_text())["events"]
        if (details := event.get("params", {})).get("initiator", "").startswith("http")
    ]
    assert any(url.path.endswith(".tflite") for url in asked)
    assert ({f"{url.scheme}://{url.netloc}" for url in asked}, blocked) == ({demo}, [])


def test_back_leaves_an_activity_for_the_course(page, demo):
    widget = open_first_letter(page, demo, "Pupil 3")
    widget.write("ب")
    page.evaluate("history.back()")
    expect(page.get_by_role("link", name="Your first letter")).to_be_visible()
