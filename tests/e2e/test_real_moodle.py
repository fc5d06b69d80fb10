"""Registration to course copy on a real Moodle. docs/moodle.md says what the site needs."""

import os
import secrets

import pytest
from playwright.sync_api import expect

from mashq_lti.web.registration import invite
from tests.support.browser import launch_chromium
from tests.support.camera import BEH, camera_arguments, film
from tests.support.moodle import Moodle
from tests.support.school import School
from tests.support.shared import needs_shared

URL = os.environ.get("MOODLE_URL")
pytestmark = [
    pytest.mark.skipif(not URL, reason="MOODLE_URL names no Moodle"),
    pytest.mark.timeout(1800),
    needs_shared,
]


@pytest.fixture(autouse=True)
def patience():
    expect.set_options(timeout=240_000)
    yield
    expect.set_options(timeout=30_000)


def edit_items(tool, before, after):
    tool.get_by_role("button", name="Edit", exact=True).click()
    items = tool.get_by_label("Letters, words or numbers")
    expect(items).to_have_value(before)
    items.fill(after)
    tool.get_by_role("button", name="Save changes").click()
    expect(tool.get_by_role("button", name="Export CSV")).to_be_visible()


def test_from_registration_to_a_course_copy(playwright, tmp_path):
    tag = f"mashq{secrets.token_hex(3)}"
    camera = camera_arguments(film(tmp_path, [BEH]))
    with (
        School(tmp_path / "data", lms_timeout=60) as school,
        school.running(),
        launch_chromium(playwright, "--test-third-party-cookie-phaseout", *camera) as browser,
    ):

        def log_in(*account):
            return Moodle(browser.new_page(viewport={"width": 1366, "height": 768}), URL, *account)

        admin = log_in(os.environ.get("MOODLE_USER", "admin"), os.environ["MOODLE_PASSWORD"])
        tool_id = admin.register_tool(invite(school.tool), school.url)
        course = admin.add_course(tag)
        admin.add_person(f"{tag}t", "Teacher 1", "teacher", course)
        pupil_id = admin.add_person(f"{tag}p1", "Pupil 1", "pupil", course)
        admin.add_person(f"{tag}p2", "Pupil 2", "pupil", course)

        teacher = log_in(f"{tag}t")
        editor = teacher.open_picker(course, tool_id)
        editor.get_by_role("tab", name="Letters").click()
        editor.get_by_role("button", name="ب", exact=True).click()
        editor.get_by_role("tab", name="Settings").click()
        editor.get_by_role("radio", name="In the air").check()
        editor.get_by_label("Points").fill("20")
        editor.get_by_role("tab", name="Prompts").click()
        with teacher.page.expect_popup() as opened:
            editor.get_by_role("button", name="Record ب").click()
        opened.value.get_by_label("Title").fill("حرف الباء")
        expect(editor.get_by_label("Title")).to_have_value("حرف الباء")
        editor.get_by_role("button", name="Add to the course").click()
        activity = teacher.save_activity("حرف الباء")
        view = f"/mod/lti/view.php?id={activity}"

        pupil = log_in(f"{tag}p1")
        expect(pupil.launch(view).get_by_text("20 out of 20, is in the gradebook")).to_be_visible()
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
