"""How much right and wrong writing passes. `run("val")` gives the figures to choose by."""

from collections.abc import Iterable, Iterator

import numpy as np

from benchmarks.figure import Figure
from benchmarks.verdicts import samples, share
from mashq import shared_engine
from mashq_converter.evaluation import mistakes, trials
from mashq_converter.evaluation.trials import Trial
from mashq_converter.evaluation.writers import Ink
from tests.support.verdicts import first_code, grade

READ_AS = {
    "letters_pen": "letters",
    "letters_air": "letters",
    "forms_pen": "forms",
    "digits_pen": "digits",
    "digits_air": "digits",
    "words_finger": "words",
    "words_online": "words",
}
LATIN = "ABFHKMNRTX"
#: The other digits of that set have Persian shapes.
ARABIC_SHAPED = "١٣٧٨٩"
COPIES = 6


def run(split: str = "ink") -> Iterator[Figure]:
    # Calibration draws its simulated writers from seed 0.
    rng = np.random.default_rng(1)
    sets = {
        name: samples(split, name) for name in READ_AS if (split, name) != ("val", "words_finger")
    }
    screens = {name: samples("val", name) for name in ("letters_tablet", "letters_mouse")}
    digits = [ink for ink in samples("val", "digits_touch") if ink["text"] in ARABIC_SHAPED]
    alphabet = shared_engine().call("LETTERS")
    capitals = [
        {**ink, "text": text}
        for ink in samples("val", "air_latin")
        if ink["text"] in LATIN
        for text in rng.choice(alphabet, 3).tolist()
    ]
    words = {name: inks for name, inks in sets.items() if READ_AS[name] == "words"}
    characters = {name: inks for name, inks in sets.items() if name not in words}
    yield from _passed(
        [
            *trials.simulated_characters(rng, COPIES),
            trials.cut_short(screens["letters_tablet"]),
            trials.cut_short(screens["letters_tablet"], but_for=""),
            *trials.real_characters({**characters, **screens, "digits_touch": digits}, rng),
            Trial("Latin capitals written in the air", False, 0, capitals),
            *trials.simulated_words(rng, COPIES),
            *trials.real_words(words, rng),
            *trials.vowelled(rng, COPIES),
            *trials.real_vowelled([ink for inks in screens.values() for ink in inks], rng),
            *trials.joining(rng, COPIES),
        ]
    )
    for name, inks in sets.items():
        readings = shared_engine().call_each("recognize", [[ink, READ_AS[name]] for ink in inks])
        yield share(
            f"Read right: `{name}`",
            (read["text"] == ink["text"] for read, ink in zip(readings, inks, strict=True)),
        )
    yield from _named(sets["letters_pen"])


def _passed(tried: Iterable[Trial]) -> Iterator[Figure]:
    for trial in tried:
        codes = [first_code(verdict) for verdict in grade(trial.inks, trial.rules)]
        yield share(
            f"{'Right' if trial.is_right else 'Wrong'}, passes: {trial.name}",
            (not code for code in codes),
        )
        if trial.is_right and any(codes):
            yield share("… and costs a try", (code not in ("", "unreadable") for code in codes))
        elif trial.issue:
            yield share(
                f"… and is named `{trial.issue}`", (code.startswith(trial.issue) for code in codes)
            )


def _named(pen: list[Ink]) -> Iterator[Figure]:
    one_way = [ink for ink in pen if ink["text"] in "جحخدذرزسشصضطظعغفقكلمويء"]
    for name, inks, code in (
        ("All dots missing", mistakes.without_dots(pen), "dots-missing"),
        ("One dot missing", mistakes.one_dot_fewer(pen), "dots-missing"),
        ("An extra dot", mistakes.one_dot_more(pen), "dots-extra"),
        ("Dots on the wrong side", mistakes.dots_on_other_side(pen), "dots-side"),
        ("Mirrored", map(mistakes.flipped, one_way), "mirrored"),
    ):
        yield share(f"Named: {name}", (first_code(verdict) == code for verdict in grade(inks)))
