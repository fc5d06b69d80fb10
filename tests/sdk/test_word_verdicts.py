"""Joined words, judged by the shipped model."""

import numpy as np
import pytest

import mashq
from mashq_converter.evaluation import mistakes
from mashq_converter.evaluation.writers import copied, on_board, taught
from tests.support.reference_ink import moved, reference_ink, reference_strokes
from tests.support.verdicts import codes

STRICT = {"strictness": "strict"}
LENIENT = {"strictness": "lenient"}


@pytest.mark.parametrize(
    "word", ["أب", "قلم", "مدرسة", "ضفدع", "سلام", "مسؤول", "سماء", "غزال", "المستشفيات"]
)
def test_the_demonstration_passes_at_its_strictest(word):
    verdict = mashq.grade(word, reference_ink(word), rules=STRICT)
    assert (verdict["correct"], verdict["text"], verdict["issues"]) == (True, word, [])


def test_a_word_is_read_with_no_help():
    reading = mashq.recognize(reference_ink("طبخشن"), "words")
    assert reading["text"] == "طبخشن"
    assert 0.25 < reading["confidence"] <= 1


@pytest.mark.parametrize(
    ("expected", "written", "mistake"),
    [
        ("بيت", "بيث", (2, "ت", "ث")),
        ("فيل", "فنل", (1, "ي", "ن")),
        ("قلم", "فلم", (0, "ق", "ف")),
        ("شجرة", "شجره", (3, "ة", "ه")),
        ("صقر", "سقر", (0, "ص", "س")),
        ("كتاب", "كتب", (2, "ا", None)),
        ("جمل", "جمال", (2, None, "ا")),
        ("مدرسة", "مدر", (3, "س", None)),
    ],
)
def test_a_misspelling_points_at_the_letter(expected, written, mistake):
    verdict = mashq.grade(expected, reference_ink(written))
    issue = verdict["issues"][0]
    assert (verdict["correct"], verdict["text"], issue["code"]) == (False, written, "spelling")
    assert (issue["index"], issue["expected"], issue["written"]) == mistake


def test_the_span_of_a_mistake_lies_over_the_wrong_letter():
    last_letter = [x for x, *_ in reference_strokes("طاز", "body")[-1]]
    left, right = mashq.grade("طار", reference_ink("طاز"))["issues"][0]["span"]
    assert min(last_letter) <= left < right < max(last_letter) + 24
    assert right - left > np.ptp(last_letter) / 2


def test_letters_left_apart_are_shown_their_joining_form():
    strokes = moved(reference_strokes("ج"), x=190) + reference_strokes("مل")
    issue = mashq.grade("جمل", {"strokes": strokes})["issues"][0]
    assert (issue["index"], issue["expected"], issue["written"]) == (0, "جـ", "ج")


def test_only_lenient_forgives_a_missing_hamza():
    ink = reference_ink("اسد")
    assert mashq.grade("أسد", ink, rules=LENIENT)["correct"]
    assert not mashq.grade("أسد", ink)["correct"]
    assert not mashq.grade("أسر", ink, rules=LENIENT)["correct"]


def test_a_dash_passes_for_two_dots_unless_the_rules_say_otherwise():
    dash = [dot[0] for dot in reference_strokes("قلم", "dot")]
    ink = {"strokes": [*reference_strokes("قلم", "body"), dash]}
    assert mashq.grade("قلم", ink)["correct"]
    verdict = mashq.grade("قلم", ink, rules={"dotShorthand": False})
    issue = verdict["issues"][0]
    assert (verdict["correct"], issue["code"], issue["joined"]) == (False, "dots-missing", True)
    assert issue["strokes"] == [len(ink["strokes"]) - 1]


def test_writing_from_the_left_is_advice_unless_strict():
    ink = {"strokes": [stroke[::-1] for stroke in reference_strokes("جمل")]}
    verdict = mashq.grade("جمل", ink)
    assert (verdict["correct"], codes(verdict)) == (True, ["direction"])
    assert not mashq.grade("جمل", ink, rules=STRICT)["correct"]


