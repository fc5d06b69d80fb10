"""The pupil's page inside another site's frame, with cookies, storage or the network failing."""

import pytest
from playwright.sync_api import expect

from mashq_lti.storage.tables import Attempt, Run
from tests.support.reference_ink import reference_ink
from tests.support.school import School, wait_until
from tests.support.widget import SCRIPTED_JUDGE, Widget

# The database and record as 0e4464d made them.
QUEUE = """([place, record]) => new Promise((resolve) => {
  const opening = indexedDB.open("mashq-pupil");
  opening.onupgradeneeded = () => opening.result.createObjectStore("attempts").put(record, place);
  opening.onsuccess = () => resolve();
})"""
NO_STORAGE = """
for (const name of ["indexedDB", "localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}
"""


@pytest.fixture
def school(tmp_path):
    with School(tmp_path) as instance, instance.running():
        yield instance


def launch(widget, school, **options):
    widget.page.goto(school.lms.page_url(**options))
    expect(
        widget.page.frame_locator("iframe").locator("mashq-exercise [part~=frame]")
    ).to_be_visible()
    widget.frame = widget.page.frame("tool")
    return widget


def answer(widget, text):
    expect(widget.part("prompt")).to_contain_text(text)
    widget.write(text)
    assert widget.hand_in()["correct"]


def expect_status(widget, text):
    expect(widget.frame.locator("[slot=status]")).to_contain_text(text)


def block_cookies_in_frames(school):
    """As a browser that keeps no cookie for a framed site, not even a partitioned one."""
    routes = school.app.wsgi_app

    def without_cookies(environ, start_response):
        if environ.get("HTTP_SEC_FETCH_DEST") == "iframe":
            environ.pop("HTTP_COOKIE", None)
        return routes(environ, start_response)

    school.app.wsgi_app = without_cookies


def test_the_platforms_storage_stands_in_for_the_cookie(page, school):
    block_cookies_in_frames(school)
    expect(launch(Widget(page), school, storage="works").part("board")).to_be_visible()
    assert page.evaluate("kept.size") == 0


def test_the_teachers_look_and_language_outrank_the_platforms(page, school):
    custom = {"items": "ب", "look": "calm", "language": "ar"}
    widget = launch(Widget(page), school, custom=custom, locale="en")
    expect(widget.part("check")).to_have_text("انتهيت")
    expect(widget.part("mascot")).to_be_hidden()


def test_saving_takes_none_of_a_small_phones_board(page, school):
    page.set_viewport_size({"width": 320, "height": 568})
    widget = Widget(page)
    page.goto(school.lms.page_url(frame=False, custom={"items": "ب×2"}))
    before = widget.part("board").bounding_box()["height"]
    answer(widget, "ب")
    expect_status(widget, "Your work is saved.")
    assert widget.part("board").bounding_box()["height"] == before >= 568 / 2


def test_a_storage_that_never_answers_leads_to_a_window(page, school):
    block_cookies_in_frames(school)
    page.goto(school.lms.page_url(storage="silent"))
    expect(
        page.frame_locator("iframe").get_by_role("button", name="Open in a new window")
    ).to_be_visible()


def test_an_lms_that_loses_its_own_cookie_in_the_frame_is_finished_in_a_window(page, school):
    school.lms.loses_own_cookie = True
    page.goto(school.lms.page_url())
    with page.context.expect_page() as opened:
        page.frame_locator("iframe").get_by_role("button", name="Open in a new window").click()
    expect(Widget(opened.value).part("board")).to_be_visible()


def test_with_neither_a_button_opens_a_window_that_survives_a_reload(page, school):
    block_cookies_in_frames(school)
    page.goto(school.lms.page_url())
    with page.context.expect_page() as opened:
        page.frame_locator("iframe").get_by_role("button", name="Open in a new window").click()
    widget = Widget(opened.value)
    widget.page.wait_for_url(f"{school.url}/pupil")
    widget.page.reload()
    answer(widget, "ب")
    expect_status(widget, "Your work is saved.")
    widget.page.reload()
    expect(widget.part("prompt")).to_contain_text("ت")


