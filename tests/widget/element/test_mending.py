"""Doing what a correction draws mends the letter, and never loses the writing."""

from playwright.sync_api import expect

from tests.support.widget import taught_strokes

BODY = [(100, -30), (50, 0), (0, -30)]
ABOVE = [[(60, -60)], [(40, -60)]]


def on_board(widget, selector):
    return widget.part("board").locator(selector)


def in_ink_units(widget, strokes):
    box = widget.part("board").bounding_box()
    return [[[x - box["x"], y - box["y"]] for x, y in each] for each in widget.on_board(strokes)]


def misplaced_dots(widget):
    """Hands in two dots above, where one belongs below."""
    _, [below] = in_ink_units(widget, [BODY, [(50, 30)]])
    dots = {"expected": 1, "written": 2, "side": "below", "strokes": [1, 2]}
    issue = {"code": "dots-side", **dots, "mend": {"erase": [1, 2], "add": [below]}}
    widget.answer(issue, strokes=[BODY, *ABOVE])


def lengths(widget):
    return [len(stroke) for stroke in widget.hand_in()["ink"]["strokes"]]


def test_each_sign_stays_until_it_is_tapped_and_undo_brings_it_back(scripted):
    widget = scripted('items="ب"')
    misplaced_dots(widget)
    for sign, left in ((".add", 2), (".remove", 1), (".remove", 0)):
        widget.tap(sign)
        expect(on_board(widget, ".add, .remove")).to_have_count(left)
    expect(widget.part("message")).to_have_text("Now press Check.")
    widget.button("Undo").click()
    expect(on_board(widget, ".remove")).to_have_count(1)
    widget.tap(".remove")
    assert lengths(widget) == [3, 1]


def test_a_dot_can_be_dragged_along_the_arrow(scripted):
    widget = scripted('items="ب"')
    misplaced_dots(widget)
    widget.tap(".remove")
    widget.write([[(40, -60), (45, -10), (50, 30)]])
    expect(widget.part("message")).to_have_text("Now press Check.")
    assert lengths(widget) == [3, 1]


def test_undo_brings_back_writing_that_a_fresh_start_or_try_again_took(scripted):
    widget = scripted('items="ب"')
    misplaced_dots(widget)
    for start_afresh in (lambda: widget.write([BODY]), widget.button("Try again").click):
        start_afresh()
        expect(on_board(widget, ".marks")).to_have_count(0)
        widget.button("Undo").click()
        expect(on_board(widget, "path.blue")).to_have_count(3)
        expect(on_board(widget, ".remove")).to_have_count(2)


def test_a_dot_is_added_to_a_joined_word_whatever_the_correction(scripted):
    widget = scripted('items="باب" words="joined"')
    slip = {"code": "spelling", "index": 0, "expected": "ب", "written": "ن", "span": [300, 400]}
    widget.answer(slip, strokes=[BODY])
    assert len(widget.answer(strokes=ABOVE[:1])["ink"]["strokes"]) == 2


def test_a_missing_part_can_be_written_where_it_is_drawn(scripted):
    widget = scripted('items="ط"')
    loop, stem = taught_strokes("ط")
    place = in_ink_units(widget, [loop, stem])[1:]
    widget.page.evaluate(
        "(issue) => { nextVerdict = { correct: false, issues: [issue] }; }",
        {"code": "part-missing", "part": "stem", "place": place},
    )
    placed_loop, placed_stem = widget.on_board([loop, stem])
    widget.draw([placed_loop[::4]])
    widget.hand_in()
    expect(widget.part("message")).to_have_text("ط needs its stem. It goes on the green dots.")
    widget.draw([[placed_stem[0], placed_stem[-1]]])
    assert len(lengths(widget)) == 2


def test_a_dot_is_added_on_the_free_board_and_undo_brings_a_reading_back(scripted):
    widget = scripted('free="letters"')
    widget.answer(text="ح", strokes=[BODY])
    assert len(widget.answer(text="خ", strokes=ABOVE[:1])["ink"]["strokes"]) == 2
    widget.write([BODY])
    widget.button("Undo").click()
    expect(widget.part("message")).to_have_text("I see خ!")


def test_with_no_tries_left_nothing_invites_a_tap(scripted):
    widget = scripted('items="ب ت" attempts="1"')
    misplaced_dots(widget)
    expect(on_board(widget, ".ghost")).to_have_count(1)
    expect(on_board(widget, ".add, .remove")).to_have_count(0)


def test_a_letter_and_its_dots_stay_inside_their_badge(scripted):
    widget = scripted('items="بيت" words="joined" attempts="5"')
    for letter in ("ي", "ـشـ", "لإ"):
        slip = {"index": 1, "expected": letter, "written": "ن", "span": [300, 400]}
        widget.answer({"code": "spelling", **slip}, strokes=[BODY])
        badge, drawn = (
            on_board(widget, name).bounding_box() for name in (".badge", ".badge-letter")
        )
        assert (drawn["width"] ** 2 + drawn["height"] ** 2) ** 0.5 < badge["width"] * 1.05
