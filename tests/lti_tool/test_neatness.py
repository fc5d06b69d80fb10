"""The server measures neatness and tracing for itself, from simulated ink."""

import numpy as np
import pytest

from mashq import shared_engine
from mashq_converter.evaluation.writers import careful_copy
from mashq_lti.storage.tables import Attempt, Ink
from tests.support.reference_ink import moved
from tests.support.untidy import untidy_copy


def shaky(text):
    return untidy_copy(text, "shaky", np.random.default_rng(1))


def test_neatness_counts_for_its_share_and_a_further_try_only_raises_it(school):
    pupil = school.launch(custom={"items": "ب", "attempts": "1", "neatness": "0.3"})
    first = pupil.write(0, "ب", ink=shaky("ب"), neatness=1).json["grade"]["score"]
    assert pupil.write(0, "س", "wrong").json["grade"]["score"] == first
    pupil.write(0, "ب", ink=careful_copy("ب", np.random.default_rng(1)))
    school.deliver()
    untidy, missed, neater = school.rows(Attempt)
    assert first == pytest.approx(0.7 + 0.3 * untidy.neatness)
    assert first < school.lms.grade() == pytest.approx(0.7 + 0.3 * neater.neatness, abs=1e-5)
    assert (untidy.advice, missed.neater, missed.confused) == ("shaky", True, None)


def test_an_exercise_that_does_not_say_ignores_neatness(school):
    assert school.launch(custom={"items": "ب"}).finish("ب", ink=shaky("ب"))["score"] == 1


def test_the_place_of_a_tip_is_kept_only_with_the_ink(school):
    school.launch().write(0, "ب", ink=shaky("ب"))
    [attempt], [ink] = school.rows(Attempt), school.rows(Ink)
    assert ("place" in ink.issues[0], "place" in attempt.verdict["issues"][0]) == (True, False)


def test_tracing_must_follow_the_track_whatever_the_browser_says(school):
    core = shared_engine()
    board = core.call("boardOfSize", 900, 440)
    track = [each["points"] for each in core.call("trackOn", core.call("parseItem", "ب"), board)]
    pupil = school.launch(custom={"items": "ب", "mode": "trace"})
    pupil.write(0, "ب", ink={"strokes": moved(track, x=250, y=-90), "board": board})
    pupil.write(0, "ب", ink={"strokes": track, "board": board})
    off, on = school.rows(Attempt)
    assert (off.verdict["issues"][0]["code"], off.outcome, on.outcome) == (
        "off-track",
        "wrong",
        "right",
    )
