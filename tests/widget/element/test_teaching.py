import pytest
from playwright.sync_api import expect

from tests.support.widget import taught_strokes

WRONG = {"code": "wrong-letter", "written": "ع"}
UNREADABLE = {"code": "unreadable"}
MISSING_DOT = {"code": "dots-missing", "expected": 1, "written": 0, "side": "below", "strokes": []}


def mend(erase, add=()):
    return {"mend": {"erase": erase, "add": add}}


def model(widget):
    return widget.part("prompt").locator(".model")


def on_board(widget, selector):
    return widget.part("board").locator(selector)


def wait_until_seen(widget):
    """The browser tells observers in the order that they were made, so the element's is first."""
    model(widget).evaluate("""(model) => new Promise((seen) => new IntersectionObserver(
        ([entry]) => entry.intersectionRatio > 0.9 && seen(), { threshold: 1 }).observe(model))""")


def outcomes(widget):
    return [(each["item"], each["part"], each["outcome"]) for each in widget.events("attempt")]


def test_right_answers_move_on_by_themselves_to_the_summary(scripted, page):
    widget = scripted('items="ب ت"')
    for expected in "بت":
        assert widget.answer()["expected"] == expected
        page.clock.run_for(1500)
    assert widget.events("complete", 1) == [{"score": 1, "earned": 2, "total": 2}]
    expect(widget.part("summary")).to_contain_text("2 of 2 right")

    page.clock.run_for(1500)
    widget.button("Practise again").click()
    assert len(widget.events("restart", 1)) == 1
    expect(model(widget)).to_have_text("ب")


def test_writing_during_the_praise_starts_the_next_item_and_loses_no_stroke(scripted):
    widget = scripted('items="ب ت"')
    widget.answer()
    result = widget.answer(strokes=[[(0, 0), (50, 0)], [(20, -30)]])
    assert result["expected"] == "ت"
    assert [len(stroke) for stroke in result["ink"]["strokes"]] == [2, 1]


def test_a_correction_stays_until_the_learner_goes_on(scripted, page):
    widget = scripted('items="ب ت" attempts="2"')
    for way_on, advice in (
        ("Try again", "Let's write ب."),
        ("Next", "No tries are left. See how it is written."),
    ):
        widget.answer(WRONG)
        page.clock.run_for(60_000)
        expect(widget.part("message")).to_have_text(f"That looks like ع. {advice}")
        widget.button(way_on).click()
    expect(model(widget)).to_have_text("ت")


def test_a_double_tap_on_check_leaves_the_correction_showing(scripted, page):
    widget = scripted('items="ب"')
    page.evaluate("(issue) => { nextVerdict = { correct: false, issues: [issue] }; }", WRONG)
    widget.write([[(0, 0), (50, 0)]])
    widget.button("Check").dblclick()
    expect(widget.button("Try again")).to_be_visible()
    assert outcomes(widget) == [(0, None, "wrong")]


def test_unreadable_and_empty_ink_cost_no_try(scripted):
    widget = scripted('items="ب" attempts="1"')
    widget.page.evaluate("nextVerdict = { correct: false, issues: [{ code: 'empty' }] }")
    widget.hand_in()
    expect(widget.part("message")).to_contain_text("The board is empty")
    widget.answer(UNREADABLE)
    widget.answer()
    assert outcomes(widget) == [(0, None, "unreadable"), (0, None, "right")]


def test_auto_advance_counts_unreadable_and_moves_on_within_three_seconds(scripted, page):
    widget = scripted('items="ب" attempts="2" advance="auto"')
    for _ in range(2):
        widget.answer(UNREADABLE)
        page.clock.run_for(2900)
    assert widget.events("complete", 1) == [{"score": 0, "earned": 0, "total": 1}]


