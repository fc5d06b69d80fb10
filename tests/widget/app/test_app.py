from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import axe_findings
from tests.support.practice_app import WRONG

MENUS = ["", "letters", "forms", "numbers", "words", "who", "newcomer", "grown-ups", "report"]
DESKS = ["lesson/words-animals/copy", "board"]
THROWING_STORAGE = """
for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new Error("denied"); } });
}
"""


def test_a_lesson_earns_stars_that_are_kept_and_leads_on(open_app):
    app = open_app()
    app.link("Letters").click()
    app.link("The jeem family").click()
    expect(app.link("Trace")).to_have_attribute("aria-current", "page")
    app.write_right(3)
    assert axe_findings(app.page) == []

    app.link("Carry on").click()
    expect(app.link("Copy")).to_have_attribute("aria-current", "page")
    app.link("Back").click()
    app.page.reload()
    expect(app.link("The jeem family").get_by_role("img", name="Stars: 3 of 3")).to_be_visible()


def test_each_lesson_keeps_its_place_and_mode_and_the_latest_opens_first(open_app):
    app = open_app("lesson/families-jeem/copy")
    app.answer(WRONG)
    app.write_right(2)
    app.go("lesson/families-dal/copy")
    app.write_right(1)
    app.go("review")
    assert app.write_right(1) == ["ج"]
    app.go("")
    app.page.reload()

    app.link("Let's write!").click()
    assert app.write_right(1) == ["ذ"]
    app.go("letters")
    app.link("The jeem family").click()
    expect(app.link("Copy")).to_have_attribute("aria-current", "page")
    assert app.write_right(1) == ["خ"]
    assert app.widget.events("complete", 1)[0]["earned"] == 3


def test_the_joined_switch_keeps_the_place_and_joined_words_reach_the_chart(open_app):
    app = open_app("lesson/words-first/copy")
    joined = app.page.get_by_role("switch", name="Joined up")
    expect(app.widget.part("prompt").locator("img")).to_have_js_property("naturalHeight", 150)
    assert app.write_right(3) == ["أ", "ب", "أ"]
    joined.click()
    assert app.write_right(2) == ["أم", "يد"]
    joined.click()
    assert app.write_right(1) == ["د"]
    app.go("grown-ups")
    expect(app.chart_cell("ي", "Learning")).to_have_count(1)


def test_a_miss_outlasts_tracing_and_a_review_earns_its_stars_and_lets_it_go(open_app):
    app = open_app("lesson/families-jeem/copy")
    app.page.clock.set_fixed_time(monday := datetime(2027, 3, 1, 12, tzinfo=UTC))
    app.answer(WRONG)
    app.link("Trace").click()
    app.write_right(1)
    app.go("grown-ups")
    expect(app.chart_cell("ج", "Needs practice")).to_have_count(1)

    app.link("Back").click()
    app.link("Review").click()
    assert [app.answer(WRONG), *app.write_right(1)] == ["ج", "ج"]
    app.link("Carry on").click()
    expect(app.stars(3)).to_be_visible()
    expect(app.link("Review")).to_have_count(0)
    app.page.clock.set_fixed_time(monday + timedelta(days=1))
    app.page.reload()
    expect(app.link("Review")).to_be_visible()


def test_erasing_asks_first_and_holds_in_every_tab(open_app):
    child = open_app("lesson/families-jeem/copy")
    child.answer(WRONG)
    child.write_right(2)
    parent = open_app("grown-ups", beside=child)
    weak = parent.chart_cell("ج", "Needs practice")
    parent.page.once("dialog", lambda dialog: dialog.dismiss())
    parent.button("Erase progress").click()
    expect(weak).to_have_count(1)
    parent.page.once("dialog", lambda dialog: dialog.accept())
    parent.button("Erase progress").click()
    expect(weak).to_have_count(0)

    expect(child.widget.part("prompt")).to_contain_text("ج")
    assert child.write_right(1) == ["ج"]
    expect(parent.chart_cell("ج", "Learning")).to_have_count(1)
    parent.go("")
    expect(parent.stars(0)).to_be_visible()


def test_the_free_board_follows_a_lesson_and_has_no_tabs(open_app):
    app = open_app("lesson/families-jeem/copy")
    app.widget.events("ready", 1)
    app.go("board")
    expect(app.page.get_by_role("link")).to_have_count(1)
    app.widget.answer(text="١٢")
    expect(app.widget.part("message")).to_contain_text("I see ١٢")


def test_it_works_and_says_so_when_storage_throws(open_app):
    app = open_app("lesson/families-jeem/copy", THROWING_STORAGE)
    app.write_right(3)
    app.go("")
    expect(app.stars(3)).to_be_visible()
    app.link("For grown-ups").click()
    expect(app.page.get_by_text("cannot keep progress")).to_be_visible()


def test_the_language_follows_the_device_until_one_is_chosen(open_app):
    app = open_app(locale="ar-EG")
    expect(app.page.locator("html")).to_have_attribute("dir", "rtl")
    app.button("English").click()
    app.page.reload()
    expect(app.link("Let's write!")).to_be_visible()


def test_a_small_phone_leaves_the_board_half_its_height_and_every_mode_in_reach(open_app):
    app = open_app("lesson/words-animals/trace", viewport={"width": 320, "height": 568})
    for mode in ["Copy", "Remember", "Dictation", "Trace"]:
        app.button("Ways to practise").click()
        app.link(mode).click()
        expect(app.link(mode)).to_be_hidden()
        for width, height in [(375, 553), (320, 568)]:
            app.page.set_viewport_size({"width": width, "height": height})
            assert app.widget.part("board").bounding_box()["height"] >= height / 2


@pytest.mark.parametrize(("locale", "width", "height"), [("ar", 320, 568), ("en", 1024, 768)])
def test_every_screen_is_accessible_and_fits(open_app, locale, width, height):
    app = open_app("no-such-screen", locale=locale, viewport={"width": width, "height": height})
    page = app.page
    for route in MENUS + DESKS:
        app.go(route)
        assert (route, axe_findings(page)) == (route, [])
        assert (route, page.evaluate("document.documentElement.scrollWidth")) == (route, width)
        if route in DESKS:
            assert page.evaluate("document.documentElement.scrollHeight") == height
