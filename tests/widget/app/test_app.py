import re
from datetime import UTC, datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.support.accessibility import axe_findings
from tests.support.widget import SCRIPTED_JUDGE, Widget

WRONG = {"code": "wrong-letter", "written": "ع"}
MENUS = ["", "letters", "forms", "numbers", "words", "grown-ups"]
DESKS = ["lesson/words-animals/copy", "board/letters"]
THROWING_STORAGE = """
Object.defineProperty(window, "localStorage", { get() { throw new Error("denied"); } });
"""


@pytest.fixture
def open_app(browser, embed_url):
    """Opens a screen with a scripted judge, and returns its page and exercise."""
    contexts = []

    def open_screen(route="", script="", **options):
        context = browser.new_context(service_workers="block", reduced_motion="reduce", **options)
        contexts.append(context)
        page = context.new_page()
        page.add_init_script(SCRIPTED_JUDGE + script)
        widget = Widget(page)
        page.goto(f"{embed_url}/#/{route}")
        return page, widget

    yield open_screen
    for context in contexts:
        context.close()


def link(page, name):
    return page.get_by_role("link", name=name)


def write_right(widget, count):
    for _ in range(count):
        expect(widget.part("check")).to_be_visible()
        widget.answer()
        # It also moves on by itself, so the button may be gone before a click could land.
        widget.part("next").evaluate_all("(buttons) => buttons[0]?.click()")


def test_a_lesson_earns_stars_that_are_kept_and_leads_on(open_app):
    page, widget = open_app()
    link(page, "Letters").click()
    link(page, "The jeem family").click()
    expect(link(page, "Trace")).to_have_attribute("aria-current", "page")
    write_right(widget, 3)
    assert axe_findings(page) == []

    link(page, "Carry on").click()
    expect(link(page, "Copy")).to_have_attribute("aria-current", "page")
    link(page, "Back").click()
    page.reload()
    expect(link(page, "The jeem family").get_by_role("img", name="Stars: 3 of 3")).to_be_visible()


def test_a_reload_resumes_the_lesson(open_app):
    page, widget = open_app("lesson/families-jeem/copy")
    write_right(widget, 2)
    page.reload()
    assert widget.answer()["expected"] == "خ"
    assert widget.events("complete", 1)[0]["earned"] == 3


def test_a_missed_letter_comes_back_now_and_again_tomorrow(open_app):
    page, widget = open_app("lesson/families-jeem/copy")
    page.clock.set_fixed_time(monday := datetime(2027, 3, 1, 12, tzinfo=UTC))
    widget.answer(WRONG)
    link(page, "Back").click()
    expect(page.get_by_role("heading", name="Letters")).to_be_focused()
    link(page, "Back").click()
    link(page, "Review").click()
    assert widget.answer()["expected"] == "ج"

    link(page, "Carry on").click()
    expect(link(page, "Let's write!")).to_be_visible()
    expect(link(page, "Review")).to_have_count(0)
    page.clock.set_fixed_time(monday + timedelta(days=1))
    page.reload()
    expect(link(page, "Review")).to_be_visible()


def test_words_are_pictured_and_written_either_way(open_app):
    page, widget = open_app("lesson/words-animals/copy")
    expect(widget.part("prompt").locator("img")).to_have_js_property("naturalHeight", 150)
    assert widget.answer()["expected"] == "أ"
    page.get_by_role("switch", name="Joined up").click()
    assert widget.answer()["expected"] == "أسد"


def test_the_free_board_follows_a_lesson_and_names_what_it_sees(open_app):
    page, widget = open_app("lesson/families-jeem/copy")
    widget.events("ready", 1)
    page.evaluate("location.hash = '#/board/letters'")
    link(page, "Numbers").click()
    expect(widget.element).to_have_js_property("free", "digits")
    widget.answer(text="٣")
    expect(widget.part("message")).to_contain_text("I see ٣")


def test_it_works_and_says_so_when_storage_throws(open_app):
    page, widget = open_app("lesson/families-jeem/copy", THROWING_STORAGE)
    write_right(widget, 3)
    page.evaluate("location.hash = ''")
    expect(page.get_by_role("img", name="Stars: 3", exact=True)).to_be_visible()
    link(page, "For grown-ups").click()
    expect(page.get_by_text("cannot keep progress")).to_be_visible()


def test_grown_ups_set_the_marking_and_erase_only_after_confirming(open_app):
    page, widget = open_app("grown-ups")
    page.get_by_role("radio", name="Strict").check()
    page.evaluate("location.hash = '#/lesson/families-jeem/copy'")
    assert widget.element.evaluate("(element) => element.exercise.strokeOrder") is True
    widget.answer(WRONG)
    page.go_back()

    weak = page.get_by_role("listitem").filter(has_text=re.compile(r"ج\s*Needs practice"))
    erase = page.get_by_role("button", name="Erase progress")
    page.once("dialog", lambda dialog: dialog.dismiss())
    erase.click()
    expect(weak).to_have_count(1)
    page.once("dialog", lambda dialog: dialog.accept())
    erase.click()
    expect(weak).to_have_count(0)


def test_the_language_follows_the_device_until_one_is_chosen(open_app):
    page, _ = open_app(locale="ar-EG")
    expect(page.locator("html")).to_have_attribute("dir", "rtl")
    page.get_by_role("button", name="English").click()
    page.reload()
    expect(link(page, "Let's write!")).to_be_visible()


@pytest.mark.parametrize(("locale", "width", "height"), [("ar", 360, 640), ("en", 1024, 768)])
def test_every_screen_is_accessible_and_fits(open_app, locale, width, height):
    page, _ = open_app(locale=locale, viewport={"width": width, "height": height})
    show = """(route) => new Promise((shown) => {
      addEventListener("hashchange", () => requestAnimationFrame(() => shown()));
      location.hash = route;
    })"""
    page.evaluate(show, "#/no-such-screen")
    for route in MENUS + DESKS:
        page.evaluate(show, f"#/{route}")
        assert (route, axe_findings(page)) == (route, [])
        assert page.evaluate("document.documentElement.scrollWidth") == width
        if route in DESKS:
            assert page.evaluate("document.documentElement.scrollHeight") == height
