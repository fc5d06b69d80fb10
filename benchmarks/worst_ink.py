"""What the costliest ink within the limits takes to grade, beside ordinary ink."""

from collections.abc import Iterator
from functools import partial

import numpy as np

import mashq
from benchmarks.figure import Figure
from benchmarks.timing import cpu_seconds_of
from benchmarks.verdicts import samples
from mashq_converter.evaluation.writers import BOARD, Ink, careful_copy
from mashq_converter.synthesis.strokes import Stroke, respace

POINTS = 20_000
RULES = {"mode": "trace", "harakat": "graded", "joins": "graded"}


def run() -> Iterator[Figure]:
    rng = np.random.default_rng(0)
    for kind, name, text in (
        ("letter", "letters_tablet", "شَّ"),
        ("word", "words_online", "المُسْتَشْفَيَات"),
    ):
        inks = samples("val", name)[::5]
        times = [_seconds(ink["text"], ink, None) for ink in inks + inks]
        usual = float(np.median(times[len(inks) :]))
        yield Figure(f"An ordinary {kind}", 1000 * usual, "ms of CPU")
        for shape, strokes in _costly(text, rng).items():
            ink = {"strokes": [stroke.round(1).tolist() for stroke in strokes], "board": BOARD}
            yield Figure(f"As a {kind}: {shape}", _seconds(text, ink, RULES) / usual, "times that")


def _seconds(text: str, ink: Ink, rules: dict[str, str] | None) -> float:
    return cpu_seconds_of(partial(mashq.grade, text, ink, rules=rules), 5)


def _costly(text: str, rng: np.random.Generator) -> dict[str, list[Stroke]]:
    def zigzag(turns: int) -> Stroke:
        return np.column_stack([np.linspace(600, 0, turns), np.arange(turns) % 2 * 100.0])

    def dense(strokes: list[Stroke]) -> list[Stroke]:
        length = sum(np.hypot(*np.diff(stroke, axis=0).T).sum() for stroke in strokes)
        return [respace(stroke, length / (POINTS - 2 * len(strokes) - 2)) for stroke in strokes]

    copy = [np.array(each)[:, :2] for each in careful_copy(text, rng, harakat=True)["strokes"]]
    ticks = list(rng.random((199, 1, 2)) * (600, 300) + rng.normal(0, 12, (199, 4, 2)))
    return {
        "the densest zigzag": [zigzag(POINTS)],
        "a zigzag that is still read": dense([zigzag(120)]),
        "a zigzag of teeth": dense([zigzag(40) * (1, 0.4)]),
        "a right copy in 20,000 points": dense(copy),
        "a line with 199 ticks": dense([zigzag(3), *ticks]),
        "a line with 45 ticks": dense([zigzag(3), *ticks[:45]]),
        "a line with 12 ticks": dense([zigzag(3), *ticks[:12]]),
    }
