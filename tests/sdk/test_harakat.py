import pytest

import mashq
from mashq_converter.evaluation.writers import BOARD, careful_copy
from tests.support.verdicts import codes

GRADED = {"harakat": "graded"}


@pytest.mark.parametrize("text", ["بَ", "تُ", "يِ", "نْ", "دًّ", "قَلَمٌ"])
def test_by_default_the_harakat_that_are_shown_may_be_written_or_left_out(text, rng):
    for harakat in (True, False):
        assert mashq.grade(text, careful_copy(text, rng, harakat))["correct"]


def test_a_harakah_does_not_stand_in_for_a_missing_dot(rng):
    body, _, fatha = careful_copy("بَ", rng, harakat=True)["strokes"]
    assert codes(mashq.grade("بَ", {"strokes": [body, fatha]})) == ["dots-missing"]


@pytest.mark.parametrize(
    ("expected", "written", "issue"),
    [
        ("بَ", "ب", ("harakah-missing", 0, "fatha", None)),
        ("بَ", "بُ", ("harakah-wrong", 0, "fatha", "damma")),
        ("دَ", "دِ", ("harakah-wrong", 0, "fatha", "kasra")),
        ("سً", "سَ", ("harakah-wrong", 0, "fathatan", "fatha")),
        ("لَّ", "لَ", ("harakah-missing", 0, "shadda", None)),
        ("ر", "رُ", ("harakah-extra", 0, None, "damma")),
        ("جَمَل", "جَمُل", ("harakah-wrong", 1, "fatha", "damma")),
        ("حَمُل", "حُمَل", ("harakah-wrong", 0, "fatha", "damma")),
    ],
)
def test_when_graded_the_fault_is_named_and_placed(expected, written, issue, rng):
    first = mashq.grade(expected, careful_copy(written, rng, harakat=True), rules=GRADED)["issues"][
        0
    ]
    assert (first["code"], first["index"], first["expected"], first["written"]) == issue
    assert first["place"]


def test_by_default_another_harakah_is_not_called_dots(rng):
    assert codes(mashq.grade("بِ", careful_copy("بُ", rng, harakat=True))) == ["harakah-wrong"]
    for written in ("ذ", "ذَ"):
        assert codes(mashq.grade("دَ", careful_copy(written, rng, harakat=True))) == ["dots-extra"]


@pytest.mark.parametrize("text", ["كَـ", "ـكَـ", "كَيْفَ", "حَالُكَ"])
def test_the_cap_or_sign_of_a_kaf_is_not_taken_for_a_harakah_that_was_left_out(text, rng):
    assert [codes(mashq.grade(text, careful_copy(text, rng))) for _ in range(12)] == [[]] * 12


@pytest.mark.parametrize("text", ["أَ", "أُ", "لً", "طُ", "يِ", "جٍ", "إِ"])
def test_a_missing_harakah_is_drawn_on_the_board_and_passes_there(text, rng):
    ink = careful_copy(text[0], rng)
    [issue] = mashq.grade(text, ink, rules=GRADED)["issues"]
    assert all(0 < y < BOARD["height"] for stroke in issue["place"] for _, y in stroke)
    mended = {**ink, "strokes": ink["strokes"] + issue["place"]}
    assert mashq.grade(text, mended, rules=GRADED)["correct"]
