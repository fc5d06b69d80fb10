import pytest
from playwright.sync_api import expect

LINES = [[(0, -60), (80, -60)], [(0, 0), (80, 0)], [(40, 40)]]


@pytest.fixture
def widget(scripted):
    return scripted('items="ب"', before='<p style="height: 200vh"></p>')


def stroke_lengths(widget):
    return [len(stroke) for stroke in widget.hand_in()["ink"]["strokes"]]


def contact(widget, kind, pointer, x, width=20, device="touch"):
    box = widget.part("board").bounding_box()
    place = {"clientX": box["x"] + x, "clientY": box["y"] + 100}
    details = {"pointerId": pointer, "pointerType": device, "width": width, **place}
    widget.part("board").dispatch_event(f"pointer{kind}", details)


def test_ink_is_in_board_pixels_to_the_very_corner_and_a_click_is_a_dot(widget, page):
    box = widget.part("board").bounding_box()
    page.mouse.move(box["x"] + 2, box["y"] + 2)
    page.mouse.down()
    page.mouse.move(box["x"] + 102, box["y"] + 52)
    page.mouse.up()
    page.mouse.click(box["x"] + 50, box["y"] + 90)
    page.mouse.click(box["x"] + 70, box["y"] + 90, button="right")
    ink = widget.hand_in()["ink"]
    places = [[[round(x), round(y)] for x, y, _ in stroke] for stroke in ink["strokes"]]
    assert places == [[[2, 2], [102, 52]], [[50, 90]]]
    assert ink["strokes"][0][0][2] == 0
    assert ink["board"]["baseline"] == pytest.approx(box["height"] * 0.62, abs=1)


def test_the_eraser_takes_whole_strokes_and_undo_brings_back_anything(widget):
    widget.write(LINES)
    widget.button("Eraser").click()
    widget.write([[(0, -80), (0, -40)]])
    widget.button("Clear").click()
    widget.button("Undo").click()
    assert stroke_lengths(widget) == [2, 1]


def test_each_stroke_keeps_its_colour(widget):
    widget.write(LINES[:1])
    widget.button("Pink ink").click()
    widget.write(LINES[1:])
    expect(widget.part("board").locator("path.blue")).to_have_count(1)
    expect(widget.part("board").locator("path.pink")).to_have_count(2)


def test_a_finger_writes_without_scrolling_the_page(widget, page):
    box = widget.part("board").bounding_box()
    session = page.context.new_cdp_session(page)
    for kind, y in [("Start", 300), ("Move", 200), ("Move", 100), ("Move", 20), ("End", None)]:
        points = [{"x": box["x"] + 50, "y": box["y"] + y}] if y else []
        session.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": points})
    assert page.evaluate("scrollY") == 0
    [stroke] = widget.hand_in()["ink"]["strokes"]
    assert [round(stroke[end][1]) for end in (0, -1)] == [300, 20]


@pytest.mark.parametrize(
    ("palm_width", "device"), [(160, "touch"), (60, "touch"), (20, "pen")], ids=str
)
def test_a_resting_hand_leaves_no_ink(widget, palm_width, device):
    contact(widget, "down", 1, 300, palm_width)
    contact(widget, "down", 2, 10, device=device)
    contact(widget, "move", 2, 60, device=device)
    contact(widget, "down", 3, 320, palm_width)
    contact(widget, "move", 1, 340, palm_width)
    contact(widget, "up", 2, 90, device=device)
    contact(widget, "up", 1, 340, palm_width)
    contact(widget, "up", 3, 320, palm_width)
    assert stroke_lengths(widget) == [3]


def test_ink_keeps_its_shape_when_the_screen_turns(widget, page):
    widget.write(LINES[:1])
    before = widget.part("board").bounding_box()
    page.set_viewport_size({"width": 500, "height": 900})
    drawn = widget.part("board").locator("path.blue")
    expect(drawn).to_be_in_viewport(ratio=1)
    box = drawn.bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    ink = widget.hand_in()["ink"]
    (start, end), [dot] = ink["strokes"]
    assert ink["board"]["width"] == round(before["width"])
    assert dot[:2] == pytest.approx([(start[0] + end[0]) / 2, start[1]], abs=4)
