"""By default a dictation is a test: it shows nothing, or what it shows is paid for."""

import pytest
from playwright.sync_api import expect

from tests.support.widget import EARS

PLACE = [[[300, 60], [330, 60]]]
DOTS = {"expected": 2, "written": 1, "side": "above", "strokes": []}
MISSES = [
    {"code": "wrong-letter", "written": "ع"},
    {"code": "wrong-form", "expected": "isolated", "written": "final"},
    {"code": "mirrored"},
    {"code": "dots-missing", **DOTS, "mend": {"erase": [], "add": PLACE[0]}},
    {"code": "part-missing", "part": "bowl", "place": PLACE},
    {"code": "part-extra", "part": "tooth", "place": PLACE},
    {"code": "spelling", "index": 0, "expected": "ت", "written": "ن", "span": [300, 400]},
    {"code": "unreadable"},
]
GIVEAWAYS = ".ghost, .add, .gap, .badge-letter, .track, .demonstration, .start"


@pytest.fixture
def dictation(scripted, page):
    page.add_init_script(EARS)
    return lambda attributes, before="": scripted(f'mode="dictation" {attributes}', before)


def assert_hidden(widget, answer):
    expect(widget.part("frame")).not_to_contain_text(answer)
    expect(widget.part("message")).not_to_contain_text("two dots")
    expect(widget.part("board").locator(GIVEAWAYS)).to_have_count(0)


def test_no_miss_shows_the_answer_until_the_last(dictation):
    widget = dictation('items="ت" attempts="8"')
    widget.button("Sound").click()
    expect(widget.part("message")).to_contain_text("The sound is off")
    for miss in MISSES:
        assert_hidden(widget, "ت")
        widget.answer(miss)
        expect(widget.part("board").locator(".marks > *")).not_to_have_count(0)
        assert_hidden(widget, "ت")
        widget.button("Try again").click()
    widget.answer(MISSES[0])
    expect(widget.part("prompt")).to_contain_text("ت")
    expect(widget.part("board").locator(".ghost")).to_have_count(1)


def test_listen_does_not_spell_a_word_that_has_no_voice(dictation):
    widget = dictation('items="نافذة"')
    expect(widget.part("message")).to_contain_text("Press “Can't hear”")
    expect(widget.button("Listen")).to_be_disabled()
    assert_hidden(widget, "ش")


def test_show_me_asks_first_is_recorded_at_once_and_costs_the_mark(dictation):
    widget = dictation('items="ت ب"')
    widget.button("Show me").click()
    assert_hidden(widget, "ت")
    widget.button("Yes, show it").click()
    expect(widget.part("prompt")).to_contain_text("ت")
    [shown] = widget.events("attempt")
    assert (shown["outcome"], shown["help"]) == ("helped", "shown")

    widget.element.evaluate("(element, past) => { element.history = past; }", [shown])
    widget.answer()
    expect(widget.part("message")).to_contain_text("earns no mark")
    expect(widget.part("stars")).to_have_count(0)
    widget.answer()
    widget.button("Finish").click()
    assert widget.events("complete", 1) == [{"score": 0.5, "earned": 1, "total": 2}]


def test_a_pupil_who_cannot_hear_looks_writes_and_earns_half(dictation):
    widget = dictation('items="شمس" words="joined"')
    widget.button("Can't hear").click()
    expect(widget.part("message")).to_contain_text("half a mark")
    widget.button("Yes, show it").click()
    expect(widget.part("prompt")).to_contain_text("شمس")
    widget.write([[(0, 0), (50, 0)]])
    assert_hidden(widget, "شمس")
    widget.answer()
    widget.button("Finish").click()
    assert widget.events("complete", 1)[0]["score"] == 0.5
    assert widget.events("attempt")[0]["help"] == "unheard"


def test_an_items_hint_is_shown_as_text(dictation):
    items = "[{ text: 'قلم', hint: '<b>a pen</b>' }]"
    script = f"document.querySelector('mashq-exercise').exercise = {{ items: {items} }}"
    expect(dictation("", f"<script>{script}</script>").part("hint")).to_have_text("<b>a pen</b>")
