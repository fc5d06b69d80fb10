"""The editor, in a frame of the strict LMS."""

import io
import wave

import pytest
from PIL import Image
from playwright.sync_api import expect

from mashq_lti.storage.tables import Draft, Media
from tests.support.accessibility import axe_findings
from tests.support.browser import launch_chromium
from tests.support.teacher_pages import (
    added,
    choose_tab,
    open_class,
    open_picker,
    press,
    texts,
    type_list,
    upload,
)

GLOSSARY = """أدوات ومفردات
١- قَلَم: أداة للكتابة
٢- باب: مدخل البيت
٣- شمس: نجم النهار
تكتب كل كلمة مرتين"""


def test_a_ready_lesson_takes_two_clicks(page, school):
    editor = open_picker(page, school)
    editor.get_by_role("button", name="The jeem family").click()
    expect(editor.locator("mashq-exercise [part~=board]")).to_be_visible()
    assert texts(added(editor, school)) == "ج ح خ"
    assert school.lms.picked[0]["title"] == "The jeem family"


def test_the_grid_a_pasted_table_and_every_setting(page, school):
    editor = open_picker(page, school)
    press(editor, "Add to the course")
    expect(editor.get_by_role("alert")).to_contain_text("Choose a lesson")
    table = "\ufeffم;الكلمة;المعنى\r\n1;باب;door\r\n2;pen;pen\r\n3;25;\r\n".encode()
    choose_tab(editor, "My list")
    upload(page, editor, "Open a CSV or text file", "old.csv", "باب".encode("cp1256"))
    expect(editor.get_by_role("alert")).to_contain_text("CSV UTF-8")
    upload(page, editor, "Open a CSV or text file", "words.csv", table)
    expect(editor.get_by_text("Line 3: pen cannot be written")).to_be_visible()
    press(editor, "Add to the course")
    expect(editor.get_by_role("alert")).to_contain_text("cannot be written")
    press(editor, "Remove these")

    choose_tab(editor, "Letters")
    editor.get_by_role("radio", name="Middle").check()
    press(editor, "ـعـ")
    choose_tab(editor, "Settings")
    for choice in ("Trace", "In the air", "Joined, in one go", "Strict", "Last run"):
        editor.get_by_role("radio", name=choice).check()
    editor.get_by_role("checkbox", name="Stroke direction").uncheck()
    editor.get_by_label("Tries for each item").fill("99")
    editor.get_by_label("Points").fill("25")
    editor.get_by_label("Title").fill("Week 1")
    assert added(editor, school) == {
        "version": 1,
        "title": "Week 1",
        "items": [{"text": "باب", "hint": "door"}, {"text": "٢٥"}, {"text": "ـعـ"}],
        "mode": "trace",
        "input": "air",
        "attempts": 10,
        "words": "joined",
        "points": 25,
        "keep": "last",
        "strictness": "strict",
        "strokeOrder": False,
        "dotShorthand": False,
        "harakat": "ignored",
        "help": "counted",
        "neatness": 0.3,
    }


def test_moodles_picker_records_in_a_new_window(playwright, school):
    microphone = ("--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream")
    photo = io.BytesIO()
    Image.new("RGBA", (3000, 1500)).save(photo, "PNG")
    with launch_chromium(playwright, *microphone) as browser:
        page = browser.new_page()
        editor = open_picker(page, school)
        type_list(editor, "باب")
        choose_tab(editor, "Prompts")
        upload(page, editor, "Upload a recording of باب", "notes.mp3", b"not sound")
        expect(editor.get_by_role("alert")).to_contain_text("not sound that this browser can play")
        upload(page, editor, "Add a picture of باب", "door.png", photo.getvalue())
        expect(editor.get_by_role("tabpanel").get_by_role("img", name="Picture")).to_be_visible()

        with page.expect_popup() as opened:
            press(editor, "Record باب")
        window = opened.value
        window.evaluate(HEAR_THE_MICROPHONE)
        press(window, "Record باب")
        window.wait_for_function("() => window.beeps > 1")
        press(window, "Stop recording")
        expect(editor.get_by_role("button", name="Play باب")).to_be_visible()
        with window.expect_event("close"):
            window.get_by_role("button", name="Done").dispatch_event("click")
        [item] = added(editor, school)["items"]

    with school.tool.database.read() as db:
        audio, picture = (db.get(Media, item[name][7:]).content for name in ("audio", "picture"))
    with wave.open(io.BytesIO(audio)) as sound:
        assert (sound.getnchannels(), sound.getnframes() > 1000) == (1, True)
    image = Image.open(io.BytesIO(picture))
    assert (image.format, image.size, image.getpixel((0, 0))) == ("JPEG", (640, 320), (255,) * 3)