def test_a_late_tap_on_finish_does_not_start_again(scripted, page):
    widget = scripted('items="ب"')
    widget.answer()
    box = widget.button("Finish").bounding_box()
    page.clock.run_for(1300)
    expect(widget.part("summary")).to_be_visible()
    for _ in range(2):
        page.mouse.click(box["x"] + box["width"] - 20, box["y"] + 20)
        page.clock.run_for(500)
    assert widget.events("restart") == []


def test_skipping_is_asked_about_and_earns_nothing(scripted):
    widget = scripted('items="ب"')
    widget.write([[(0, 0), (50, 0)]])
    widget.button("Skip").dblclick()
    expect(widget.part("message")).to_have_text("Skip this one? It will earn no mark.")
    widget.button("No, I'll write").click()
    expect(on_board(widget, "path.blue")).to_have_count(1)
    widget.skip()
    assert widget.events("attempt") == [
        {"item": 0, "part": None, "outcome": "skipped", "verdict": None, "ink": None}
    ]
    assert widget.events("complete", 1)[0]["score"] == 0


def test_a_forgotten_dot_can_be_added_but_a_new_body_starts_afresh(scripted):
    widget = scripted('items="ب"')
    widget.answer(MISSING_DOT)
    assert len(widget.answer(MISSING_DOT)["ink"]["strokes"]) == 1
    assert len(widget.answer(strokes=[[(30, 30)]])["ink"]["strokes"]) == 2


def test_in_practice_help_grows_after_each_miss_and_is_recorded(scripted):
    widget = scripted('items="ب" mode="dictation" help="free" attempts="4"')
    ladder = [("", 0, 0), ("ب", 0, 0), ("ب", 1, 0), ("ب", 1, 1)]
    for shown, demonstrations, tracks in ladder:
        expect(model(widget)).to_have_text(shown)
        expect(on_board(widget, ".demonstration")).to_have_count(demonstrations)
        expect(on_board(widget, ".track")).to_have_count(tracks)
        widget.answer(WRONG)
        widget.part("primary").click()
    assert [each.get("help") for each in widget.events("attempt")[:2]] == [None, "shown"]


def test_memory_mode_hides_the_model_and_a_hint_is_free(scripted, page):
    widget = scripted('items="ب" mode="memory"')
    expect(model(widget)).to_have_text("ب")
    wait_until_seen(widget)
    page.clock.run_for(6000)
    expect(model(widget)).to_have_text("")
    widget.write([[(0, 0), (50, 0)]])
    expect(on_board(widget, ".demonstration")).to_have_count(0)
    widget.button("Show me").click()
    expect(on_board(widget, ".demonstration .written")).to_have_count(2)
    expect(widget.part("tries")).to_have_accessible_name("Tries left: 3")
    widget.answer()
    assert widget.events("attempt")[0]["help"] == "shown"


def test_the_look_before_writing_from_memory_waits_until_it_can_be_seen(scripted, page):
    below = "<style>mashq-exercise { margin-top: 200vh }</style>"
    widget = scripted('items="ب" mode="memory"', below)
    page.clock.run_for(60_000)
    expect(model(widget)).to_have_text("ب")

    page.evaluate("navigator.mediaDevices.getUserMedia = () => new Promise(() => {}), 0")
    widget.part("camera").click()
    expect(page.get_by_text("Allow the camera")).to_be_visible()
    wait_until_seen(widget)
    page.clock.run_for(10_000)
    expect(model(widget)).to_have_text("ب")

    widget.button("Write by touch or mouse").click()
    page.clock.run_for(5100)
    expect(model(widget)).to_have_text("")


