"""Registration to course copy on a real Moodle. docs/moodle.md says what the site needs."""

import os
import secrets

import pytest
from playwright.sync_api import expect

from mashq_lti.web.registration import invite
from tests.support.browser import launch_chromium
from tests.support.camera import BEH, writing
from tests.support.moodle import Moodle
from tests.support.school import School
from tests.support.shared import needs_shared
from tests.support.stepped_camera import SteppedCamera
from tests.support.widget import Widget

URL = os.environ.get("MOODLE_URL")
pytestmark = [
    pytest.mark.skipif(not URL, reason="MOODLE_URL names no Moodle"),
    pytest.mark.timeout(1800),
]


def edit_items(tool, before, after):
    tool.get_by_role("button", name="Edit", exact=True).click()
    items = tool.get_by_label("Letters, words, numbers or sentences")
    expect(items).to_have_value(before)
    items.fill(after)
    tool.get_by_role("button", name="Save changes").click()
    expect(tool.get_by_role("button", name="Export CSV")).to_be_visible()


class Site:
    """A Moodle with the tool registered."""

    def __init__(self, browser, school):
        self._browser = browser
        self.admin = self.log_in(
            os.environ.get("MOODLE_USER", "admin"), os.environ["MOODLE_PASSWORD"]
        )
        self.tool_id = self.admin.register_tool(invite(school.tool), school.url)

    def log_in(self, *account):
        return Moodle(
            self._browser.new_page(viewport={"width": 1366, "height": 768}), URL, *account
        )


@pytest.fixture(scope="module")
def site(playwright, tmp_path_factory):
    expect.set_options(timeout=240_000)
    with (
        School(tmp_path_factory.mktemp("data"), lms_timeout=60) as school,
        school.running(),
        launch_chromium(playwright, "--test-third-party-cookie-phaseout") as browser,
    ):
        yield Site(browser, school)
    expect.set_options(timeout=30_000)


def open_exercise(pupil, view):
    widget = Widget(pupil.page)
    expect(pupil.launch(view).locator("[part~=board]")).to_be_visible()
    widget.frame = pupil.page.query_selector("#contentframe").content_frame()
    widget.events("ready", 1)
    return widget


@needs_shared
def test_from_registration_to_a_course_copy(site):
    tag, admin = f"mashq{secrets.token_hex(3)}", site.admin
    course = admin.add_course(tag)
    admin.add_person(f"{tag}t", "Teacher 1", "teacher", course)
    pupil_id = admin.add_person(f"{tag}p1", "Pupil 1", "pupil", course)
    admin.add_person(f"{tag}p2", "Pupil 2", "pupil", course)

    teacher = site.log_in(f"{tag}t")
    editor = teacher.open_picker(course, site.tool_id)
    editor.get_by_role("tab", name="Letters").click()
    editor.get_by_role("button", name="ب", exact=True).click()
    editor.get_by_role("tab", name="Settings").click()
    editor.get_by_role("radio", name="In the air").check()
    editor.get_by_label("Points").fill("20")
    editor.get_by_label("Neatness, % of the grade").fill("0")
    editor.get_by_role("tab", name="Prompts").click()
    with teacher.page.expect_popup() as opened:
        editor.get_by_role("button", name="Record ب").click()
    opened.value.get_by_label("Title").fill("حرف الباء")
    expect(editor.get_by_label("Title")).to_have_value("حرف الباء")
    editor.get_by_role("button", name="Add to the course").click()
    activity = teacher.save_activity("حرف الباء")
    view = f"/mod/lti/view.php?id={activity}"

    pupil = site.log_in(f"{tag}p1")
    lens = SteppedCamera(pupil.page)
    widget = open_exercise(pupil, view)
    assert widget.frame.evaluate("document.featurePolicy.allowsFeature('camera')")
    lens.page = widget.frame
    lens.show(writing(BEH, lead=0.3, pause=0))
    expect(widget.frame.get_by_text("20 out of 20, is in the gradebook")).to_be_visible()
    pupil.page.close()
    report = f"/grade/report/user/index.php?id={course}&userid={pupil_id}"
    teacher.open(report)
    expect(teacher.page.get_by_role("row", name="حرف الباء")).to_contain_text("20.00")

    tool = teacher.launch(f"/mod/lti/grade.php?id={activity}&userid={pupil_id}")
    expect(tool.get_by_role("heading", name="Pupil 1")).to_be_visible()
    expect(tool.get_by_role("button", name="Replay ب").first).to_be_visible()
    tool.get_by_label("Points out of 20").fill("15")
    tool.get_by_label("Comment").fill("أحسنت")
    tool.get_by_role("button", name="Save and send").click()
    expect(tool.locator(".standing")).to_contain_text("15 of 20 In the gradebook")
    teacher.open(report)
    row = teacher.page.get_by_role("row", name="حرف الباء")
    expect(row).to_contain_text("15.00")
    expect(row).to_contain_text("أحسنت")

    tool = teacher.launch(view)
    expect(tool.get_by_role("row", name="Pupil 2")).to_contain_text("Not started")
    edit_items(tool, "ب", "ب ت")

    copy = admin.launch(admin.copy_course(course, f"{tag}copy"))
    expect(copy.get_by_text("Nobody has started yet")).to_be_visible()
    edit_items(copy, "ب ت", "س")
    expect(teacher.launch(view).locator("thead .script")).to_have_text(["ب", "ت"])


def test_separate_groups_and_a_scaled_column(site):
    tag, admin = f"mashq{secrets.token_hex(3)}", site.admin
    course = admin.add_course(tag, groupmode="1", groupmodeforce="1")
    people = {"t": "teacher", "a": "assistant", "p1": "pupil", "p2": "pupil"}
    ids = {
        key: admin.add_person(tag + key, f"Person {key}", role, course)
        for key, role in people.items()
    }
    admin.add_group(course, "One", ids["a"], ids["p1"])
    admin.add_group(course, "Two", ids["p2"])
    teacher = site.log_in(f"{tag}t")
    view = teacher.add_link(course, site.tool_id, "Two letters", "items=ب ت")
    column = teacher.edit_column(course, multfactor="0.8", plusfactor="15")

    def expect_told(widget, text):
        expect(widget.frame.locator("[slot=status]")).to_contain_text(text)

    def write(widget, *texts):
        for text in texts:
            expect(widget.part("prompt")).to_contain_text(text or "ت")
            if text:
                widget.write(text)
                assert widget.hand_in()["correct"]
                widget.part("next").evaluate_all("(buttons) => buttons[0]?.click()")
            else:
                widget.skip()

    open_exercise(site.log_in(f"{tag}p2"), view).page.close()
    pupil = site.log_in(f"{tag}p1")
    widget = open_exercise(pupil, view)
    write(widget, "ب", None)
    expect_told(widget, "55 out of 100, is in the gradebook")
    widget.button("Practise again").click()
    write(widget, "ب", "ت")
    expect_told(widget, "95 out of 100, is in the gradebook")

    tool = teacher.launch(view)
    expect(tool.get_by_role("row", name="Person p2")).to_be_visible()
    tool = site.log_in(f"{tag}a").launch(view)
    expect(tool.get_by_role("row", name="Person p1")).to_be_visible()
    expect(tool.get_by_role("row", name="Person p2")).to_have_count(0)

    teacher.type_grade(course, column, ids["p1"], "30")
    expect(pupil.launch(view).get_by_text("Your teacher has set your grade")).to_be_visible()
