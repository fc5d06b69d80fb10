"""The editor and the class page, in a frame of the strict LMS."""

import io
import wave

import pytest
from PIL import Image
from playwright.sync_api import expect

from mashq_lti.storage.tables import Draft, Media
from tests.support.accessibility import axe_findings
from tests.support.browser import launch_chromium
from tests.support.classroom import simulate_class
from tests.support.school import School

PICKER = {"width": 766, "height": 575}


@pytest.fixture
def school(tmp_path):
    with School(tmp_path / "data") as instance:
        yield instance


def open_picker(page, school, **launch):
    page.goto(school.lms.page_url("t1", "teacher", message="LtiDeepLinkingRequest", **launch))
    return page.frame_locator("iframe") if launch.get("frame", True) else page


def open_class(page, school, **launch):
    page.goto(school.lms.page_url("t1", "teacher", frame=False, **launch))
    return page


def press(scope, name):
    scope.get_by_role("button", name=name, exact=True).click()


def choose_tab(editor, name):
    editor.get_by_role("tab", name=name).click()


def type_list(editor, text):
    choose_tab(editor, "My list")
    editor.get_by_label("Letters, words or numbers").fill(text)


def upload(page, scope, button, name, content):
    with page.expect_file_chooser() as chooser:
        press(scope, button)
    chooser.value.set_files({"name": name, "mimeType": "", "buffer": content})


def added(editor, school):
    press(editor, "Add to the course")
    expect(editor.get_by_text("Added")).to_be_visible()
    return school.rows(Draft)[0].document


def texts(document):
    return " ".join(item["text"] for item in document["items"])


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
        "items": [{"text": "باب"}, {"text": "٢٥"}, {"text": "ـعـ"}],
        "mode": "trace",
        "input": "air",
        "attempts": 10,
        "words": "joined",
        "points": 25,
        "keep": "last",
        "strictness": "strict",
        "strokeOrder": False,
        "dotShorthand": False,
    }


def test_a_word_taken_for_a_heading_can_be_put_back(page, school):
    editor = open_picker(page, school)
    type_list(editor, "كلمة\nباب")
    expect(editor.get_by_text("left out as a column heading")).to_be_visible()
    press(editor, "Use as items")
    assert texts(added(editor, school)) == "كلمة باب"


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


@pytest.mark.parametrize("locale", ["en", "ar"])
def test_the_pages_fit_moodles_frames_and_pass_axe(page, school, locale):
    school.launch("t1", "teacher")
    simulate_class(school, pupils=3, attempts_each=12)
    page.set_viewport_size(PICKER)
    open_picker(page, school, frame=False, locale=locale)
    page.locator(".lesson").first.click()
    for tab in page.get_by_role("tab").all():
        tab.click()
        assert axe_findings(page) == []
        size = "({ width: document.body.scrollWidth, height: document.body.scrollHeight })"
        assert page.evaluate(size) == PICKER
    open_class(page, school, locale=locale)
    expect(page.locator("html")).to_have_attribute("dir", "rtl" if locale == "ar" else "ltr")
    expect(page.get_by_role("table")).to_be_visible()
    assert axe_findings(page) == []
    press(page, "Pupil 1")
    expect(page.locator(".attempt")).to_have_count(12)
    assert axe_findings(page) == []


def test_from_the_heat_map_to_the_ink_and_an_override(page, school):
    name = "<img src=x> & co"
    pupil = school.launch(name=name)
    pupil.write(0, "ت", "right")
    pupil.finish("ب", None)
    school.lms.enrol("p2", name="Pupil 2")
    with school.running():
        open_class(page, school)
        expect(page.get_by_role("row", name="Pupil 2")).to_contain_text("Not started")
        row = page.get_by_role("row", name=name)
        expect(row.locator(".square")).to_have_text(["50", "0"])
        row.locator(".square").first.click()
        expect(page.get_by_role("heading", name=name)).to_be_focused()
        expect(page.locator(".attempt .tag")).to_have_text(["Right", "Wrong"])

        replay = page.get_by_role("button", name="Replay ب").last
        watch = """(button) => new Promise((resolve) => {
          const seen = new Set();
          new MutationObserver(() => {
            seen.add(button.querySelector(".blue").getAttribute("d"));
            if (button.ariaBusy === "false") resolve(seen.size);
          }).observe(button, { attributes: true, subtree: true });
          button.click();
        })"""
        assert replay.evaluate(watch) > 1
        press(page, "Judgement as checked")
        expect(page.get_by_text("The pupil's device said")).to_have_count(0)

        page.get_by_label("Points out of 10").fill("8")
        page.get_by_label("Comment").fill("Neat")
        press(page, "Save and send")
        expect(page.locator(".standing")).to_contain_text("8 of 10 In the gradebook")
    cell = school.lms.gradebook["link-1", "p1"]
    assert (cell.score, cell.comments) == (0.8, ["Neat"])

    page.reload()
    with page.expect_download() as download:
        press(page, "Export CSV")
    assert "Neat" in download.value.path().read_text(encoding="utf-8-sig")


