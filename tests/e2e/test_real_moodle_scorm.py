"""A SCORM package from upload to gradebook on a real Moodle, as docs/moodle.md sets one up."""

import json
import os
import re
import secrets

import pytest
from playwright.sync_api import expect

from mashq.export_scorm import export_scorm
from tests.support.browser import launch_chromium
from tests.support.camera import BEH, camera_arguments, film
from tests.support.moodle import Moodle
from tests.support.shared import needs_shared
from tests.support.widget import Widget

URL = os.environ.get("MOODLE_URL")
pytestmark = [
    pytest.mark.skipif(not URL, reason="MOODLE_URL names no Moodle"),
    pytest.mark.timeout(1800),
    needs_shared,
]
PATIENCE = 240_000


def upload_package(teacher, course, package):
    """Leaves every setting at Moodle's default, and returns the activity's id."""
    page = teacher.page
    teacher.open_with_scripts(f"/course/modedit.php?add=scorm&course={course}&section=1")
    page.fill("#id_name", "Handwriting")
    page.locator("#fitem_id_packagefile .fp-btn-add a").click()
    page.locator(".fp-repo", has_text="Upload a file").click()
    page.locator("[name=repo_upload_file]").set_input_files(package)
    page.get_by_role("button", name="Upload this file").click()
    page.locator("#fitem_id_packagefile .fp-file").first.wait_for()
    page.get_by_role("button", name="Save and display").click()
    page.wait_for_url("**/mod/scorm/view.php*", wait_until="commit")
    return re.search(r"id=(\d+)", page.url)[1]


def enter(pupil, widget, activity):
    pupil.open(f"/mod/scorm/view.php?id={activity}")
    pupil.page.get_by_role("button", name="Enter").click()
    pupil.page.frame_locator("#scorm_object").locator("mashq-exercise").wait_for()
    widget.frame = pupil.page.locator("#scorm_object").element_handle().content_frame()
    widget.events("ready", 1)
    widget.element.scroll_into_view_if_needed()


def saving(page, score):
    return page.expect_response(
        lambda response: f"score__raw={score}&" in f"{response.request.post_data}&"
    )


def reported_results(teacher, activity):
    report = f"/mod/scorm/report.php?id={activity}&mode=interactions"
    teacher.open_with_scripts(report)
    teacher.page.get_by_label("Summary of result").check()
    with teacher.page.expect_navigation(wait_until="domcontentloaded"):
        teacher.page.click("[name=submitbutton]")
    cells = teacher.page.get_by_role("cell", name=re.compile("^(correct|wrong)$"))
    return cells.all_inner_texts()


def test_from_upload_to_the_gradebook(playwright, tmp_path):
    tag = f"mashq{secrets.token_hex(3)}"
    exercise = {"title": "حروف", "items": "ب ج س ع", "attempts": 1}
    (tmp_path / "exercise.json").write_text(json.dumps(exercise), "utf-8")
    export_scorm(tmp_path / "exercise.json", tmp_path / "package.zip")
    with launch_chromium(playwright, *camera_arguments(film(tmp_path, [BEH]))) as browser:

        def log_in(*account):
            return Moodle(browser.new_page(viewport={"width": 1366, "height": 900}), URL, *account)

        admin = log_in(os.environ.get("MOODLE_USER", "admin"), os.environ["MOODLE_PASSWORD"])
        course = admin.add_course(tag)
        admin.add_person(f"{tag}t", "Teacher 1", "teacher", course)
        pupil_id = admin.add_person(f"{tag}p", "Pupil 1", "pupil", course)
        teacher = log_in(f"{tag}t")
        activity = upload_package(teacher, course, tmp_path / "package.zip")

        pupil = log_in(f"{tag}p")
        widget = Widget(pupil.page)
        enter(pupil, widget, activity)
        with saving(pupil.page, 25):
            widget.button("Write in the air").click()

        enter(pupil, widget, activity)
        widget.write("ك")
        with pupil.page.expect_response("**/datamodel.php*"):
            assert widget.hand_in()["expected"] == "ج"

        enter(pupil, widget, activity)
        widget.write("س")
        with saving(pupil.page, 50):
            widget.hand_in()

        pupil.page.context.set_offline(True)
        widget.part("next").evaluate_all("(buttons) => buttons[0]?.click()")
        widget.write("ع")
        widget.hand_in()
        expect(widget.frame.locator(".warning")).to_contain_text("did not save", timeout=PATIENCE)
        with saving(pupil.page, 75):
            pupil.page.context.set_offline(False)
        expect(widget.frame.locator(".warning")).to_be_empty()

        enter(pupil, widget, activity)
        expect(widget.frame.locator(".warning")).to_contain_text("Start a new attempt")

        teacher.open(f"/grade/report/user/index.php?id={course}&userid={pupil_id}")
        expect(teacher.page.get_by_role("row", name="Handwriting")).to_contain_text("75.00")
        assert reported_results(teacher, activity) == ["correct", "wrong", "correct", "correct"]
