import pytest
from playwright.sync_api import expect

from tests.support.widget import Widget

SCRIPT = "<script>const element = document.querySelector('mashq-exercise'); {}</script>"


def test_a_bad_setting_is_shown_and_reported_and_can_be_put_right(scripted):
    widget = scripted('items="ب <b>"', until="error")
    assert widget.events("ready") == []
    expect(widget.part("error")).to_contain_text('"<b>"')
    widget.element.evaluate("(element) => element.setAttribute('items', 'ب')")
    mistakes = {"mode": "paint", "attempts": "two", "input": "voice", "advance": "never"}
    for count, (name, value) in enumerate(mistakes.items(), start=2):
        widget.element.evaluate("(element, pair) => element.setAttribute(...pair)", [name, value])
        error = widget.events("error", count)[-1]
        assert error["code"] == "settings"
        assert f'"{name}"' in error["message"]
        expect(widget.part("error")).to_contain_text(error["message"])
        widget.element.evaluate("(element, name) => element.removeAttribute(name)", name)
        expect(widget.part("board")).to_be_visible()


def test_a_language_that_we_lack_is_named_with_those_we_have(scripted):
    [error] = scripted('items="ب" lang="xx"', until="error").events("error")
    assert error["message"] == '"lang" is "xx"; it must be one of en, ar.'


@pytest.mark.parametrize(("script", "errors"), [("", 1), ("element.exercise = null", 0)])
def test_an_element_without_items_waits_for_them_first(scripted, page, script, errors):
    widget = scripted("", SCRIPT.format(script), until=None)
    expect(widget.element).to_contain_text("Getting ready")
    page.clock.run_for(10_000)
    assert len(widget.events("error", errors)) == errors
    widget.element.evaluate("(element) => { element.exercise = { items: ['ج'] }; }")
    widget.events("ready", 1)
    assert widget.answer()["expected"] == "ج"


def test_properties_set_before_the_script_loads_resume_a_run(scripted):
    setup = """element.exercise = { items: ["ب", "ت"], attempts: 2, mode: "dictation" };
    element.history = ["right", "wrong"].map((outcome, item) => ({ item, part: null, outcome }));"""
    widget = scripted('mode="TRACE "', SCRIPT.format(setup))
    expect(widget.part("message")).to_contain_text("Trace ت")
    expect(widget.part("tries")).to_have_accessible_name("Tries left: 1")


def test_new_items_override_the_exercises_and_leave_its_history_behind(scripted):
    setup = """element.exercise = { items: ["ب", "ت"], attempts: 2 };
    element.history = [{ item: 0, part: null, outcome: "right" }];"""
    widget = scripted("", SCRIPT.format(setup))
    widget.element.evaluate("(element) => { element.items = 'ج ح'; }")
    assert widget.answer()["expected"] == "ج"
    expect(widget.part("tries")).to_have_accessible_name("Tries left: 2")


def test_a_finished_history_reports_its_score_once(scripted):
    setup = """element.history = [{ item: 0, part: null, outcome: "right" }];"""
    widget = scripted('items="ب"', SCRIPT.format(setup))
    widget.element.evaluate("(element) => { document.body.append(element); element.lang = 'ar'; }")
    expect(widget.part("frame")).to_have_attribute("dir", "rtl")
    assert widget.events("complete", 1) == [{"score": 1, "earned": 1, "total": 1}]


def test_a_pages_own_verdict_takes_the_place_of_stars_and_praise(scripted):
    widget = scripted('items="ب"')
    widget.answer()
    widget.button("Finish").click()
    expect(widget.part("message")).to_have_text("You are a writing star!")
    widget.element.evaluate("(element) => { element.innerHTML = '<p slot=verdict>4 of 10</p>'; }")
    expect(widget.part("message")).to_have_text("You have finished.")
    expect(widget.element.get_by_text("1 of 1 right")).to_be_hidden()