def test_each_correction_is_drawn_on_the_ink(scripted):
    widget = scripted('items="ت ت" attempts="10"')
    dots = {"expected": 2, "side": "above"}
    body, *three = taught_strokes("ث")
    body = [body[0], body[len(body) // 2], body[-1]]
    two = [[300, 60], [330, 60]]
    cases = [
        (
            {"code": "dots-extra", **dots, "written": 3, "strokes": [1, 2, 3], **mend([3])},
            3,
            ".remove",
            1,
        ),
        (
            {"code": "dots-missing", **dots, "written": 0, "strokes": [], **mend([], two)},
            0,
            ".add",
            2,
        ),
        (
            {"code": "dots-side", **dots, "written": 2, "strokes": [1, 2], **mend([1, 2], two)},
            2,
            ".pointer",
            1,
        ),
        ({"code": "part-missing", "part": "bowl", "place": [two]}, 0, ".gap", 1),
        ({"code": "part-extra", "part": "tooth", "place": [two]}, 0, ".fault", 1),
        ({"code": "harakah-missing", "expected": "fatha", "place": [two]}, 0, ".gap", 1),
        ({"code": "off-track", "place": [two]}, 0, ".fault", 1),
        (WRONG, 0, ".ghost", 1),
        ({"code": "wrong-form", "expected": "isolated", "written": "final"}, 0, ".ghost", 1),
        ({"code": "mirrored"}, 0, ".pointer", 2),
        ({"code": "direction", "strokes": [0]}, 0, ".start", 1),
        ({"code": "order", "strokes": [1]}, 1, ".badge", 2),
        (UNREADABLE, 0, ".ring", 1),
    ]
    for place, (issue, dot_count, mark, count) in enumerate(cases):
        if place == 7:
            widget.skip()
        widget.answer(issue, strokes=[body, *three[:dot_count]])
        expect(on_board(widget, f"[data-issue={issue['code']}] {mark}")).to_have_count(count)


def test_a_word_assembles_letter_by_letter_with_its_harakat(scripted, page):
    widget = scripted('items="دَرْسٌ"')
    widget.answer()
    widget.button("Next").click()
    expect(model(widget).locator(".right")).to_have_text("دَ")
    widget.answer({"code": "wrong-form", "expected": "isolated", "written": "final"}, text="ر")
    expect(widget.part("message")).to_have_text("د never joins the next letter, so write رْ")
    assert [widget.answer()["expected"] for _ in range(2)] == ["ر", "س"]
    page.clock.run_for(1500)
    assert widget.events("complete", 1)[0]["score"] == 1


def test_a_joined_word_points_at_its_misspelling_and_offers_letters_when_unreadable(scripted):
    widget = scripted('items="كتب" words="joined" mode="trace"')
    expect(on_board(widget, ".track")).to_have_count(1)
    slip = {"code": "spelling", "index": 1, "expected": "ت", "written": "ن", "span": [300, 400]}
    assert widget.answer(slip)["expected"] == "كتب"
    expect(on_board(widget, ".badge-letter")).to_have_attribute("data-letter", "ت")
    expect(widget.button("Letter by letter")).to_have_count(0)
    widget.answer(UNREADABLE)
    widget.button("Letter by letter").click()
    assert widget.answer()["expected"] == "ك"
    assert outcomes(widget)[-1] == (0, 0, "right")


def test_a_number_is_written_from_its_highest_digit(scripted):
    widget = scripted('items="205" mode="dictation"')
    for digit in "٢٠٥":
        places = [each.bounding_box()["x"] for each in model(widget).locator(".letter").all()]
        assert places[0] < places[1] < places[2]
        assert widget.answer()["expected"] == digit


@pytest.mark.parametrize(("text", "message"), [("ق", "I see ق!"), (None, "I could not read that")])
def test_the_free_board_names_what_it_sees(scripted, text, message):
    widget = scripted('free="letters"')
    assert widget.answer(text=text)["text"] == text
    expect(widget.part("message")).to_contain_text(message)


def test_forgotten_dots_can_be_added_as_a_dash(scripted):
    widget = scripted('items="ت"')
    widget.answer({**MISSING_DOT, "expected": 2}, strokes=[[(0, -30), (50, 0), (100, -30)]])
    assert len(widget.answer(strokes=[[(0, -60), (40, -60)]])["ink"]["strokes"]) == 2