# Chromium's fake microphone beeps now and then; this counts the beeps that a recording has met.
HEAR_THE_MICROPHONE = """() => {
  window.beeps = 0;
  const start = MediaRecorder.prototype.start;
  MediaRecorder.prototype.start = async function () {
    start.call(this);
    const [track] = this.stream.getAudioTracks();
    let wasLoud = false;
    for await (const chunk of new MediaStreamTrackProcessor({ track }).readable) {
      const samples = new Float32Array(chunk.numberOfFrames);
      chunk.copyTo(samples, { planeIndex: 0, format: "f32-planar" });
      chunk.close();
      const isLoud = samples.some((sample) => sample > 0.05);
      if (isLoud && !wasLoud) window.beeps++;
      wasLoud = isLoud;
    }
  };
}"""


def test_an_edit_survives_a_failed_save_and_warns_of_anothers(page, school):
    open_class(page, school)
    press(page, "Edit")
    type_list(page, "س ش")
    page.route("**/teacher/exercise", lambda route: route.abort(), times=1)
    press(page, "Save changes")
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")

    other = school.launch("t2", "teacher")
    version = other.get("/teacher/class").json["version"]
    other.open("PUT", "/teacher/exercise", json={"version": version, "exercise": {"items": "م"}})
    press(page, "Save changes")
    expect(page.get_by_role("alert")).to_contain_text("Someone else changed")
    press(page, "Save changes")
    expect(page.get_by_role("button", name="Export CSV")).to_be_visible()
    assert texts(other.get("/teacher/class").json["exercise"]) == "س ش"


def test_saving_stops_when_a_prompt_on_its_way_fails(page, school):
    held = []
    page.route("**/teacher/media", lambda route: held.append(route))
    open_class(page, school)
    press(page, "Edit")
    choose_tab(page, "Prompts")
    with page.expect_request("**/teacher/media"):
        upload(page, page, "Add a picture of ب", "door.png", picture())
    choose_tab(page, "My list")
    press(page, "Save changes")
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
    expect(page.get_by_role("button", name="Save changes")).to_be_enabled()


def test_leaving_an_unsaved_exercise_asks_first(page, school):
    open_class(page, school)
    press(page, "Edit")
    page.get_by_label("Letters, words, numbers or sentences").fill("ج ح خ")
    with page.expect_event("dialog") as asked:
        page.evaluate("void setTimeout(() => location.reload())")
    asked.value.dismiss()
    expect(page.get_by_label("Letters, words, numbers or sentences")).to_have_value("ج ح خ")


def picture():
    content = io.BytesIO()
    Image.new("RGB", (30, 30)).save(content, "PNG")
    return content.getvalue()


def chips(editor):
    return editor.locator(".chip .script")


def test_a_glossary_gives_words_with_hints_once_the_teacher_has_agreed(page, school):
    editor = open_picker(page, school)
    type_list(editor, GLOSSARY)
    expect(chips(editor)).to_have_text(["قَلَم", "باب", "شمس"])
    assert axe_findings(page.frames[1]) == []
    choose_tab(editor, "Lessons")
    press(editor, "Add to the course")
    question = editor.get_by_role("dialog")
    expect(question).to_contain_text("Are these its 3 items?")
    press(question, "Check the list")
    expect(editor.get_by_role("checkbox", name="Use line 1")).not_to_be_checked()
    assert school.rows(Draft) == []

    # Another tab would rewrite the list, so it asks too.
    choose_tab(editor, "Letters")
    press(editor, "ب")
    press(question, "That is right")
    assert added(editor, school)["items"] == [
        {"text": "قَلَم", "hint": "أداة للكتابة"},
        {"text": "باب", "hint": "مدخل البيت"},
        {"text": "شمس", "hint": "نجم النهار"},
        {"text": "ب"},
    ]


def test_the_teacher_picks_the_rows_and_columns(page, school):
    editor = open_picker(page, school)
    type_list(editor, "كلمة\nباب")
    editor.get_by_role("checkbox", name="Use line 1").check()
    expect(chips(editor)).to_have_text(["كلمة", "باب"])
    type_list(editor, "كبير\tصغير\nطويل\tقصر")
    editor.get_by_label("Column 2").select_option("To write")
    type_list(editor, "كبير\tصغير\nطويل\tقصير")
    assert texts(added(editor, school)) == "كبير صغير طويل قصير"


def test_a_word_keeps_its_prompts_when_its_harakat_change(page, school):
    editor = open_picker(page, school)
    type_list(editor, "علم")
    choose_tab(editor, "Prompts")
    editor.get_by_label("Hint for علم").fill("flag")
    upload(page, editor, "Add a picture of علم", "flag.png", picture())
    expect(editor.get_by_role("img", name="Picture of علم")).to_be_visible()
    type_list(editor, "عَلَم عِلْم")
    choose_tab(editor, "Settings")
    editor.get_by_role("checkbox", name="Harakat must be written").check()
    editor.get_by_role("radio", name="Strict").check()
    saved = added(editor, school)
    flag, knowledge = saved["items"]
    assert saved["harakat"] == "graded"
    assert (flag["hint"], "picture" in flag, knowledge) == ("flag", True, {"text": "عِلْم"})