def test_the_run_and_its_ink_survive_a_new_language_and_a_move(scripted):
    widget = scripted('items="ب ت"')
    widget.answer()
    widget.write([[(0, 0), (40, 0)]])
    widget.element.evaluate(
        "(element) => { element.lang = 'ar-EG'; document.body.append(element); }"
    )
    expect(widget.part("frame")).to_have_attribute("dir", "rtl")
    result = widget.answer()
    assert (result["expected"], len(result["ink"]["strokes"])) == ("ت", 2)


def test_several_on_a_page_keep_apart_even_when_storage_throws(scripted, page):
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw 1; } })")
    first = scripted(
        'id="first" items="ب"', '<mashq-exercise id="second" items="ج"></mashq-exercise>'
    )
    first.selector = "#first"
    second = Widget(page, "#second")
    first.events("ready", 2)
    first.write([[(0, 0), (40, 0)]])
    second.button("Sound").click()
    second.part("board").scroll_into_view_if_needed()
    result = second.answer()
    assert (result["expected"], len(result["ink"]["strokes"])) == ("ج", 1)
    assert first.hand_in()["expected"] == "ب"


def test_without_a_camera_the_learner_simply_writes(scripted, page):
    refusal = "async () => { throw new DOMException('', 'NotAllowedError'); }"
    page.add_init_script(f"navigator.mediaDevices.getUserMedia = {refusal}")
    widget = scripted('items="ب" input="air"')
    assert widget.events("error", 1)[0]["code"] == "denied"
    assert widget.answer(strokes=[[(0, -120), (60, -110)]])["correct"]
    expect(widget.element.locator("mashq-air")).to_have_count(0)


def test_a_page_can_theme_it(scripted):
    theme = "mashq-exercise { --mashq-good: teal } ::part(message) { color: maroon }"
    widget = scripted('items="ب"', f"<style>{theme}</style>")
    expect(widget.button("Check")).to_have_css("background-color", "rgb(0, 128, 128)")
    expect(widget.part("message")).to_have_css("color", "rgb(128, 0, 0)")


def test_ink_handed_in_before_the_model_arrives_waits_for_it(embed, page):
    held = []
    page.context.route("**/characters/weights.bin", lambda route: held.append(route))
    with page.context.expect_event("request", lambda sent: "characters/weights" in sent.url):
        widget = embed('items="ب"')
    widget.write("ب")
    widget.button("Check").click()
    expect(widget.part("message")).to_have_text("Getting ready…")
    held[0].continue_()
    assert widget.events("result", 1)[0]["correct"]


def test_a_download_that_stalls_gives_the_board_back(scripted, page):
    page.add_init_script("Worker.prototype.postMessage = () => {}")
    widget = scripted('items="ب"')
    widget.write([[(0, 0), (40, 0)]])
    widget.button("Check").click()
    page.clock.run_for(60_000)
    expect(widget.part("message")).to_contain_text("Your writing is safe")
    expect(widget.button("Undo")).to_be_enabled()


def test_a_failed_download_keeps_the_ink_for_another_try(embed, page):
    page.context.route("**/weights.bin", lambda route: route.abort())
    widget = embed('items="ب"')
    assert widget.events("error", 1)[0]["code"] == "model"
    widget.write("ب")
    widget.button("Check").click()
    expect(widget.part("message")).to_contain_text("Your writing is safe")
    page.context.unroute("**/weights.bin")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(widget.part("message")).to_have_text("Write ب.")
    assert widget.hand_in()["correct"]
    assert len(widget.events("attempt", 1)) == 1


def test_a_bad_pen_during_a_run_is_reported_and_keeps_the_run(scripted):
    widget = scripted('items="ب ت"')
    widget.answer()
    widget.element.evaluate("(element) => { element.pen = 'quill'; }")
    assert '"pen" is "quill"' in widget.events("error", 1)[0]["message"]
    assert widget.answer()["expected"] == "ت"
