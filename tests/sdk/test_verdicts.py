import math
from unittest.mock import ANY

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mashq
from tests.support.reference_ink import SCRIBBLE, moved, reference_ink, reference_strokes

BOARD = {"width": 400, "height": 240, "baseline": 150}


def codes(expected, strokes, **rules):
    verdict = mashq.grade(expected, {"strokes": strokes}, rules=rules)
    return verdict["correct"], [issue["code"] for issue in verdict["issues"]]


def circle(x, y, radius):
    return [[x + radius * math.sin(i / 3), y - radius * math.cos(i / 3)] for i in range(20)]


def test_every_demonstration_passes_as_its_own_glyph_even_when_strict():
    engine = mashq.shared_engine()
    items = engine.call_each("notation", [[glyph] for glyph in engine.call("allGlyphs")])
    results = {item: codes(item, reference_strokes(item), strictness="strict") for item in items}
    assert {item: result for item, result in results.items() if result != (True, [])} == {}


def test_no_joined_demonstration_passes_as_the_letter_alone():
    engine = mashq.shared_engine()
    joined = [glyph for glyph in engine.call("allGlyphs") if glyph["form"] != "isolated"]
    written = {engine.call("notation", glyph): glyph["text"] for glyph in joined}
    passed = {item for item, text in written.items() if codes(text, reference_strokes(item))[0]}
    assert passed == {"طـ", "ظـ", "هـ"}


@pytest.mark.parametrize(("seated", "hanging"), ["در", "ذز"])
def test_a_letter_that_hangs_from_the_line_is_not_one_that_sits_on_it(seated, hanging):
    ink = {"strokes": moved(reference_strokes(hanging), y=BOARD["baseline"]), "board": BOARD}
    assert mashq.grade(hanging, ink)["correct"]
    assert not mashq.grade(seated, ink)["correct"]


@pytest.mark.parametrize(
    ("expected", "written", "code"),
    [
        ("ب", "ع", "wrong-letter"),
        ("ت", "ث", "dots-extra"),
        ("ح", "خ", "dots-extra"),
        ("ش", "س", "dots-missing"),
        ("ة", "ه", "dots-missing"),
        ("ج", "خ", "dots-side"),
        ("يـ", "تـ", "dots-side"),
        ("ع", "عـ", "wrong-form"),
        ("ـجـ", "ج", "wrong-form"),
        ("أ", "ا", "wrong-letter"),
        ("٧", "٨", "wrong-letter"),
        ("١٢٠", "١٧٠", "spelling"),
        ("١٢٠", "١٢", "spelling"),
    ],
)
def test_names_the_fault(expected, written, code):
    correct, found = codes(expected, reference_strokes(written))
    assert (correct, found[0]) == (False, code)


def test_counts_the_dots_and_points_at_them():
    assert mashq.grade("ت", reference_ink("ث"))["issues"][0] == {
        "code": "dots-extra",
        "expected": 2,
        "written": 3,
        "side": "above",
        "strokes": [1, 2, 3],
        "mend": {"erase": [ANY], "add": []},
    }


@pytest.mark.parametrize("letter", "بتثجنفقي")
def test_a_bare_body_is_missing_its_dots(letter):
    assert codes(letter, reference_strokes(letter, "body")) == (False, ["dots-missing"])


def test_mirror_writing_is_named():
    flipped = [[[-x, y] for x, y in stroke] for stroke in reference_strokes("ح")]
    assert codes("ح", flipped) == (False, ["mirrored"])


def test_direction_and_order_are_advice_unless_the_teacher_counts_them():
    body, dot = reference_strokes("ب")
    assert codes("ب", [body[::-1], dot]) == (True, ["direction"])
    assert codes("ب", [dot, body]) == (True, ["order"])
    assert codes("ب", [body[::-1], dot], strokeOrder=True) == (False, ["direction"])


def test_a_dash_passes_for_two_dots_unless_the_teacher_wants_them_apart():
    body, [(right, y)], [(left, _)] = reference_strokes("ت")
    dash = [[(left + right) / 2 + offset, y] for offset in (16, 0, -16)]
    assert codes("ت", [body, dash]) == (True, [])
    assert codes("ت", [body, dash], dotShorthand=False) == (False, ["dots-missing"])


def test_small_circles_are_dots():
    body, *dots = reference_strokes("ث")
    assert codes("ث", [body, *(circle(*dot[0], 5) for dot in dots)]) == (True, [])


