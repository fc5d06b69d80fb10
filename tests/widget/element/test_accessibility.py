import pytest
from playwright.sync_api import expect

from tests.support.accessibility import axe_findings
from tests.support.widget import SCRIPTED_JUDGE

SCREENS = {
    "moodle": (969, 526),
    "phone": (360, 640),
    "short phone": (375, 553),
    "small phone": (320, 568),
    "tablet": (768, 1024),
    "sideways": (667, 375),
}
# Every control, and the board, that is too small or lies outside the element.
MISFITS = """(element) => {
  const frame = element.getBoundingClientRect();
  const boxes = [...element.shadowRoot.querySelectorAll("button, mashq-board, p")];
  return boxes.filter((each) => {
    const { left, top, right, bottom, width, height } = each.getBoundingClientRect();
    if (!each.checkVisibility()) return false;
    const least = { BUTTON: 44, P: 0 }[each.tagName] ?? innerHeight / 2;
    const outside = left < frame.left || right > frame.right || top < frame.top;
    const small = height < least - 0.1 || width < Math.min(least, 150) - 0.1;
    return outside || bottom > frame.bottom || small;
  }).map((each) => `${each.className || each.tagName}, ${each.offsetHeight} px high`);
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
    widget.answer({"code": "shaky", "place": [[[90, 90], [120, 90]]]}, correct=True, neatness=0.6)
    yield "a tip"
    widget.part("neater").click()
    yield "a neater try"
    widget.answer()
    yield "praise"
    widget.answer({"code": "unreadable"})
    yield "an unreadable word"
    widget.part("spell").click()
    widget.answer()
    widget.part("next").click()
    yield "a word assembling"
    widget.part("skip").click()
    yield "a question"
    widget.part("confirm").click()
    yield "the summary"
    widget.element.evaluate("(element) => element.setAttribute('mode', 'dictation')")
    yield "a dictation"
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
    expect(widget.element.get_by_role("status")).to_have_text("Beautiful writing!")
    expect(widget.button("Next")).to_be_focused()
    page.keyboard.press("Enter")
    widget.button("Skip").press("Enter")
    widget.button("Yes, skip").press("Enter")
    expect(widget.button("Practise again")).to_be_focused()


def test_reduced_motion_shows_the_demonstration_still(scripted, page):
    page.emulate_media(reduced_motion="reduce")
    widget = scripted('items="ب"')
    written = widget.part("board").locator(".written").first
    expect(written).to_have_css("animation-name", "none")
    expect(written).to_have_css("opacity", "1")