def test_ink_written_offline_outlives_the_page_and_counts_once(page, school):
    # In a window of its own: Chromium may refuse a framed site any storage.
    widget = Widget(page)
    page.goto(school.lms.page_url(frame=False))

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page.route("**/api/attempts", lose_the_answer)
    answer(widget, "ب")
    expect_status(widget, "Your writing is kept here")
    answer(widget, "ت")
    assert [row.item for row in school.rows(Attempt)] == [0]
    page.goto("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.goto(school.lms.page_url(frame=False))
    expect_status(widget, "10 out of 10, is in the gradebook")
    assert ([row.item for row in school.rows(Attempt)], school.lms.grade()) == ([0, 1], 1)


def test_with_no_storage_the_page_says_so_and_sends_when_the_network_returns(page, school):
    page.add_init_script(NO_STORAGE)
    widget = launch(Widget(page), school, custom={"items": "ب"})
    widget.write("س")
    widget.hand_in()
    widget.button("Try again").click()
    page.context.set_offline(True)
    answer(widget, "ب")
    expect_status(widget, "Keep this page open")
    school.lms.locked.add("link-1")
    page.context.set_offline(False)
    expect_status(widget, "on its way to the gradebook")
    school.lms.locked.clear()
    expect_status(widget, "is in the gradebook")

    widget.button("Practise again").click()
    widget.skip()
    wait_until(lambda: [run.score for run in school.rows(Run)] == [1, 0])


def test_an_answer_that_a_proxy_refuses_is_asked_for_again(page, school):
    too_large = {"status": 413, "body": "<h1>Too large</h1>"}
    page.route("**/api/attempts", lambda route: route.fulfill(**too_large), times=1)
    widget = launch(Widget(page), school)
    answer(widget, "ب")
    expect_status(widget, "One answer could not be saved.")
    answer(widget, "ب")
    expect_status(widget, "Your work is saved.")


def test_ink_left_on_the_device_is_sent_by_any_page_and_closing_warns(page, school):
    widget, warnings = Widget(page), []
    page.on("dialog", lambda dialog: (warnings.append(dialog.type), dialog.accept()))
    page.goto(school.lms.page_url(frame=False, custom={"items": "ب"}))
    page.route("**/api/attempts", lambda route: route.abort())
    answer(widget, "ب")
    expect_status(widget, "No connection")
    page.evaluate("location.href = 'about:blank'")
    page.wait_for_url("about:blank")
    page.unroute_all(behavior="ignoreErrors")
    page.goto(school.lms.page_url("someone-else", link="another", frame=False))
    wait_until(lambda: school.lms.grade() == 1)
    assert warnings == ["beforeunload"]


def test_ink_queued_by_the_last_release_is_sent(page, school):
    work = school.launch(custom={"items": "ب"}).load()
    queued = {"key": "1-22-333-4444", "run": 1, "version": work["current"]["version"], "item": 0}
    queued |= {"part": None, "outcome": "right", "ink": reference_ink("ب")}
    page.goto(f"{school.url}/lti/jwks")
    page.evaluate(QUEUE, [f"{work['queue']}/1798912189000/{queued['key']}", queued])
    page.goto(school.lms.page_url(frame=False, custom={"items": "ب"}))
    expect_status(Widget(page), "10 out of 10, is in the gradebook")


def test_a_servers_fault_is_not_called_no_connection_nor_outlives_itself(page, school):
    widget = launch(Widget(page), school)
    page.route("**/api/attempts", lambda route: route.fulfill(status=500, body="<h1>Error</h1>"))
    answer(widget, "ب")
    expect_status(widget, "The server is having trouble.")
    page.unroute_all(behavior="ignoreErrors")
    expect(widget.frame.locator("[slot=status]")).to_have_text("Your work is saved.")


def test_the_servers_count_replaces_the_pages(page, school):
    page.add_init_script(SCRIPTED_JUDGE)
    widget = launch(Widget(page), school, custom={"items": "ب", "attempts": "1"})
    widget.write("س")
    assert widget.hand_in()["correct"]
    expect_status(widget, "checked again")
    expect(widget.part("summary")).to_contain_text("0 of 1")


def test_the_teachers_grade_and_comment_take_the_place_of_the_stars(page, school):
    school.launch().finish("ب", "ت")
    school.launch("t1", "teacher").give(0.4, "Mind the <b>dots</b>")
    widget = launch(Widget(page), school)
    verdict = widget.frame.locator("[slot=verdict]")
    expect(verdict).to_have_text("Your teacher gave you 4 out of 10.Mind the <b>dots</b>")
    expect(verdict).to_be_visible()
    expect(widget.frame.get_by_text("writing star")).to_have_count(0)
    expect_status(widget, "4 out of 10, is in the gradebook")


def test_a_phrase_resumes_at_its_word_and_the_server_agrees_with_the_page(page, school):
    widget = launch(Widget(page), school, custom={"items": "«هو في البيت.» با"})
    widget.skip()
    answer(widget, "في")
    wait_until(lambda: len(school.rows(Attempt)) == 2)
    launch(widget, school, custom={"items": "«هو في البيت.» با"})
    expect(widget.part("series").locator(".right")).to_have_text("في")
    answer(widget, "البيت")
    expect(widget.part("series")).to_have_count(0)
    widget.write("با")
    assert widget.hand_in()["correct"]
    wait_until(lambda: school.lms.grade() == pytest.approx(5 / 6, abs=1e-3))
    assert [each.flag for each in school.rows(Attempt)] == [None] * 4
