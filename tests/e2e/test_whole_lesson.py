"""One lesson with every kind of item, from the editor to the gradebook and the class page."""

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import axe_findings
from tests.support.school import wait_until
from tests.support.teacher_pages import (
    added,
    choose_tab,
    exported,
    open_class,
    open_picker,
    press,
    texts,
    type_list,
)
from tests.support.widget import Widget, vowelled


def make_lesson(editor):
    type_list(editor, "ت، بَ، بُ، سم، كتب\nعبد الرحمن")
    press(editor, "Make it one item")
    choose_tab(editor, "Drills")
    press(editor, "Repeat ت")
    editor.get_by_label("Drill for ت").first.select_option("A row of copies")
    press(editor.get_by_role("group", name="Copies"), "2")
    editor.get_by_label("Mode for ت").last.select_option("Trace")
    editor.get_by_role("button", name="Move ت up").last.click()
    editor.get_by_label("Drill for سم").select_option("Join the letters")
    editor.get_by_label("Drill for كتب").select_option("Missing letter")
    press(editor.get_by_role("group", name="Press the letter to leave out"), "ـب")
    assert axe_findings(editor) == []
    choose_tab(editor, "Settings")
    editor.get_by_label("Tries for each item").fill("1")
    editor.get_by_label("Neatness").fill("0")
    editor.get_by_label("Points").fill("14")
    editor.get_by_role("radio", name="Calm").check()
    editor.get_by_role("radio", name="العربية").check()


def write_lesson(widget):
    """All is right but the damma, and the second word of the name."""
    expect(widget.part("board").locator(".track path")).to_have_count(3)
    for written in ["ت", "ت", "ت", "بَ", "بِ", "سم", "ـب", "عبد"]:
        widget.write(vowelled(written))
        assert widget.hand_in()["correct"] == (written != "بِ"), written
        widget.part("next").click()
    widget.skip()


def test_a_lesson_is_set_written_graded_and_reviewed(page, school):
    editor = open_picker(page, school, frame=False)
    make_lesson(editor)
    assert added(editor, school)["items"] == [
        {"text": "ت", "mode": "trace"},
        {"text": "ت", "drill": "row", "count": 2},
        {"text": "بَ"},
        {"text": "بُ"},
        {"text": "سم", "drill": "join"},
        {"text": "كتب", "drill": "missing", "hole": 2},
        {"text": "عبد الرحمن"},
    ]
    custom = school.lms.picked[0]["custom"]

    with school.running():
        widget = Widget(page)
        page.goto(school.lms.page_url(custom=custom, frame=False, name="Pupil 1"))
        expect(page.locator("html")).to_have_attribute("lang", "ar")
        write_lesson(widget)
        wait_until(lambda: school.lms.gradebook["link-1", "p1"].score)
    assert school.lms.gradebook["link-1", "p1"].score == pytest.approx(5.5 / 7, abs=0.001)

    open_class(page, school, custom=custom)
    shares = {"ت": 100, "بَ": 100, "بُ": 0, "سم": 100, "ب": 100, "عبد": 100, "الرحمن": 0}
    expect(page.locator("thead .script")).to_have_text(list(shares))
    expect(page.locator(".everyone .square")).to_have_text(list(map(str, shares.values())))
    row = exported(page)["Pupil 1"]
    assert (row["Points"], {each: int(row[f"{each} %"]) for each in shares}) == ("11", shares)
    press(page, "Pupil 1")
    expect(page.locator(".attempt")).to_contain_text(
        [
            "الرحمن in عبد الرحمن Skipped",
            "عبد in عبد الرحمن Right",
            "ـب in كتب Right Missing letter",
            "سم Right Join the letters",
            "بُ Wrong",
            "بَ Right",
            "ت Right Copy 2 of 2",
            "ت Right Copy 1 of 2",
            "ت Right Trace",
        ]
    )
    # The tracing proves nothing, so ت is a try short of mastery.
    [pupil] = school.launch("t1", "teacher", custom=custom).get("/teacher/course").json["pupils"]
    assert (pupil["report"]["letters"]["ت"], pupil["report"]["weak"]) == ("learning", [])


def test_a_letters_lesson_or_its_vowels_take_one_press(page, school):
    editor = open_picker(page, school)
    press(editor, "The letter baa")
    expect(editor.locator(".chip")).to_have_count(12)
    expect(editor.get_by_label("Title")).to_have_attribute("placeholder", "The letter baa")
    assert axe_findings(page.frames[1]) == []
    press(editor, "The letter baa")
    press(editor, "ب with its vowels")
    saved = added(editor, school)
    assert (texts(saved), saved["harakat"]) == ("بَ بُ بِ بَا بُو بِي", "graded")