def test_a_lesson_card_takes_back_only_what_it_brought(page, school):
    editor = open_picker(page, school)
    type_list(editor, "ا")
    choose_tab(editor, "Lessons")
    for card in ("Alef and the baa family", "Where do the dots go?", "Alef and the baa family"):
        editor.get_by_role("button", name=card).click()
    expect(chips(editor)).to_have_text(list("ابتثني"))
    editor.get_by_role("button", name="Where do the dots go?").click()
    expect(chips(editor)).to_have_text(["ا"])


def test_nothing_discards_work_without_asking(page, school):
    open_class(page, school)
    press(page, "Edit")
    type_list(page, "ج ح")
    for discard in (
        lambda: upload(page, page, "Open a CSV or text file", "list.txt", "س".encode()),
        lambda: upload(page, page, "Open an exercise file", "a.json", b"{}"),
        lambda: press(page, "Remove all"),
        lambda: press(page, "Cancel"),
    ):
        discard()
        press(page, "Keep editing")
        expect(chips(page)).to_have_text(["ج", "ح"])
    press(page, "Cancel")
    press(page, "Discard")
    expect(page.get_by_role("button", name="Export CSV")).to_be_visible()


def test_a_dictation_names_no_answer_and_warns_of_silence(page, school):
    editor = open_picker(page, school)
    type_list(editor, "قفل شمس ٢٥")
    choose_tab(editor, "Settings")
    editor.get_by_role("radio", name="Take dictation").check()
    editor.get_by_role("radio", name="Practice").check()
    preview = editor.locator("mashq-exercise")
    expect(preview.locator("[part~=board]")).to_be_visible()
    expect(preview).not_to_have_attribute("muted", "")

    editor.get_by_label("Title").fill("كلمة: قُفل")
    press(editor, "Add to the course")
    question = editor.get_by_role("dialog")
    expect(question).to_contain_text("no recording")
    expect(question.locator(".script")).to_have_text("قفل")
    press(question, "Go on anyway")
    expect(question).to_contain_text("gives these away")
    press(question, "Go back")
    editor.get_by_label("Title").fill("")
    press(editor, "Add to the course")
    press(question, "Go on anyway")
    expect(editor.get_by_text("Added")).to_be_visible()
    saved = school.rows(Draft)[0].document
    assert (saved["title"], saved["help"], saved["neatness"]) == ("Dictation", "free", 0)


def test_numbers_are_typed_in_arabic_digits(page, school):
    editor = open_picker(page, school, locale="ar")
    editor.locator(".lesson").first.click()
    choose_tab(editor, "الإعدادات")
    expect(editor.get_by_label("جمال الخط")).to_have_value("٣٠")
    editor.get_by_label("جمال الخط").fill("٥٠")
    editor.get_by_label("الدرجة الكاملة").fill("٨")
    press(editor, "أضف إلى المقرر")
    expect(editor.get_by_text("Added")).to_be_visible()
    saved = school.rows(Draft)[0].document
    assert (saved["points"], saved["neatness"]) == (8, 0.5)


def test_an_exercise_goes_to_a_file_and_comes_back_with_its_picture(page, school):
    open_class(page, school)
    press(page, "Edit")
    choose_tab(page, "Prompts")
    upload(page, page, "Add a picture of ب", "duck.png", picture())
    expect(page.get_by_role("tabpanel").get_by_role("img")).to_be_visible()
    press(page, "Share or print")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").click()
    content = download.value.path().read_bytes()

    editor = open_picker(page.context.new_page(), school, frame=False, course="other")
    upload(editor, editor, "Open an exercise file", "cut.json", content[:50])
    expect(editor.get_by_role("alert")).to_be_visible()
    upload(editor, editor, "Open an exercise file", "whole.json", content)
    expect(chips(editor)).to_have_text(["ب", "ت"])
    saved = added(editor, school)
    assert (saved["items"][0]["picture"][:7], saved["neatness"]) == ("/media/", 0)


@pytest.mark.parametrize(("locale", "name"), [("en", "Teacher's guide"), ("ar", "دليل المعلم")])
def test_the_guide_opens_from_the_editor_on_the_tools_own_host(page, school, locale, name):
    editor = open_picker(page, school, locale=locale)
    with page.expect_popup() as opened:
        editor.get_by_role("link", name=name).click()
    guide = opened.value
    expect(guide.locator("html")).to_have_attribute("lang", locale)
    guide.wait_for_load_state()
    assert guide.evaluate("[...document.images].map((each) => each.naturalWidth > 0)") == [True] * 4
    for address in guide.evaluate(
        "[...document.links, ...document.images].map((it) => it.href ?? it.src)"
    ):
        assert address.startswith(school.url)
        assert guide.request.get(address).ok
