"""The real judge and the element together: what is drawn, when followed, gives a right answer."""

from playwright.sync_api import expect

from tests.support.reference_ink import moved
from tests.support.widget import taught_strokes


def follow_the_signs(widget):
    signs = widget.part("board").locator(".add, .remove")
    expect(signs).not_to_have_count(0)
    for left in reversed(range(signs.count())):
        widget.tap(".add, .remove")
        expect(signs).to_have_count(left)


def test_tapping_the_signs_mends_a_letters_dots(embed):
    slips = [("ت", "ب"), ("ب", "ت"), ("ـيـ", "ـنـ"), ("ح", "خ")]
    widget = embed(f'items="{" ".join(asked for asked, _ in slips)}"')
    for asked, written in slips:
        widget.write(written)
        assert not widget.hand_in()["correct"]
        follow_the_signs(widget)
        assert widget.hand_in()["correct"], (asked, written)
        widget.part("next").click()


def test_a_joined_word_is_given_its_dot_and_told_to_join_up(embed):
    widget = embed('items="باب جمل" words="joined"')
    widget.write(taught_strokes("باب")[:-1])
    widget.hand_in()
    follow_the_signs(widget)
    assert widget.hand_in()["correct"]
    widget.part("next").click()

    widget.write([*moved(taught_strokes("ج"), x=230), *taught_strokes("مل")])
    widget.hand_in()
    expect(widget.part("message")).to_contain_text("These letters are joined")


def test_a_missing_stem_is_named_and_can_be_written_where_it_is_drawn(embed):
    widget = embed('items="ط"')
    widget.write(taught_strokes("ط")[:1])
    [issue, *_] = widget.hand_in()["issues"]
    expect(widget.part("message")).to_contain_text("needs its stem")
    box = widget.part("board").bounding_box()
    widget.draw(moved(issue["place"], box["x"], box["y"]))
    assert widget.hand_in()["correct"]


def test_ink_beside_the_track_is_wrong_and_ink_above_the_line_gets_a_tip(embed):
    floating = moved(taught_strokes("ب"), y=-70)
    widget = embed('items="ب" mode="trace"')
    widget.write(floating)
    widget.hand_in()
    expect(widget.part("message")).to_contain_text("did not follow the track")

    widget.element.evaluate("(element) => { element.mode = 'copy'; }")
    widget.write(floating)
    first = widget.hand_in()
    expect(widget.part("message")).to_contain_text("Bring it down to the line")
    widget.write("ب")
    assert widget.hand_in()["neatness"] > first["neatness"]
    expect(widget.part("stars")).to_have_accessible_name("Stars: 3 of 3")


def test_the_free_board_reads_letters_numbers_and_words_alike(embed):
    widget = embed('free="any"')
    for text in ("ق", "١٢", "قمر"):
        widget.write(text)
        assert widget.hand_in()["text"] == text
        widget.button("Next").click()
