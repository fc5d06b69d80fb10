"""The pupil's page inside another site's frame, with cookies, storage or the network failing."""

import pytest
from playwright.sync_api import expect

from mashq_lti.storage.tables import Attempt, Run
from tests.support.school import School, wait_until
from tests.support.widget import Widget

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


def test_a_storage_that_never_answers_falls_back_to_the_cookie(page, school):
    expect(launch(Widget(page), school, storage="silent").part("board")).to_be_visible()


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


def test_an_answer_that_a_proxy_refuses_does_not_hold_up_the_next(page, school):
    too_large = {"status": 413, "body": "<h1>Too large</h1>"}
    page.route("**/api/attempts", lambda route: route.fulfill(**too_large), times=1)
    widget = launch(Widget(page), school)
    answer(widget, "ب")
    expect_status(widget, "One answer could not be saved.")
    answer(widget, "ت")
    expect_status(widget, "Your work is saved.")
