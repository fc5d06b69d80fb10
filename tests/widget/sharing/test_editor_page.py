"""The editor on a plain static host, and each of its ways out."""

import io
import re
from zipfile import ZipFile

import cv2
import numpy as np
import pytest
from playwright.sync_api import expect

from mashq.export_scorm import export_scorm
from tests.support.accessibility import axe_findings
from tests.support.shared import ROOT
from tests.support.teacher_pages import choose_tab, press, type_list, upload
from tests.support.widget import SCRIPTED_JUDGE, Widget

PICTURE = (ROOT / "widget/public/icons/icon-192.png").read_bytes()


@pytest.fixture
def editor(page, embed_url):
    page.context.add_init_script(SCRIPTED_JUDGE)
    page.goto(f"{embed_url}/editor.html")
    return page


def saved_by(page, button):
    with page.expect_download(timeout=120_000) as download:
        press(page, button)
    return download.value.path()


def scanned(png):
    picture = cv2.imdecode(np.frombuffer(png, np.uint8), cv2.IMREAD_GRAYSCALE)
    return cv2.QRCodeDetector().detectAndDecode(picture)[0]


def test_a_link_its_qr_code_and_its_snippet_all_open_the_exercise(editor, open_html):
    type_list(editor, "ج قلم")
    editor.get_by_label("Title").fill('<b>"Week 1"')
    press(editor, "Share or print")
    link = editor.get_by_label("Link", exact=True).input_value()
    snippet = editor.get_by_label("HTML for your own page").input_value()
    expect(editor.get_by_text("works only on this computer")).to_be_visible()
    assert axe_findings(editor) == []
    assert scanned(saved_by(editor, "Save the QR code").read_bytes()) == link

    widget = Widget(editor)
    editor.goto(link)
    expect(editor).to_have_title('<b>"Week 1"')
    assert widget.answer()["expected"] == "ج"
    editor.goto(link[:-9])
    expect(editor.get_by_role("alert")).to_contain_text("cut short or damaged")

    open_html(snippet)
    expect(editor.locator("iframe")).to_have_attribute("title", '<b>"Week 1"')
    widget.frame = editor.frames[1]
    assert widget.answer()["expected"] == "ج"


def test_a_worksheet_prints_three_items_a_page_on_either_paper_with_the_qr_code(editor):
    type_list(editor, "ب ـهـ مستشفياتنا ١٢")
    press(editor, "Share or print")
    link = editor.get_by_label("Link", exact=True).input_value()
    with editor.context.expect_page() as opened:
        editor.get_by_role("link", name="Open the worksheet").click()
    sheets = opened.value
    expect(sheets.locator(".model")).to_have_count(4)
    assert axe_findings(sheets) == []
    for paper, points in [("A4", (595, 842)), ("Letter", (612, 792))]:
        sheets.get_by_role("radio", name=paper).check()
        pdf = sheets.pdf(prefer_css_page_size=True)
        sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
        assert [tuple(map(float, size)) for size in sizes] == [pytest.approx(points, abs=1)] * 2
    code = sheets.locator(".qr").last
    code.evaluate("(code) => { code.parentNode.style.height = '90mm'; }")
    assert scanned(code.screenshot()) == link


def test_a_picture_outlasts_a_reload_and_travels_by_file_and_package(editor, browser, tmp_path):
    type_list(editor, "ب ت")
    choose_tab(editor, "Prompts")
    upload(editor, editor, "Add a picture of ب", "icon.png", PICTURE)
    expect(editor.get_by_role("tabpanel").get_by_role("img")).to_be_visible()
    would_close = "() => dispatchEvent(new Event('beforeunload', { cancelable: true }))"
    editor.wait_for_function(would_close)
    editor.reload()
    press(editor, "Share or print")
    expect(editor.get_by_text("A link cannot carry recordings")).to_be_visible()
    file = saved_by(editor, "Save as a file")

    editor.route("**/weights.bin", lambda route: route.fulfill(body="The host's error page"))
    press(editor, "Download the SCORM package")
    expect(editor.get_by_text("weights.bin could not be downloaded")).to_be_visible(timeout=120_000)
    editor.unroute("**/weights.bin")
    package = io.BytesIO(saved_by(editor, "Download the SCORM package").read_bytes())
    export_scorm(file, tmp_path / "command.zip")
    with ZipFile(package) as ours, ZipFile(tmp_path / "command.zip") as commands:
        assert ours.testzip() is None
        assert "media/1.jpg" in ours.namelist()
        sums = [{each.filename: each.CRC for each in made.infolist()} for made in (ours, commands)]
    assert sums[0] == sums[1]

    with browser.new_context() as elsewhere:
        colleague = elsewhere.new_page()
        colleague.goto(editor.url)
        upload(colleague, colleague, "Open an exercise file", "week.json", file.read_bytes())
        prompt = colleague.locator("[part~=prompt] img")
        expect(prompt).to_have_js_property("naturalWidth", 192)


def test_the_practice_app_loads_none_of_it_until_the_editor_is_opened(browser, embed_url):
    with browser.new_context(service_workers="block", locale="ar") as context:
        page = context.new_page()
        scripts = []
        page.on("request", lambda request: scripts.append(request.url.rpartition("/")[2]))
        page.goto(f"{embed_url}/#/grown-ups")
        assert [name for name in scripts if name.endswith(".js")] == ["page-app.js"]
        page.get_by_role("link", name="فتح المحرّر").click()
        expect(page.get_by_role("tab", name="الدروس")).to_be_visible()
        expect(page.locator("html")).to_have_attribute("dir", "rtl")
