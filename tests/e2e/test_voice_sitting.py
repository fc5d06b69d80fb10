"""A teacher records the alphabet, with a simulated microphone."""

import json

from playwright.sync_api import expect

from tests.support.accessibility import axe_findings
from tests.support.microphone import MICROPHONE, speak
from tests.support.teacher_pages import choose_tab, open_picker, press, type_list

OPEN = "Record the alphabet in your voice"


def test_a_sitting_survives_an_outage_and_a_closed_window_and_reaches_the_pupil(page, school):
    page.context.add_init_script(MICROPHONE)
    editor = open_picker(page, school)
    type_list(editor, "أَ ا")
    choose_tab(editor, "Prompts")
    with page.expect_popup() as opened:
        press(editor, OPEN)
    window = opened.value
    press(window, "Record")
    speak(window, "ا")
    expect(editor.get_by_role("button", name="Play ا", exact=True)).to_be_visible()
    window.route("**/teacher/media", lambda route: route.abort(), times=1)
    speak(window, "أَ")
    expect(window.get_by_role("alert")).to_contain_text("Nothing is lost")
    assert axe_findings(window) == []
    press(window, "Save again")
    expect(editor.get_by_role("button", name="Play أَ")).to_be_visible()
    window.close()

    def heard():
        work = school.launch(custom={"items": "ا أَ أُ"}).load()
        return [item.get("audio") for item in work["current"]["exercise"]["items"]]

    name, syllable, unrecorded = heard()
    assert (name[:7], syllable[:7], unrecorded) == ("/media/", "/media/", None)

    open_picker(page, school, frame=False)
    choose_tab(page, "Prompts")
    press(page, OPEN)
    expect(page.locator(".said")).to_have_text("أُ")
    press(page, "أَ recorded")
    press(page, "Record again")
    with page.expect_response(lambda reply: reply.request.method == "PUT"):
        speak(page, "أَ")
    assert (heard()[0], heard()[1] in (None, syllable)) == (name, False)


def test_with_no_server_the_voice_stays_on_the_device_and_goes_into_a_file(page, embed_url):
    page.context.add_init_script(MICROPHONE)
    page.goto(f"{embed_url}/editor.html")
    choose_tab(page, "Prompts")
    press(page, OPEN)
    press(page, "Record")
    speak(page, "ا")
    expect(page.get_by_role("button", name="ا recorded")).to_be_visible()
    press(page, "Close")
    page.wait_for_function("() => dispatchEvent(new Event('beforeunload', { cancelable: true }))")
    page.reload()
    type_list(page, "ـا ب")
    press(page, "Share or print")
    expect(page.get_by_text("the built-in voice, and not your recordings")).to_be_visible()
    with page.expect_download() as download:
        press(page, "Save as a file")
    alef, beh = json.loads(download.value.path().read_text(encoding="utf-8"))["items"]
    assert (alef["audio"][:20], beh) == ("data:audio/wav;base6", {"text": "ب"})
