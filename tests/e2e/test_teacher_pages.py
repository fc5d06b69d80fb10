"""The class page, in a frame of the strict LMS."""

import re

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import axe_findings
from tests.support.classroom import simulate_class
from tests.support.teacher_pages import added, open_class, open_picker, press, texts

PICKER = {"width": 766, "height": 575}


@pytest.mark.parametrize("locale", ["en", "ar"])
def test_the_pages_fit_moodles_frames_and_pass_axe(page, school, locale):
    school.launch("t1", "teacher")
    simulate_class(school, pupils=3, attempts_each=12)
    page.set_viewport_size(PICKER)
    open_picker(page, school, frame=False, locale=locale)
    page.locator(".lesson").first.click()
    for tab in page.get_by_role("tab").all():
        tab.click()
        assert axe_findings(page) == []
        size = "({ width: document.body.scrollWidth, height: document.body.scrollHeight })"
        assert page.evaluate(size) == PICKER
    open_class(page, school, locale=locale)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if locale == "ar" else "ltr")
    expect(page.get_by_role("table")).to_be_visible()
    assert axe_findings(page) == []
    press(page, "Pupil 1")
    expect(page.locator(".attempt")).to_have_count(12)
    assert axe_findings(page) == []


def test_from_the_heat_map_to_the_ink_and_an_override(page, school):
    name = "<img src=x> & co"
    pupil = school.launch(name=name)
    pupil.write(0, "ت", "right")
    pupil.finish("ب", None)
    school.lms.enrol("p2", name="Pupil 2")
    with school.running():
        open_class(page, school)
        expect(page.get_by_role("row", name="Pupil 2")).to_contain_text("Not started")
        row = page.get_by_role("row", name=name)
        expect(row.locator(".square")).to_have_text(["50", "0"])
        row.locator(".square").first.click()
        expect(page.get_by_role("heading", name=name)).to_be_focused()
        expect(page.locator(".attempt .tag")).to_have_text(["Right", "Wrong"])

        replay = page.get_by_role("button", name="Replay ب").last
        watch = """(button) => new Promise((resolve) => {
          const seen = new Set();
          new MutationObserver(() => {
            seen.add(button.querySelector(".blue").getAttribute("d"));
            if (button.ariaBusy === "false") resolve(seen.size);
          }).observe(button, { attributes: true, subtree: true });
          button.click();
        })"""
        assert replay.evaluate(watch) > 1
        press(page, "Mark as checked")
        expect(page.get_by_text("The pupil's device said")).to_have_count(0)

        page.get_by_label("Points out of 10").fill("8")
        page.get_by_label("Comment").fill("Neat")
        press(page, "Save and send")
        expect(page.locator(".standing")).to_contain_text("8 of 10 In the gradebook")
    cell = school.lms.gradebook["link-1", "p1"]
    assert (cell.score, cell.comments) == (0.8, ["Neat"])

    page.reload()
    press(page, "Back to the class")
    with page.expect_download() as download:
        press(page, "Export CSV")
    assert "Neat" in download.value.path().read_text(encoding="utf-8-sig")


def test_words_count_by_letter_or_whole_as_they_were_written(page, school):
    custom = {"items": "بَاب", "words": "joined"}
    school.launch("p1", custom=custom).write(0, "باب")
    by_letter = school.launch("p2", custom=custom)
    for part, glyph in enumerate(["بـ", "ـا", "ب"]):
        by_letter.write(0, glyph, part=part)
    open_class(page, school, custom=custom)
    expect(page.locator("thead .script")).to_have_count(3)
    assert set(page.locator("thead .script").all_inner_texts()) == {"باب", "ب", "ا"}
    press(page, "Everyone's ink for ب")
    expect(page.locator(".attempt .asked")).to_contain_text(["ب in بَاب", "بَـ in بَاب"])
    press(page, "باب")
    expect(page.get_by_role("button", name="Replay بَاب")).to_be_visible()


def test_confusions_become_practice_in_one_click(page, school):
    school.launch().write(0, "ن", "wrong")
    open_class(page, school)
    press(page, "Make a practice exercise")
    expect(page.locator("mashq-exercise")).to_have_attribute("items", "ب ن")
    page.goto(page.get_by_label("Link for pupils").input_value())
    expect(page.locator("mashq-exercise")).to_have_attribute("items", "ب ن")
    editor = open_picker(page, school)
    editor.get_by_role("button", name="Letters your class mixes up").click()
    assert texts(added(editor, school)) == "ب ن"


def test_a_refused_grade_is_shown_and_resent(page, school):
    school.launch().finish("ب", "ت")
    school.lms.faults = [400]
    school.deliver()
    open_class(page, school)
    refusals = page.get_by_role("region", name="Grades that have not reached the gradebook")
    expect(refusals).to_contain_text("The LMS refused the grade.")
    press(refusals, "Resend")
    expect(refusals).to_have_count(0)
    school.deliver()
    assert school.lms.grade() == 1


def test_grade_analysis_opens_that_pupil(page, school):
    school.launch(name="Pupil 1").finish("ب", "ت")
    open_class(page, school, message="LtiSubmissionReviewRequest", for_user="p1")
    expect(page.get_by_role("heading", name="Pupil 1")).to_be_visible()
    expect(page.locator(".attempt")).to_have_count(2)
    open_class(page, school, message="LtiSubmissionReviewRequest", for_user="absent")
    expect(page.get_by_text("That pupil has not started")).to_be_visible()


def test_a_teacher_tries_the_exercise_in_a_new_tab(page, school):
    open_class(page, school)
    with page.context.expect_page() as opened:
        press(page, "Try it")
    expect(opened.value.get_by_text("No grade is sent")).to_be_visible()
    assert "#" not in opened.value.url


def test_the_arabic_page_gives_its_reasons_in_arabic(page, school):
    school.launch().finish("ب", "ت")
    school.lms.faults = [400]
    school.deliver()
    open_class(page, school, locale="ar")
    refusal = page.locator(".refusals li > div")
    expect(refusal).to_be_visible()
    assert not re.search("[A-Za-z]", refusal.inner_text())
    page.route("**/teacher/class.csv", lambda route: route.fulfill(status=500, body="Oops"))
    press(page, "صدّر CSV")
    expect(page.get_by_role("alert")).to_contain_text("حدث خلل")
