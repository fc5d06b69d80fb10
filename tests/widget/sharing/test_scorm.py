import json
from base64 import b64encode
from xml.etree import ElementTree
from zipfile import ZipFile

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from mashq import InputError
from mashq.export import export
from mashq.files import EMBED, MODELS
from tests.support.accessibility import axe_findings
from tests.support.camera import BEH, camera_page, film
from tests.support.scorm import scorm_course
from tests.support.shared import ROOT, needs_shared
from tests.support.widget import SCRIPTED_JUDGE

PICTURE = (ROOT / "widget/public/icons/icon-192.png").read_bytes()


def package_of(folder, exercise, encoding="utf-8"):
    text = exercise if isinstance(exercise, str) else json.dumps(exercise, ensure_ascii=False)
    (folder / "exercise.json").write_text(text, encoding)
    arguments = ["--scorm", str(folder / "exercise.json"), str(folder / "out.zip")]
    assert CliRunner().invoke(export, arguments, catch_exceptions=False).exit_code == 0
    return folder / "out.zip"


def data_address(content):
    return f"data:;base64,{b64encode(content).decode()}"


def results(course):
    return [each["result"] for each in course.cmi["interactions"].values()]


def test_a_pupil_is_scored_item_by_item_and_resumes(page, tmp_path):
    (tmp_path / "jeem.png").write_bytes(PICTURE)
    items = [{"text": "ج", "picture": "jeem.png"}, "س", "ع"]
    package = package_of(tmp_path, {"items": items, "attempts": 1, "input": "pointer"})
    requests = []
    page.context.on("response", lambda response: requests.append((response.status, response.url)))
    with scorm_course(page, package, tmp_path) as course:
        widget = course.launch()
        assert (course.cmi["core"]["lesson_status"], course.cmi["core"]["score"]["raw"]) == (
            "incomplete",
            "",
        )
        expect(widget.part("prompt").locator("img")).to_have_js_property("naturalWidth", 192)
        assert axe_findings(widget.frame) == []
        widget.write("ج")
        assert widget.hand_in()["correct"]
        course.await_value("cmi.core.score.raw", "33.33")

        course.launch()
        widget.write("ك")
        assert widget.hand_in()["expected"] == "س"
        course.await_value("cmi.interactions.childArray[1].toJSON().result", "wrong")
        responses = [each["student_response"] for each in course.cmi["interactions"].values()]
        assert responses == ["ج", "ك", ""]

        course.launch()
        widget.write("ع")
        widget.hand_in()
        course.await_value("cmi.core.lesson_status", "completed")
        assert course.cmi["core"]["score"] == {"raw": "66.67", "min": "0", "max": "100"}
        assert results(course) == ["correct", "wrong", "correct"]
    assert [url for status, url in requests if status >= 400 and "favicon" not in url] == []
    assert {url.startswith(course.address) for _, url in requests} == {True}


def test_a_phrase_resumes_at_its_word_and_reports_its_share(page, tmp_path):
    package = package_of(tmp_path, {"items": "«عبد الرحمن» ك[ت]اب", "input": "pointer"})
    page.context.add_init_script(SCRIPTED_JUDGE)
    with scorm_course(page, package, tmp_path) as course:
        widget = course.launch()
        widget.skip()
        page.wait_for_function("() => API.cmi.suspend_data.includes('[[2,')")
        course.launch()
        assert widget.answer()["expected"] == "الرحمن"
        course.await_value("cmi.core.score.raw", "25")
        assert results(course) == ["0.50", "neutral"]


def test_a_lost_connection_is_told_and_made_good_and_a_review_saves_nothing(page, tmp_path):
    page.add_init_script(SCRIPTED_JUDGE)
    package = package_of(tmp_path, {"items": "ب", "input": "pointer"})
    with scorm_course(page, package, tmp_path) as course:
        widget = course.launch()
        warning = widget.frame.locator(".warning")
        course.is_reachable = False
        widget.answer()
        expect(warning).to_contain_text("did not save")
        course.is_reachable = True
        widget.frame.evaluate("dispatchEvent(new Event('online'))")
        expect(warning).to_be_empty()
        core = course.cmi["core"]
        assert (core["score"]["raw"], core["lesson_status"]) == ("100", "completed")

        course.launch("ar", "review")
        expect(widget.frame.locator(".warning")).to_contain_text("فلن تُحفظ الدرجة")
        page.goto(f"{course.address}/package/index.html")
        expect(page.locator(".warning")).to_contain_text("No course was found")


@needs_shared
def test_the_camera_works_from_the_package(playwright, tmp_path):
    package = package_of(tmp_path, {"items": "ب", "input": "air"})
    with (
        camera_page(playwright, film(tmp_path, [BEH])) as page,
        scorm_course(page, package, tmp_path) as course,
    ):
        page.set_default_timeout(120_000)
        widget = course.launch()
        assert widget.events("result", 1)[0]["ink"]["strokes"]
        assert widget.events("error") == []


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_manifest_lists_every_file_and_a_title_stays_text(tmp_path, encoding):
    title = '</script><b> & "قلم"'
    exercise = {"title": f"{title}\x07", "items": "ب ت", "input": "pointer"}
    with ZipFile(package_of(tmp_path, exercise, encoding)) as archive:
        manifest = ElementTree.fromstring(archive.read("imsmanifest.xml"))
        listed = {file.get("href") for file in manifest.findall(".//{*}file")}
        assert listed == set(archive.namelist()) - {"imsmanifest.xml"}
        assert b"<b>" not in archive.read("index.html")
    models = {path.relative_to(EMBED).as_posix() for path in MODELS.rglob("*.*")}
    models -= {name for name in models if name.endswith((".br", ".gz"))}
    assert manifest.findtext(".//{*}item/{*}title").strip() == title
    assert {"LICENSE"} | models <= listed
    assert not [name for name in listed if name.startswith("mediapipe")]


@pytest.mark.parametrize(
    ("exercise", "cause"),
    [
        ('{"items": ["ب"', "cut short or damaged"),
        ([], '"items"'),
        ({"items": ["b"]}, "Item 1.*not an Arabic letter"),
        ({"items": [{"text": "ب", "audio": "gone.wav"}]}, 'Item 1, "gone.wav".*no such file'),
        ({"items": [{"text": "ب", "picture": "../outside.png"}]}, "no such file"),
        ({"items": [{"text": "ب", "picture": data_address(b"<svg/>")}]}, "not JPG or PNG"),
        ({"items": [{"text": "ب", "audio": data_address(PICTURE)}]}, "not WAV or MP3"),
        ({"items": [{"text": "ب", "picture": data_address(PICTURE * 999)}]}, "over 1 MB"),
    ],
)
def test_a_bad_exercise_is_refused_with_the_cause_and_nothing_is_lost(tmp_path, exercise, cause):
    (tmp_path / "outside.png").write_bytes(PICTURE)
    (folder := tmp_path / "lesson").mkdir()
    (folder / "out.zip").write_text("last week's")
    with pytest.raises(InputError, match=cause):
        package_of(folder, exercise)
    assert (folder / "out.zip").read_text() == "last week's"
