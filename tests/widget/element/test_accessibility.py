import pytest
from playwright.sync_api import expect

from tests.support.accessibility import axe_findings
from tests.support.widget import SCRIPTED_JUDGE

SCREENS = {"moodle": (969, 526), "phone": (360, 640), "tablet": (768, 1024), "sideways": (667, 375)}
# Every control, and the board, that is too small to hit or lies outside the element.
MISFITS = """(element) => {
  const frame = element.getBoundingClientRect();
  const boxes = [...element.shadowRoot.querySelectorAll("button, mashq-board, p")];
  return boxes.filter((each) => {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    const least = { BUTTON: 44, P: 0 }[each.tagName] ?? 150;
    const outside = left < frame.left || right > frame.right || top < frame.top;
    return outside || bottom > frame.bottom || Math.min(width, height) < least - 0.1;
  }).map((each) => each.outerHTML);
}"""
# Holds each state on show. A stopped clock would stop axe as well.
NO_LONG_TIMERS = """{
  const set = setTimeout;
  window.setTimeout = (action, delay) => (delay > 500 ? 0 : set(action, delay));
}"""
SCROLLS = """() => {
  const { scrollWidth, scrollHeight } = document.documentElement;
  return scrollWidth > innerWidth || scrollHeight > innerHeight;
}"""


def states(widget):
    yield "tracing a letter"
    widget.answer({"code": "wrong-form", "expected": "medial", "written": "final"})
    yield "a correction"
    widget.answer()
    yield "praise"
    widget.answer({"code": "unreadable"})
    yield "an unreadable word"
    widget.part("spell").click()
    widget.answer()
    widget.part("next").click()
    yield "a word assembling"
    widget.part("skip").click()
    yield "the summary"
    widget.element.evaluate("(element) => element.setAttribute('mode', 'paint')")
    yield "an error"


@pytest.mark.parametrize("language", ["en", "ar"])
def test_every_state_passes_axe_and_fits_every_screen(embed, page, language):
    page.add_init_script(SCRIPTED_JUDGE + NO_LONG_TIMERS)
    page.emulate_media(reduced_motion="reduce")
    widget = embed(f'items="ـعـ مُسْتَشْفَيَات" words="joined" mode="trace" lang="{language}"')
    for state in states(widget):
        for screen, (width, height) in SCREENS.items():
            page.set_viewport_size({"width": width, "height": height})
            assert widget.element.evaluate(MISFITS) == [], (state, screen)
            assert not page.evaluate(SCROLLS), (state, screen)
        page.set_viewport_size({"width": 969, "height": 526})
        assert axe_findings(page, "mashq-exercise") == [], state


def test_the_keyboard_reaches_every_control_and_keeps_its_place(scripted, page):
    widget = scripted('items="ب ت"')
    widget.write([[(0, 0), (40, 0)]])
    first, *rest = widget.element.get_by_role("button").all()
    first.focus()
    for control in rest:
        page.keyboard.press("Tab")
        expect(control).to_be_focused()
    expect(widget.element.get_by_role("button", name="check")).to_be_focused()
    page.keyboard.press("Enter")
    expect(widget.element.get_by_role("status")).to_have_text("Well done!")
    expect(widget.button("Next")).to_be_focused()
    for key in ("Enter", "Shift+Tab", "Enter"):
        page.keyboard.press(key)
    expect(widget.button("Practise again")).to_be_focused()


def test_reduced_motion_shows_the_demonstration_still(scripted, page):
    page.emulate_media(reduced_motion="reduce")
    widget = scripted('items="ب"')
    written = widget.part("board").locator(".written").first
    expect(written).to_have_css("animation-name", "none")
    expect(written).to_have_css("opacity", "1")