def test_words_count_by_letter_or_whole_as_they_were_written(page, school):
    custom = {"items": "بَاب", "words": "joined"}
    school.launch("p1", custom=custom).write(0, "باب")
    by_letter = school.launch("p2", custom=custom)
    for part, glyph in enumerate(["بـ", "ـا", "ب"]):
        by_letter.write(0, glyph, part=part)
    open_class(page, school, custom=custom)
    expect(page.locator("thead .script")).to_have_count(3)
    assert set(page.locator("thead .script").all_inner_texts()) == {"باب", "ب", "ا"}
    press(page, "Everyone's ink for ب")
    expect(page.locator(".attempt .asked")).to_contain_text(["ب in بَاب", "بـ in بَاب"])
    press(page, "باب")
    expect(page.get_by_role("button", name="Replay باب")).to_be_visible()


def test_confusions_become_practice_in_one_click(page, school):
    school.launch().write(0, "ن", "wrong")
    open_class(page, school)
    press(page, "Make a practice exercise")
    expect(page.locator("mashq-exercise")).to_have_attribute("items", "ب ن")
    page.goto(page.get_by_label("Link for pupils").input_value())
    expect(page.locator("mashq-exercise")).to_have_attribute("items", "ب ن")
    editor = open_picker(page, school)
    editor.get_by_role("button", name="Letters your class mixes up").click()
    assert texts(added(editor, school)) == "ب ن"


def test_a_refused_grade_is_shown_and_resent(page, school):
    school.launch().finish("ب", "ت")
    school.lms.faults = [400]
    school.deliver()
    open_class(page, school)
    refusals = page.get_by_role("region", name="Grades that have not reached the gradebook")
    expect(refusals).to_contain_text("400")
    press(refusals, "Resend")
    expect(refusals).to_have_count(0)
    school.deliver()
    assert school.lms.grade() == 1


def test_grade_analysis_opens_that_pupil(page, school):
    school.launch(name="Pupil 1").finish("ب", "ت")
    open_class(page, school, message="LtiSubmissionReviewRequest", for_user="p1")
    expect(page.get_by_role("heading", name="Pupil 1")).to_be_visible()
    expect(page.locator(".attempt")).to_have_count(2)
    open_class(page, school, message="LtiSubmissionReviewRequest", for_user="absent")
    expect(page.get_by_text("That pupil has not started")).to_be_visible()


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


def test_a_teacher_tries_the_exercise_in_a_new_tab(page, school):
    open_class(page, school)
    with page.context.expect_page() as opened:
        press(page, "Try it")
    expect(opened.value.get_by_text("No grade is sent")).to_be_visible()
    assert "#" not in opened.value.url


def test_saving_stops_when_a_prompt_on_its_way_fails(page, school):
    photo, held = io.BytesIO(), []
    Image.new("RGB", (30, 30)).save(photo, "PNG")
    page.route("**/teacher/media", lambda route: held.append(route))
    open_class(page, school)
    press(page, "Edit")
    choose_tab(page, "Prompts")
    with page.expect_request("**/teacher/media"):
        upload(page, page, "Add a picture of ب", "door.png", photo.getvalue())
    choose_tab(page, "My list")
    press(page, "Save changes")
    held[0].abort()
    expect(page.get_by_role("alert")).to_contain_text("Nothing is lost")
    expect(page.get_by_role("button", name="Save changes")).to_be_enabled()


def test_leaving_an_unsaved_exercise_asks_first(page, school):
    open_class(page, school)
    press(page, "Edit")
    page.get_by_label("Letters, words or numbers").fill("ج ح خ")
    with page.expect_event("dialog") as asked:
        page.evaluate("void setTimeout(() => location.reload())")
    asked.value.dismiss()
    expect(page.get_by_label("Letters, words or numbers")).to_have_value("ج ح خ")