def test_hamza_on_alef_matters_only_in_spelling():
    assert codes("ا", reference_strokes("أ"))[0]
    engine = mashq.shared_engine()
    exercise = engine.call("parseExercise", {"items": "دار"})
    step = {"item": 0, "part": 1}
    outcome = engine.call("gradeStep", exercise, step, reference_ink("أ"))["outcome"]
    assert outcome == "wrong"


def test_the_board_tells_zero_from_five():
    assert (
        mashq.recognize({"strokes": [circle(200, 120, 5)], "board": BOARD}, "digits")["text"] == "٠"
    )
    assert (
        mashq.recognize({"strokes": [circle(200, 120, 30)], "board": BOARD}, "digits")["text"]
        == "٥"
    )
    assert mashq.recognize({"strokes": [[[3, 3]]]}, "digits")["text"] == "٠"


@pytest.mark.parametrize("y", [60, 150, 200])
@pytest.mark.parametrize("letter", "در")
def test_a_clear_letter_passes_wherever_it_is_on_the_board(letter, y):
    ink = {"strokes": moved(reference_strokes(letter), 150, y), "board": BOARD}
    assert mashq.grade(letter, ink)["correct"]


def test_a_number_is_read_from_the_left():
    verdict = mashq.grade("2057", reference_ink("٢٠٥٧"))
    assert (verdict["correct"], verdict["text"]) == (True, "٢٠٥٧")


def test_no_ink_is_empty_and_a_scribble_is_unreadable():
    assert codes("ب", []) == (False, ["empty"])
    assert codes("ب", [[[5, 5]]]) == (False, ["unreadable"])
    coil = [[i + 40 * math.cos(i / 4), 40 * math.sin(i / 4)] for i in range(150)]
    assert codes("ب", [coil]) == (False, ["unreadable"])
    assert codes("ب", SCRIBBLE["strokes"]) == (False, ["unreadable"])
    assert mashq.recognize({"strokes": [coil]})["text"] is None


def test_what_was_read_does_not_depend_on_what_was_expected():
    assert {mashq.grade(expected, reference_ink("ز"))["text"] for expected in "زذرب"} == {"ز"}


coordinates = st.floats(-1e9, 1e9)
inks = st.lists(st.lists(st.tuples(coordinates, coordinates), max_size=8), max_size=5)


@settings(derandomize=True, deadline=None, max_examples=200)
@given(
    inks,
    st.sampled_from(["ب", "ظ", "ـهـ", "لأ", "٠", "٣٠٠", "ا", "بُّ", "باب"]),
    st.sampled_from([{}, {"mode": "trace", "harakat": "graded"}]),
)
def test_any_ink_gets_a_whole_verdict(strokes, expected, rules):
    verdict = mashq.grade(expected, {"strokes": strokes, "board": BOARD}, rules=rules)
    assert 0 <= verdict["confidence"] <= 1
    assert 0 <= verdict["neatness"] <= 1 if verdict["correct"] else verdict["issues"]


@pytest.mark.parametrize("text", ["ب", "ع", "ـهـ", "٣", "١٢", "٢٠٥", "قمر", "دار", "باب"])
def test_with_nothing_asked_for_a_letter_a_number_and_a_word_are_each_read_as_such(text):
    assert mashq.recognize(reference_ink(text), "any")["text"] == text.strip("ـ")


def test_a_small_ring_in_the_air_is_a_zero_though_on_a_screen_it_is_a_five():
    ink = {"strokes": [circle(200, 120, 13)], "board": BOARD}
    assert mashq.grade("٠", {**ink, "input": "air"})["correct"]
    assert not mashq.grade("٠", ink)["correct"]


def test_another_programs_name_for_its_device_is_a_pointer():
    assert mashq.grade("ب", {**reference_ink("ب"), "input": "Pen"})["correct"]


@pytest.mark.parametrize(
    ("expected", "written", "mistake"),
    [("٤٧", "١٤٧", (0, None, "١")), ("١٤", "١٤٧", (2, None, "٧")), ("١٤٧", "١٧", (1, "٤", None))],
)
def test_a_digit_too_many_or_too_few_is_placed(expected, written, mistake):
    [issue] = mashq.grade(expected, reference_ink(written))["issues"]
    assert (issue["index"], issue["expected"], issue["written"]) == mistake


@pytest.mark.parametrize("text", ["ر", "ـر", "ـد", "سـ", "ـسـ"])
def test_a_straight_line_is_no_curved_letter(text):
    for across, down in [(10, 0), (10, -3), (10, -6), (10, -10), (6, -10), (3, -10)]:
        assert not mashq.grade(text, {"strokes": [[[across * 9, down * 9], [0, 0]]]})["correct"]
