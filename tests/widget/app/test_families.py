"""Profiles, and what a parent does from the grown-ups' screen."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.practice_app import WRONG

FIRST_RELEASE = (Path(__file__).parent / "first-release-progress.json").read_text("utf-8").strip()
UPGRADED = f"localStorage['mashq.progress'] ??= {FIRST_RELEASE!r};"


def test_the_first_releases_progress_is_the_first_profile_and_a_sibling_has_their_own(open_app):
    app = open_app(script=UPGRADED)
    expect(app.stars(8)).to_be_visible()
    app.link("Letters").click()
    expect(app.link("The jeem family").get_by_role("img", name="Stars: 2 of 3")).to_be_visible()
    expect(app.link("The letter daal")).to_have_attribute("aria-current", "step")
    app.link("Back").click()
    app.link("change who is writing").click()
    app.link("Someone new").click()
    expect(app.button("Lion")).to_have_count(0)
    app.button("Owl").click()
    expect(app.stars(0)).to_be_visible()
    app.link("For grown-ups").click()
    app.page.get_by_role("radio", name="Gentle").check()

    elder = open_app("lesson/words-animals/copy", beside=app)
    elder.button("Lion").click()
    assert elder.write_right(1) == ["جمل"]
    assert elder.widget.element.evaluate("(element) => element.exercise.strictness") == "strict"

    app.page.reload()
    expect(app.page.get_by_role("heading", name="Owl")).to_be_visible()
    expect(app.chart_cell("ج", "Not tried yet")).to_have_count(1)
    app.page.once("dialog", lambda dialog: dialog.accept())
    app.button("Remove this profile").click()
    expect(app.chart_cell("ب", "Mastered")).to_have_count(1)


def test_each_profile_keeps_its_own_look_and_hand(open_app):
    app = open_app("grown-ups")
    app.page.get_by_role("radio", name="Calm").check()
    app.go("lesson/families-jeem/copy")
    app.widget.write("ج")
    app.button("Left hand").click()
    assert len(app.widget.hand_in()["ink"]["strokes"]) == 2
    app.page.reload()
    expect(app.button("Left hand")).to_have_attribute("aria-pressed", "true")
    expect(app.widget.part("mascot")).to_be_hidden()

    app.go("newcomer")
    app.button("Owl").click()
    app.link("Let's write!").click()
    expect(app.button("Left hand")).to_have_attribute("aria-pressed", "false")
    expect(app.widget.part("mascot")).to_be_visible()


def test_a_parent_adds_the_weeks_words_and_next_weeks_keep_the_stars(open_app):
    app = open_app("grown-ups")
    words = app.page.get_by_role("textbox", name="Type or paste")
    words.fill("بx")
    expect(app.page.get_by_text("cannot be written")).to_be_visible()
    expect(app.button("Save the words")).to_have_count(0)
    words.fill("١- يَد: hand\n٢- أب: father")
    app.button("Save the words").click()
    app.link("Back").click()
    app.link("Let's write!").click()
    assert app.write_right(4) == ["ي", "د", "أ", "ب"]

    app.go("grown-ups")
    words.fill("قلم")
    app.button("Save the words").click()
    app.link("Back").click()
    expect(app.link("This week's words").get_by_role("img", name="0 of 3")).to_be_visible()
    expect(app.stars(3)).to_be_visible()


def test_the_weeks_words_may_hold_a_sentence_and_a_drill(open_app):
    app = open_app("grown-ups")
    words = app.page.get_by_role("textbox", name="Type or paste")
    words.fill("قلم\nباب\nذهب الولد إلى المدرسة.")
    expect(app.page.get_by_text("is left out")).to_contain_text("Line 3")
    typed = "«ذهب الولد.»: he went\nك[ت]اب: book"
    words.fill(typed)
    app.button("Save the words").click()
    app.page.reload()
    expect(words).to_have_value(typed)
    app.go("words")
    app.link("This week's words").click()
    assert app.write_right(3) == ["ذهب", "الولد", "ت"]


def test_progress_moves_to_another_device_by_file_and_prints_there_on_one_page(open_app, tmp_path):
    tablet = open_app("lesson/families-jeem/copy")
    tablet.answer(WRONG, text="ع")
    tablet.write_right(3)
    tablet.go("grown-ups")
    tablet.page.get_by_role("textbox", name="Name").fill("<b>مريم")
    with tablet.page.expect_download() as download:
        tablet.button("Save progress as a file").click()
    saved = download.value.path()
    (tmp_path / "cut.json").write_bytes(saved.read_bytes()[:-9])

    phone = open_app("grown-ups")
    for file, message in [(tmp_path / "cut.json", "cut short"), (saved, "Restored: <b>مريم")]:
        with phone.page.expect_file_chooser() as chooser:
            phone.button("Restore from a file").click()
        chooser.value.set_files(file)
        expect(phone.page.get_by_text(message)).to_be_visible()
    phone.link("Report to print").click()
    expect(phone.page.get_by_role("heading", name="<b>مريم")).to_be_visible()
    assert len(re.findall(rb"/Type\s*/Page\b", phone.page.pdf())) == 1
    [sheet] = phone.page.locator("mashq-reports").evaluate("(reports) => reports.sheets")
    assert sheet["report"]["confusions"] == [{"wanted": "ج", "written": "ع", "times": 1}]
    assert len(sheet["report"]["samples"]) == 3
    phone.go("")
    expect(phone.stars(3)).to_be_visible()


@pytest.mark.parametrize(("answer", "message"), [("true", "has agreed"), ("false", "may erase it")])
def test_lasting_storage_is_asked_for_once_there_is_progress(open_app, answer, message):
    script = f"window.asked = 0; navigator.storage.persist = async () => (++asked, {answer});"
    app = open_app("lesson/families-jeem/copy", script)
    app.widget.events("ready", 1)
    assert app.page.evaluate("asked") == 0
    app.write_right(1)
    assert app.page.evaluate("asked") == 1
    app.go("grown-ups")
    expect(app.page.get_by_text(message)).to_be_visible()
