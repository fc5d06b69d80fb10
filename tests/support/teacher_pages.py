"""Drives the editor and the class page, as a teacher does."""

import csv

from playwright.sync_api import expect

from mashq_lti.storage.tables import Draft


def open_picker(page, school, **launch):
    page.goto(school.lms.page_url("t1", "teacher", message="LtiDeepLinkingRequest", **launch))
    return page.frame_locator("iframe") if launch.get("frame", True) else page


def open_class(page, school, **launch):
    page.goto(school.lms.page_url("t1", "teacher", frame=False, **launch))
    return page


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def choose_tab(editor, name):
    editor.get_by_role("tab", name=name).click()


def type_list(editor, text):
    choose_tab(editor, "My list")
    editor.get_by_label("Letters, words, numbers or sentences").fill(text)


def upload(page, scope, button, name, content):
    with page.expect_file_chooser() as chooser:
        press(scope, button)
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})


def added(editor, school):
    press(editor, "Add to the course")
    expect(editor.get_by_text("Added")).to_be_visible()
    return school.rows(Draft)[0].document


def texts(document):
    return " ".join(item["text"] for item in document["items"])


def exported(page):
    with page.expect_download() as download:
        press(page, "Export CSV")
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        return {row["Pupil"]: row for row in csv.DictReader(file)}
