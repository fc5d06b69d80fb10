"""The class page says what is so, and its CSV says the same."""

import numpy as np
from playwright.sync_api import expect
from sqlalchemy import update

from mashq_lti.storage.tables import Activity, Attempt, Run
from tests.support.teacher_pages import choose_tab, exported, open_class, press
from tests.support.untidy import untidy_copy


def table_of(page):
    """The text of each cell, by row and then by column."""
    expect(page.get_by_role("table")).to_be_visible()
    headings, *rows = (
        [cell.strip() for cell in row.locator("th, td").all_inner_texts()]
        for row in page.locator("tr:not(.everyone)").all()
    )
    return {row[0]: dict(zip(headings, row, strict=True)) for row in rows}


def test_the_page_and_the_csv_have_the_same_figures(page, school):
    custom = {"items": "باب قلم"}
    writer = school.launch("p1", name="Pupil 1", custom=custom)
    writer.write(0, "تـ", "wrong", part=0)
    for item, glyphs in enumerate(["بـ ـا ب", "قـ ـلـ ـم"]):
        for part, glyph in enumerate(glyphs.split()):
            writer.write(item, glyph, part=part)
    school.launch("p2", name="Pupil 2", custom=custom).finish(None, None)
    with school.tool.database.write() as db:
        db.execute(update(Run).where(Run.score > 0).values(neatness=0.625))
        db.execute(update(Attempt).filter_by(outcome="right").values(advice="slant"))
    open_class(page, school, custom=custom)

    shown, saved = table_of(page), exported(page)
    shares = {"ب": "67", "ا": "100", "ق": "100", "ل": "100", "م": "100"}
    expect(page.locator(".everyone .square")).to_have_text(list(shares.values()))
    for name, expected in (("Pupil 1", shares), ("Pupil 2", dict.fromkeys(shares, ""))):
        assert list(shown[name].items())[-5:] == list(expected.items())
        assert list(saved[name].items())[-6:] == [
            ("Skipped", shown[name]["Skipped"] or "0"),
            *((f"{letter} %", share) for letter, share in expected.items()),
        ]
    assert (shown["Pupil 1"]["Neatness"], saved["Pupil 1"]["Neatness %"]) == ("63%", "63")
    assert shown["Pupil 1"]["Commonest tip"] == saved["Pupil 1"]["Commonest tip"] == "Slant"
    assert shown["Pupil 2"]["Skipped"] == "2"


def test_an_edit_changes_the_heading_and_not_what_the_gradebook_holds(page, school):
    school.launch(name="Pupil 1").finish("ب", "ت")
    school.deliver()
    open_class(page, school)
    press(page, "Edit")
    choose_tab(page, "Settings")
    page.get_by_label("Points").fill("20")
    page.get_by_label("Title").fill("Week 2")
    press(page, "Save changes")
    expect(page.get_by_role("heading", level=1)).to_have_text("Week 2")
    grade = page.get_by_role("row", name="Pupil 1").locator(".grade")
    expect(grade).to_have_text("20 of 20 In the gradebook: 10 of 10")


def test_a_grade_is_typed_in_arabic_digits_and_withdrawn_with_its_comment(page, school):
    school.lms.enrol("absent", name="Pupil 1")
    with school.running():
        open_class(page, school)
        press(page, "Pupil 1")
        page.get_by_label("Points out of 10").fill("١١")
        press(page, "Save and send")
        expect(page.get_by_role("alert")).to_have_text("Give a number from 0 to 10.")
        page.get_by_label("Points out of 10").fill("٨٫٥")
        page.get_by_label("Comment").fill("Done on paper")
        press(page, "Save and send")
        expect(page.locator(".standing")).to_contain_text("In the gradebook: 8.5 of 10")
        press(page, "Withdraw the grade")
        expect(page.locator(".standing")).to_have_text("Not started")
        expect(page.get_by_label("Comment")).to_have_value("")
    press(page, "Back to the class")
    expect(page.locator(".figures")).to_contain_text("In the gradebook 0 of 0")


def test_a_left_run_and_help_are_shown_and_open_ink_keeps_up(page, school):
    custom = {"items": "ب ت ث", "mode": "dictation"}
    pupil = school.launch(name="Pupil 1", custom=custom)
    pupil.write(0, "ب", help="shown")
    school.leave_runs()
    open_class(page, school, custom=custom)
    row = table_of(page)["Pupil 1"]
    assert ("Unfinished: 1 of 3 items" in row["Grade"], row["Answer shown"]) == (True, "1")
    expect(page.locator(".figures")).to_contain_text("Finished 0 of 1")
    press(page, "Pupil 1")
    expect(page.locator(".attempt")).to_contain_text(["Answer shown"])
    pupil.write(1, "ت")
    expect(page.locator(".attempt .asked .script")).to_have_text(["ت", "ب"])


def test_the_replay_has_the_ruled_line_the_taught_shape_and_the_tip(page, school):
    shaky = untidy_copy("ب", "shaky", np.random.default_rng(1))
    school.launch(name="Pupil 1").write(0, "ب", ink=shaky)
    [stored] = school.rows(Attempt)
    open_class(page, school)
    row = table_of(page)["Pupil 1"]
    assert (row["Neatness"], row["Commonest tip"]) == (f"{stored.neatness:.0%}", "Shaky line")
    press(page, "Pupil 1")
    attempt = page.locator(".attempt")
    expect(attempt).to_contain_text(f"Neatness {stored.neatness:.0%}")
    for part in (".baseline", ".ghost", ".tip"):
        expect(attempt.locator(part)).to_be_attached()


def test_back_stays_in_the_activity_and_keeps_the_search_and_order(page, school):
    school.launch("p1", name="Pupil 1").finish("ب", "ت")
    school.launch("p2", name="Pupil 2").finish("ب", None)
    school.launch("p3", name="Other").finish("ب", None)
    page.goto(school.lms.page_url("t1", "teacher"))
    frame = page.frame_locator("iframe")
    frame.get_by_label("Find a pupil").fill("pup")
    frame.get_by_label("Order").select_option("Lowest grade")
    press(frame, "Pupil 1")
    press(frame, "ت")
    page.evaluate("history.back()")
    expect(frame.locator("tbody .name")).to_have_text(["Pupil 2", "Pupil 1"])
    expect(frame.get_by_label("Find a pupil")).to_have_value("pup")
    expect(frame.get_by_label("Order")).to_have_value("grade")

    press(frame, "Edit")
    frame.get_by_label("Title").fill("Unsaved")
    page.evaluate("history.back()")
    press(frame, "Keep editing")
    expect(frame.get_by_label("Title")).to_have_value("Unsaved")
    press(frame, "Cancel")
    press(frame, "Discard")
    press(frame, "Pupil 2")
    frame.get_by_role("button", name="Back to the class").evaluate(
        "(it) => [it.click(), it.click()]"
    )
    expect(frame.locator("tbody .name")).to_have_count(2)


def test_an_activity_name_that_gives_a_dictation_away_is_pointed_out(page, school):
    custom = {"items": "باب قلم", "mode": "dictation"}
    open_class(page, school, custom=custom)
    expect(page.locator(".figures")).to_be_visible()
    with school.tool.database.write() as db:
        db.execute(update(Activity).values(title="Handwriting: باب"))
    page.reload()
    expect(page.get_by_text("Rename the activity").locator(".script")).to_have_text("باب")
