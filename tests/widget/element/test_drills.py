"""Join, missing letter, row and phrase, and harakat, as a learner meets them."""

from playwright.sync_api import expect

from tests.support.reference_ink import moved
from tests.support.widget import EARS, taught_strokes, vowelled

ANSWERS = ".ghost, .track, .demonstration, .start"


def pass_and_go_on(widget, text=None):
    if text:
        widget.write(text)
    assert widget.hand_in()["correct"]
    widget.part("next").click()


def test_the_real_judge_on_a_gap_a_hole_a_joined_word_and_a_harakah(embed, page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    widget = embed('items="س+م ك[ت]ب بو بِ" harakat="graded"')
    board = widget.part("board")
    expect(widget.part("prompt")).to_contain_text("س + م")
    expect(board.locator(ANSWERS)).to_have_count(0)
    widget.write(moved(taught_strokes("سـ"), x=125) + taught_strokes("ـم"))
    [gap] = widget.hand_in()["issues"][0]["place"]
    expect(widget.part("message")).to_contain_text("س joins the next letter")
    expect(board.locator(".gap")).to_have_count(1)
    box = board.bounding_box()
    widget.draw([[(box["x"] + x, box["y"] + y) for x, y in gap]])
    pass_and_go_on(widget)

    expect(widget.part("frame")).not_to_contain_text("ت")
    expect(board.locator(ANSWERS)).to_have_count(0)
    pass_and_go_on(widget, "ـتـ")

    pass_and_go_on(widget, "بو")

    expect(board.locator(".demonstration .written")).to_have_count(3)
    widget.write(vowelled("بُ"))
    widget.hand_in()
    expect(widget.part("message")).to_contain_text("should be a kasra, under the letter")
    widget.tap(".remove")
    expect(widget.part("message")).to_contain_text("Now write the kasra")
    widget.draw(widget.on_board(vowelled("بِ"))[-1:])
    pass_and_go_on(widget)
    assert widget.events("complete", 1) == [{"score": 1, "earned": 4, "total": 4}]


def test_a_row_and_a_phrase_keep_the_learners_ink_and_resume(scripted, page):
    page.set_viewport_size({"width": 320, "height": 568})
    widget = scripted('items="ب×2 «ذهب الولد، ثم رجع.»"')
    series = widget.part("series")
    for neatness in (0.1, 0.9):
        widget.answer(neatness=neatness)
        assert widget.part("board").bounding_box()["height"] >= 568 / 2
        won = series.locator(".stars").last.locator(".won")
        expect(won).to_have_count(1 if neatness < 0.5 else 3)
        widget.part("next").click()
    widget.answer()
    widget.part("next").click()
    widget.skip()
    for _ in ("as written", "as resumed"):
        expect(series).to_have_text("الولد،ثمرجع.")
        expect(series.get_by_role("img", name="ذهب")).to_be_visible()
        expect(series.locator(".current")).to_have_text("ثم")
        assert widget.part("board").bounding_box()["height"] >= 568 / 2
        history = widget.events("attempt")
        widget.element.evaluate("(element, history) => { element.history = history; }", history)
    for _ in range(2):
        widget.answer()
        widget.part("next").click()
    assert widget.events("complete", 1) == [{"score": 1.75 / 2, "earned": 1, "total": 2}]
    widget.element.evaluate("(e, history) => { e.history = history; }", widget.events("attempt"))
    expect(widget.part("summary").locator(".own")).to_have_count(5)


def test_a_dictated_phrase_shows_only_what_is_written_or_paid_for(scripted, page):
    page.add_init_script(f"window.voices = [{{ lang: 'ar', localService: true }}]; {EARS}")
    widget = scripted('items="dictation:«ذهب الولد مسرعا» dictation:ك+ت+ب ب"')
    frame = widget.part("frame")
    for word in ("ذهب", "الولد", "مسرعا"):
        assert word not in frame.evaluate("(frame) => frame.innerHTML")
    widget.button("Show me").click()
    widget.part("confirm").click()
    expect(widget.part("prompt")).to_contain_text("ذهب")
    expect(frame).not_to_contain_text("الولد")
    for _ in range(3):
        widget.answer()
        widget.part("next").click()
        expect(widget.part("board").locator(ANSWERS)).to_have_count(0)
    expect(frame).not_to_contain_text("ك")
    widget.skip()
    expect(widget.part("prompt")).to_contain_text("ب")
    widget.skip()
    assert round(widget.events("complete", 1)[0]["score"] * 9, 6) == 2


def test_a_stroke_that_brings_the_next_item_stays_under_the_pen(scripted, page):
    """The row's line appears above the board, and moves it, just as the pen comes down."""
    widget = scripted('items="ا ب×2"')
    widget.answer()
    box = widget.part("board").bounding_box()
    x, y = box["x"] + 100, box["y"] + box["height"] * 0.6
    widget.draw([[(x + step, y) for step in (0, 30, 60)]])
    assert widget.part("board").bounding_box()["y"] > box["y"] + 20
    [stroke] = widget.hand_in()["ink"]["strokes"]
    assert len({point[1] for point in stroke}) == 1


def test_a_long_phrase_leaves_half_the_screen_and_keeps_its_place_in_view(scripted, page):
    widget = scripted(f'items="«{"ذهب الولد الصغير إلى المدرسة صباحا، " * 2}»" lang="ar"')
    history = [{"item": 0, "part": part, "outcome": "right"} for part in range(9)]
    for width, height in [(320, 568), (375, 553), (375, 667), (969, 526)]:
        page.set_viewport_size({"width": width, "height": height})
        widget.element.evaluate("(element, history) => { element.history = history; }", history)
        expect(widget.part("series").locator(".current")).to_be_in_viewport(ratio=0.9)
        whole = widget.element.bounding_box()["height"]
        assert widget.part("board").bounding_box()["height"] >= whole / 2


def test_letters_are_judged_without_the_word_model(embed, page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.context.route("**/words/weights.bin", lambda route: route.abort())
    widget = embed('items="باب" attempts="2"')
    for text in ("باب", "تـ", "بـ"):
        widget.write(text)
        widget.hand_in()
    outcomes = [attempt["outcome"] for attempt in widget.events("attempt")]
    assert outcomes == ["unreadable", "wrong", "right"]


def test_a_letters_track_makes_way_for_the_correction_of_its_word(embed, page):
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    widget = embed('items="بُو" mode="trace" harakat="graded"')
    track = widget.part("board").locator(".track")
    widget.write("بو")
    assert widget.hand_in()["issues"][0]["code"] == "harakah-missing"
    expect(track).to_have_count(0)
    widget.part("again").click()
    expect(track).to_have_count(1)


def test_a_double_tap_does_not_press_the_button_that_appears_under_it(scripted):
    widget = scripted('items="ب ت"')
    widget.answer()
    widget.part("next").dblclick()
    expect(widget.part("message")).to_have_text("Write ت.")
    widget.write("ت")
    widget.part("undo").dblclick()
    assert len(widget.hand_in()["ink"]["strokes"]) == 1
