"""A pupil's whole exercise inside an LMS, by finger and by stylus, on emulated screens."""

import pytest
from playwright.sync_api import expect

from tests.support.school import School
from tests.support.widget import Widget


class TouchWidget(Widget):
    def __init__(self, page, stylus):
        super().__init__(page)
        self.session, self.stylus = page.context.new_cdp_session(page), stylus

    def draw(self, strokes):
        for first, *rest in strokes:
            self.send("touchStart", "mousePressed", first)
            for point in rest:
                self.send("touchMove", "mouseMoved", point)
            self.send("touchEnd", "mouseReleased", [first, *rest][-1])

    def send(self, touch_event, pen_event, point):
        place = {"x": point[0], "y": point[1]}
        if self.stylus:
            pen = {"pointerType": "pen", "button": "left", "clickCount": 1, "force": 0.5}
            self.session.send("Input.dispatchMouseEvent", {"type": pen_event, **place, **pen})
        else:
            points = [] if touch_event == "touchEnd" else [place]
            self.session.send(
                "Input.dispatchTouchEvent", {"type": touch_event, "touchPoints": points}
            )


@pytest.mark.parametrize(
    ("width", "height", "stylus"), [(360, 640, False), (1080, 810, True)], ids=["phone", "tablet"]
)
def test_an_exercise_is_written_and_reaches_the_gradebook(browser, tmp_path, width, height, stylus):
    screen = {"viewport": {"width": width, "height": height}, "is_mobile": True, "has_touch": True}
    with School(tmp_path) as school, school.running(), browser.new_context(**screen) as context:
        widget = TouchWidget(context.new_page(), stylus)
        widget.page.goto(school.lms.page_url(frame=stylus))
        if stylus:
            widget.frame = widget.page.frame_locator("iframe")

        for letter in "بت":
            expect(widget.part("prompt")).to_contain_text(letter)
            widget.write(letter)
            widget.part("check").tap()

        status = widget.frame.locator("[slot=status]")
        expect(status).to_contain_text("10 out of 10, is in the gradebook")
        assert school.lms.grade() == 1
