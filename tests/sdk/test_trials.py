"""Right writing passes and wrong writing fails, by writers that the models never saw."""

import numpy as np
import pytest

from mashq_converter.evaluation import trials
from tests.support.shared import needs_shared, read_samples
from tests.support.verdicts import first_code, grade

# These samples are small, so they get more room than calibration gives.
ROOM = 2


def assert_within_tolerance(tried):
    misjudged = {}
    for trial in tried:
        found = [first_code(verdict) for verdict in grade(trial.inks, trial.rules)]
        errors = sum(bool(code) == trial.is_right for code in found)
        if errors > ROOM * trial.tolerance * len(found) + 1:
            misjudged[trial.name] = f"{errors} of {len(found)} misjudged"
        elif trial.issue and np.mean([code.startswith(trial.issue) for code in found]) < 0.7:
            misjudged[trial.name] = f"not named {trial.issue}"
    assert misjudged == {}


@pytest.mark.parametrize(
    "simulate",
    [trials.simulated_characters, trials.simulated_words, trials.vowelled, trials.joining],
)
def test_simulated_writers(simulate, rng):
    assert_within_tolerance(simulate(rng, 1))


@needs_shared
def test_real_letters(rng):
    every = {"letters_tablet": 1, "letters_mouse": 1, "letters_air": 6, "forms_pen": 6}
    sets = {name: read_samples(f"data/val/{name}.jsonl.gz")[::step] for name, step in every.items()}
    cut = trials.cut_short(sets["letters_tablet"][::2])
    vowelled = trials.real_vowelled(sets["letters_tablet"][::2], rng)
    assert_within_tolerance([*trials.real_characters(sets, rng), cut, *vowelled])


@needs_shared
def test_real_words(rng):
    words = [
        ink for ink in read_samples("data/val/words_online.jsonl.gz") if 2 < len(ink["text"]) < 9
    ]
    assert_within_tolerance(trials.real_words({"words_online": words[::8]}, rng))
