"""A user's own model, as the first release wrote it: ten labels and no thresholds."""

from pathlib import Path

import pytest

import mashq
from tests.support.reference_ink import reference_ink, reference_strokes
from tests.support.verdicts import first_code

RELEASED_MODEL = Path(__file__).with_name("released-model")


@pytest.fixture(scope="module")
def engine():
    return mashq.Engine({"characters": RELEASED_MODEL})


@pytest.mark.parametrize("text", ["ا", "ب", "بـ", "ج", "س", "و", "٣", "٧"])
def test_it_reads_and_passes_what_it_knows(engine, text):
    verdict = engine.call("grade", text, None, reference_ink(text), None)
    assert (verdict["correct"], verdict["text"]) == (True, text.strip("ـ"))


def test_it_is_the_one_that_reads(engine):
    assert engine.call("recognize", reference_ink("ع"), "letters")["text"] != "ع"


def test_wrong_writing_fails_with_it(engine):
    headless = {"strokes": [reference_strokes("ج")[0][35:], *reference_strokes("ج", "dot")]}
    asked = [["ب", None, reference_ink("س"), None], ["ج", None, headless, None]]
    assert list(map(first_code, engine.call_each("grade", asked))) == [
        "wrong-letter",
        "part-missing",
    ]
