"""What the pages that play one exercise take from it."""

import json
import zlib
from base64 import urlsafe_b64encode

from playwright.sync_api import expect

from tests.support.scorm import scorm_course
from tests.support.widget import SCRIPTED_JUDGE, Widget
from tests.widget.sharing.test_scorm import package_of

EXERCISE = {"items": ["بَ+ا", "جَ[بَ]ل"], "look": "calm", "language": "ar", "input": "pointer"}


def assert_calm_and_arabic(widget):
    expect(widget.part("check")).to_have_text("انتهيت")
    expect(widget.part("mascot")).to_be_hidden()
    expect(widget.frame.locator("html")).to_have_attribute("dir", "rtl")


def test_a_link_opens_in_the_teachers_look_and_language(page, embed_url):
    packed = zlib.compress(json.dumps(EXERCISE).encode(), wbits=-15)
    widget = Widget(page)
    page.goto(f"{embed_url}/exercise.html#{urlsafe_b64encode(packed).decode()}")
    assert_calm_and_arabic(widget)


def test_so_does_a_package_which_holds_only_its_own_items_clips_and_pictures(page, tmp_path):
    page.add_init_script(SCRIPTED_JUDGE)
    with scorm_course(page, package_of(tmp_path, EXERCISE), tmp_path) as course:
        widget = course.launch("en")
        assert_calm_and_arabic(widget)
        widget.skip()
        expect(widget.part("picture")).to_have_js_property("naturalHeight", 150)
    assert len(list((tmp_path / "package/voice").glob("item-*"))) == 2
    assert len(list((tmp_path / "package/pictures").iterdir())) == 1
