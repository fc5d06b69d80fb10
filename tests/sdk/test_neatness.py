"""Neatness, advice and tracing, on simulated writers."""

import numpy as np
import pytest

import mashq
from mashq_converter.evaluation.writers import careful_copy, copied, on_board, taught, unruled
from tests.support import untidy
from tests.support.verdicts import codes, grade

ITEMS = [*"ابتجدرسصطعفقكلمنهوي٢٤٧٩", "بـ", "ـحـ", "ـسـ", "ضـ", "ـق", "لا", "قلم", "فيل", "وجه"]
TRACE = {"mode": "trace"}


def stars(verdict):
    return mashq.shared_engine().call("starsFor", verdict["neatness"])


@pytest.mark.parametrize("device", [dict, untidy.by_coarse_mouse, untidy.on_slow_device])
def test_a_careful_copy_earns_three_stars_on_any_device(device, rng):
    verdicts = grade(device(careful_copy(text, rng)) for text in ITEMS)
    assert np.mean([not each["issues"] and stars(each) == 3 for each in verdicts]) >= 0.93


@pytest.mark.parametrize("fault", untidy.FAULTS)
def test_a_plain_fault_costs_a_star_and_is_named_with_its_place(fault, rng):
    inks = [ink for text in ITEMS if (ink := untidy.untidy_copy(text, fault, rng))]
    named = [each for each in grade(inks) if each["correct"] and fault in codes(each)]
    assert len(named) >= 0.8 * len(inks)
    assert all(stars(each) < 3 for each in named)
    assert all(
        issue["place"] for each in named for issue in each["issues"] if issue["code"] == fault
    )


def test_the_gravest_fault_comes_first(rng):
    lines = untidy.dots_far(copied(taught("ب"), rng), rng)
    high = [line.moved(line.points - np.array([0, 95])) for line in lines]
    verdict = mashq.grade("ب", on_board("ب", high, rng))
    assert (codes(verdict), verdict["issues"][0]["too"]) == (["off-line", "dots-far"], "high")


@pytest.mark.parametrize("fault", ["off-line", "size"])
def test_the_line_and_the_size_count_only_on_a_board_and_not_in_the_air(fault, rng):
    ink = untidy.untidy_copy("ع", fault, rng)
    assert [codes(each) for each in grade([ink, unruled(ink), {**ink, "input": "air"}])] == [
        [fault],
        [],
        [],
    ]


def test_only_a_correct_verdict_has_a_neatness(rng):
    right, number, wrong = grade(
        [careful_copy("ب", rng), careful_copy("٢٠٥", rng), {**careful_copy("ب", rng), "text": "ع"}]
    )
    assert 0.8 < right["neatness"] <= 1
    assert 0.8 < number["neatness"] <= 1
    assert wrong["neatness"] is None


@pytest.mark.parametrize("text", ["ب", "ـحـ", "٣", "٢٠٥", "قلم", "بَ"])
def test_tracing_means_following_the_track(text, rng):
    on_track = on_board(text, copied(taught(text, True), rng, 0.5), rng, spread=0)
    beside = {
        **on_track,
        "strokes": [[[x + 20, y - 75, t] for x, y, t in stroke] for stroke in on_track["strokes"]],
    }
    followed, strayed, no_board = grade([on_track, beside, unruled(beside)], TRACE)
    assert (followed["correct"], no_board["correct"]) == (True, True)
    assert (strayed["correct"], codes(strayed)) == (False, ["off-track"])
    assert mashq.grade(text, beside, rules={"mode": "copy"})["correct"]