def test_beginning_with_the_last_letter_is_advice():
    verdict = mashq.grade("ورد", {"strokes": reference_strokes("ورد")[::-1]})
    assert (verdict["correct"], codes(verdict)) == (True, ["order"])


@pytest.mark.parametrize(
    "strokes",
    [[[[5, 5]]], [[[0, 0], [300, 0]]], [[[x * 9, x % 2 * 100] for x in range(40)]]],
    ids=["dot", "line", "zigzag"],
)
def test_what_is_not_writing_costs_no_try(strokes):
    verdict = mashq.grade("سمك", {"strokes": strokes}, rules=LENIENT)
    assert (verdict["correct"], verdict["text"], codes(verdict)) == (False, None, ["unreadable"])


def test_scribbles_never_pass():
    rng = np.random.default_rng(0)
    for word in ["سر", "لعب", "حمل", "دم"] * 8:
        walk = np.cumsum(rng.normal((-1, 0), 4, (60, 2)), axis=0)
        assert not mashq.grade(word, {"strokes": [walk.tolist()]}, rules=LENIENT)["correct"]


def test_letters_all_left_apart_are_each_pointed_at():
    strokes = [
        stroke
        for at, text in enumerate("لمج")
        for stroke in moved(reference_strokes(text), x=110 * at)
    ]
    issues = mashq.grade("جمل", {"strokes": strokes})["issues"]
    assert [(issue["index"], issue["unjoined"]) for issue in issues] == [(0, True), (1, True)]


@pytest.mark.parametrize(("word", "places"), [("باب", [0, 2]), ("كلب", [2])])
def test_forgotten_dots_are_missing_from_their_own_letters(word, places):
    issues = mashq.grade(word, {"strokes": reference_strokes(word, "body", "mark")})["issues"]
    assert [(issue["code"], issue["index"]) for issue in issues] == [
        ("dots-missing", at) for at in places
    ]


@pytest.mark.parametrize(
    ("word", "place", "part"), [("ولد", 0, "loop"), ("قمر", 0, "loop"), ("شمس", 2, "bowl")]
)
def test_a_part_left_out_of_a_copied_word_is_named_at_its_letter(word, place, part, rng):
    ink = on_board(word, copied(mistakes.without_part(taught(word), part, place), rng), rng)
    issue = mashq.grade(word, ink)["issues"][0]
    assert (issue["code"], issue["index"], issue["part"]) == ("part-missing", place, part)


@pytest.mark.parametrize("word", ["حصان", "طائر", "ورد", "بطة", "كتاب"])
def test_a_stroke_written_backwards_or_out_of_turn_is_not_a_missing_part(word):
    strokes = reference_strokes(word)
    for at in range(len(reference_strokes(word, "body"))):
        others = strokes[:at] + strokes[at + 1 :]
        backwards = [*strokes[:at], strokes[at][::-1], *strokes[at + 1 :]]
        for written in (backwards, [strokes[at], *others], [*others, strokes[at]]):
            assert mashq.grade(word, {"strokes": written})["correct"]


def test_a_gap_is_wrong_only_where_joins_are_graded_and_is_shown_at_its_place(rng):
    ink = on_board("كتاب", copied(mistakes.with_gap(taught("كتاب"), 1, 16), rng), rng)
    assert mashq.grade("كتاب", ink)["correct"]
    [issue] = mashq.grade("كتاب", ink, rules={"joins": "graded"})["issues"]
    assert (issue["code"], issue["index"]) == ("join-missing", 1)
    ends = [ink["strokes"][0][-1][:2], ink["strokes"][1][0][:2]]
    assert np.allclose(issue["place"][0], ends, atol=4)


def test_a_letter_left_out_is_no_spare_join():
    verdict = mashq.grade("كتاب", reference_ink("كتب"), rules={"joins": "graded"})
    assert codes(verdict) == ["spelling"]
