"""The whole course, and the reports for parents."""

import re

import pytest
from playwright.sync_api import expect

from mashq import shared_engine
from tests.support.accessibility import axe_findings
from tests.support.classroom import simulate_term
from tests.support.teacher_pages import added, exported, open_class, open_picker, press, texts


def pages_printed(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_from_any_class_page_to_who_needs_help_and_their_practice(page, school):
    struggling = school.launch("p1", name="Pupil 1", link="link-2", custom={"items": "جـ"})
    for _ in range(2):
        struggling.write(0, "خـ", "wrong")
    able = school.launch("p2", name="Pupil 2")
    for run in (1, 2, 3):
        able.finish("ب", "ت", run=run)
    open_class(page, school)
    press(page, "Whole course")
    expect(page.locator("thead .script")).to_have_text(["ب", "ت", "ج"])
    expect(page.get_by_role("row", name="Pupil 2").get_by_label("Mastered")).to_have_count(2)
    assert axe_findings(page) == []
    expect(page.locator(".need")).to_contain_text(["Pupil 1"])
    page.locator(".need").click()
    expect(page.locator("mashq-exercise")).to_have_attribute("items", "جـ خـ")
    editor = open_picker(page, school)
    editor.get_by_role("button", name="Letters your class needs help with").click()
    assert texts(added(editor, school)) == "جـ"


@pytest.mark.parametrize(("language", "paper"), [("English", "Letter"), ("العربية", "A4")])
def test_a_class_prints_at_one_page_a_pupil_however_much_they_wrote(page, school, language, paper):
    engine = shared_engine()
    glyphs = " ".join(engine.call_each("notation", [[each] for each in engine.call("allGlyphs")]))
    simulate_term(school, 3, 900, [glyphs])
    school.launch(name="A very long name " * 12, custom={"items": glyphs}).write(0, "ا")
    open_class(page, school, custom={"items": glyphs})
    press(page, "Whole course")
    press(page, "Print everyone's report")
    press(page, language)
    expect(page.locator("article")).to_have_count(4)
    report = page.locator("article").last
    expect(report).to_contain_text("Letters mixed up most" if paper == "Letter" else "أكثر الحروف")
    expect(report.locator("figure .ink")).to_have_count(8)
    assert axe_findings(page) == []
    assert pages_printed(page, paper) == 4
    page.emulate_media(media="print")
    expect(page.get_by_role("button").filter(visible=True)).to_have_count(0)


def test_the_group_limits_every_view_and_export(page, school):
    school.lms.groups.update(p1=["1"], p2=["2"])
    for number in (1, 2):
        school.launch(f"p{number}", name=f"Pupil {number}").finish("ب", "ت")
    open_class(page, school)
    expect(page.locator("tbody .name")).to_have_count(2)
    page.get_by_label("Group").select_option("Group 2")
    expect(page.locator("tbody .name")).to_have_text(["Pupil 2"])
    assert list(exported(page)) == ["Pupil 2"]
    press(page, "Everyone's ink for ب")
    expect(page.locator(".attempt")).to_contain_text(["Pupil 2"])
    expect(page.locator(".attempt")).to_have_count(1)
    press(page, "Back to the class")
    press(page, "Whole course")
    expect(page.locator("mashq-course .name")).to_have_text(["Pupil 2"])
    press(page, "Print everyone's report")
    expect(page.locator("article h2")).to_have_text(["Pupil 2"])
    page.get_by_label("Group").select_option("All my pupils")
    expect(page.locator("article h2")).to_have_text(["Pupil 1", "Pupil 2"])


def test_a_pupil_opens_and_prints_their_own_report(page, school):
    school.launch("p2", name="Pupil 2").finish("ب", "ت")
    school.launch("p1", name="Pupil 1").write(0, "ن", "wrong")
    page.goto(school.lms.page_url("p1", name="Pupil 1", frame=False))
    page.route("**/api/report", lambda route: route.abort(), times=1)
    press(page, "My report")
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("could not be loaded")
    press(page, "Close")
    press(page, "My report")
    expect(page.locator("article h2")).to_have_text(["Pupil 1"])
    expect(page.locator("article .confusions .script")).to_have_text(["ب", "ن"])
    assert pages_printed(page, "A4") == 1
