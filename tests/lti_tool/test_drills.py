"""The server judges each kind of item by that item's own rules."""

import pytest

from mashq_lti.storage.tables import Attempt, Run
from tests.support.reference_ink import moved, reference_strokes


def stored(school):
    return [(each.part, each.expected, each.outcome) for each in school.rows(Attempt)]


def test_a_lesson_of_drills_is_judged_step_by_step(school):
    pupil = school.launch(custom={"items": "ك+ت+ب ك[ت]اب ب×2 «ذهب الولد.»"})
    pupil.write(0, "كتب")
    pupil.write(1, "ت", "wrong")
    pupil.write(1, "ـتـ")
    pupil.write(2, "ب", part=0)
    pupil.write(2, "ب", part=1)
    pupil.write(3, None, part=0)
    assert pupil.write(3, "الولد", part=1).json["grade"]["score"] == 3.5 / 4
    assert stored(school) == [
        (None, "كتب", "right"),
        (None, "ـتـ", "wrong"),
        (None, "ـتـ", "right"),
        (0, "ب", "right"),
        (1, "ب", "right"),
        (0, "ذهب", "skipped"),
        (1, "الولد", "right"),
    ]


def test_a_gap_fails_only_the_join_drill(school):
    pupil = school.launch(custom={"items": "س+م سم", "words": "joined", "strictness": "lenient"})
    apart = {"strokes": moved(reference_strokes("سـ"), x=125) + reference_strokes("ـم")}
    for item in (0, 1):
        pupil.write(item, "سم", ink=apart)
    assert [outcome for *_, outcome in stored(school)] == ["wrong", "right"]


@pytest.mark.parametrize("part", [0, None])
@pytest.mark.parametrize("mode", ["copy", "trace"])
def test_a_word_asked_for_letter_by_letter_passes_joined(school, part, mode):
    pupil = school.launch(custom={"items": "با", "mode": mode})
    ink = {
        "strokes": reference_strokes("با"),
        "board": {"width": 900, "height": 400, "baseline": 0},
    }
    assert pupil.write(0, "با", part=part, ink=ink).json["grade"]["score"] == 1
    assert stored(school) == [(None, "با", "right")]


@pytest.mark.parametrize(("written", "expected"), [("تـ", "بـ"), ("تا", "با")])
def test_a_wrong_first_letter_costs_one_try_joined_or_not(school, written, expected):
    pupil = school.launch(custom={"items": "با", "attempts": "2"})
    pupil.write(0, written, "wrong", part=0)
    assert stored(school) == [(0, expected, "wrong")]
    pupil.write(0, "بـ", part=0)
    pupil.write(0, "ـا", part=1)
    assert school.rows(Run)[0].score == 1
