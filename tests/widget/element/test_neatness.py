import pytest
from playwright.sync_api import expect

from tests.support.widget import taught_strokes

TIP = {"code": "shaky", "place": [[[300, 200], [340, 200]]]}


def stars(widget):
    return widget.part("stars").first


@pytest.mark.parametrize(
    ("neatness", "count", "praise", "ending"),
    [
        (0.1, 1, "That is right!", "A good start"),
        (0.7, 2, "Well done!", "Great work"),
        (0.99, 3, "Beautiful writing!", "writing star"),
    ],
)
def test_stars_and_praise_follow_the_neatness(scripted, neatness, count, praise, ending):
    widget = scripted('items="ب"')
    widget.answer(neatness=neatness)
    expect(stars(widget)).to_have_accessible_name(f"Stars: {count} of 3")
    expect(widget.part("message")).to_have_text(praise)
    widget.button("Finish").click()
    expect(stars(widget)).to_have_accessible_name(f"Stars: {count} of 3")
    expect(widget.part("message")).to_contain_text(ending)


def test_one_tip_is_said_and_drawn_at_its_place_under_the_taught_shape(scripted, page):
    widget = scripted('items="ب ت"')
    widget.answer(TIP, {**TIP, "code": "slant"}, correct=True, neatness=0.5)
    expect(widget.part("message")).to_have_text(
        "That is right! To make it even nicer: Let the pen glide smoothly here."
    )
    board = widget.part("board")
    expect(board.locator(".tip .halo")).to_have_attribute("d", "M300.0 200.0L340.0 200.0")
    expect(board.locator(".ghost")).to_have_count(1)
    page.clock.run_for(8100)
    expect(widget.part("message")).to_have_text("Write ت.")


def test_trying_it_neater_costs_nothing_and_keeps_the_better_one(scripted):
    widget = scripted('items="ب" attempts="1"')
    widget.answer(neatness=0.6)
    widget.button("Try it neater").click()
    widget.answer({"code": "wrong-letter", "written": "ع"})
    widget.button("Try again").click()
    widget.answer(neatness=0.2)
    expect(widget.part("message")).to_contain_text("We keep your neater one")
    expect(stars(widget)).to_have_accessible_name("Stars: 2 of 3")
    widget.button("Try it neater").click()
    widget.button("Finish").click()
    assert widget.events("complete", 1) == [{"score": 1, "earned": 1, "total": 1}]


def test_following_a_tip_is_a_neater_try_and_not_the_next_item(scripted):
    widget = scripted('items="ب ت"')
    widget.answer(TIP, correct=True, neatness=0.3)
    assert widget.answer(neatness=0.95)["expected"] == "ب"
    expect(stars(widget)).to_have_accessible_name("Stars: 3 of 3")


def test_the_track_responds_while_the_pen_moves(scripted, page):
    widget = scripted('items="ب" mode="trace"')
    board = widget.part("board")
    filled = board.locator(".filled")
    (first, *body), _dot = widget.on_board(taught_strokes("ب"))
    expect(board.locator(".lit")).to_have_attribute("data-stroke", "0")

    page.mouse.move(*first)
    page.mouse.down()
    widths = []
    for point in body:
        page.mouse.move(*point)
        widths.append(filled.evaluate("(path) => path.getTotalLength()"))
    assert 0 < widths[len(widths) // 2] < widths[-1]
    expect(board.locator(".lit")).to_have_attribute("data-stroke", "1")
    expect(board.locator(".strayed")).to_have_attribute("d", "")

    page.mouse.move(body[-1][0] - 90, body[-1][1] - 90)
    expect(board.locator(".off-track")).to_have_count(1)
    expect(board.locator(".strayed")).not_to_have_attribute("d", "")
