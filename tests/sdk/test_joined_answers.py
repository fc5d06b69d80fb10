"""A word that is asked for letter by letter may be written joined."""

import random

import numpy as np
import pytest

from mashq import InputError, grade, shared_engine
from mashq_converter.evaluation.writers import careful_copy
from tests.support.reference_ink import moved, reference_ink
from tests.support.shared import needs_shared, read_samples

# Short words are the hard ones: either may pass for the other.
WORDS = ["با", "بو", "بي", "سو", "ما", "مو", "صا", "ها", "يد", "دب", "قلم"]


def judged(word, ink, part=0):
    core = shared_engine()
    exercise = core.call("parseExercise", {"items": word})
    return core.call("gradeStep", exercise, {"item": 0, "part": part}, ink)


@pytest.mark.parametrize("word", [*WORDS, "١٢"])
def test_the_joined_word_is_taken_whole_and_its_first_letter_is_not(word):
    rng = np.random.default_rng(1)
    core = shared_engine()
    first = core.call("lettersOf", core.call("parseItem", word))[0]["display"]
    for text, part in [(word, None), (first, 0)]:
        answer = judged(word, careful_copy(text, rng))
        assert (answer["step"]["part"], answer["outcome"]) == (part, "right")


@pytest.mark.parametrize(("written", "outcome"), [("كتاب", "right"), ("كناب", "wrong")])
def test_the_whole_word_may_be_written_for_its_missing_letter(written, outcome):
    answer = judged("ك[ت]اب", reference_ink(written), part=None)
    assert (answer["item"]["text"], answer["outcome"]) == ("كتاب", outcome)


@pytest.mark.parametrize("letter", ["ب", "ج", "ش", "ك"])
def test_several_copies_at_once_cost_a_row_no_try_and_another_letter_does(letter):
    strokes = reference_ink(letter)["strokes"]
    twice = {"strokes": moved(strokes, x=220) + strokes}
    assert judged(f"{letter}×3", twice)["outcome"] == "unreadable"
    assert judged(f"{letter}×3", reference_ink("ت"))["outcome"] == "wrong"


@needs_shared
def test_a_real_letter_is_hardly_ever_taken_for_a_word():
    letters = random.Random(1).sample(read_samples("data/val/forms_pen.jsonl.gz"), 20)
    steps = [judged(word, ink)["step"] for word in WORDS for ink in letters]
    assert sum(step["part"] is None for step in steps) <= len(steps) * 0.01


@pytest.mark.parametrize("text", ["عبد الرحمن", "نعم، شكرا", "ذهب\u00a0الولد."])
def test_a_phrase_is_not_graded_as_one_word(text):
    with pytest.raises(InputError, match="one letter or word at a time"):
        grade(text, reference_ink("باب"))
