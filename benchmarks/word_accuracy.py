"""How well joined words are read and graded. `run("val")` gives the figures to choose by."""

import random
from collections.abc import Iterator
from functools import partial
from statistics import fmean
from typing import Any

import numpy as np

from benchmarks.altered_ink import Sample
from benchmarks.character_accuracy import first_code, grade, share
from benchmarks.figure import Figure
from benchmarks.timing import cpu_seconds_of
from mashq import shared_engine
from mashq.files import MODELS
from mashq_converter.datasets import load_set
from mashq_converter.tracing import trace
from tests.support.reference_ink import reference_ink
from tests.support.shared import SHARED, read_samples

LONGEST_WORD = 10
MISSPELLINGS = 3
PASSED_MISSPELLINGS = 0.05
# Each of the slower figures is taken on every so-manyth word.
SAMPLED = 4
TARGETS = {
    "words_finger": {"exact": "≥ 60", "accepted": "≥ 92", "misspelt": "≤ 2"},
    "words_online": {"accepted": "≥ 80"},
}


def run(split: str = "ink") -> Iterator[Figure]:
    size = sum(path.stat().st_size for path in (MODELS / "words").iterdir())
    yield Figure("word model", size / 1000, "kB", "≤ 700")
    for word in ("قلم", "المستشفيات"):
        yield Figure(f"grading a word of {len(word)} letters", _time(word), "ms of CPU", "≤ 30")
    for name in TARGETS if split == "ink" else ["words_online"]:
        samples = read_samples(f"data/{split}/{name}.jsonl.gz")
        yield from _ink_figures(name, [each for each in samples if _is_word(each["text"])])
    yield _scan_figure("test" if split == "ink" else split)


def misspelt(word: str, rng: random.Random) -> tuple[str, int]:
    """One letter replaced, half the time within its dot family where it has one; and its place."""
    core = shared_engine()
    glyphs = core.call("spell", word)
    while True:
        index = rng.randrange(len(glyphs))
        right = glyphs[index]["text"]
        family = [text for text in core.call("dotFamily", glyphs[index]) if text != right]
        wrong = rng.choice(family if family and rng.random() < 0.5 else core.call("LETTERS")[:28])
        letters = [wrong if at == index else each["text"] for at, each in enumerate(glyphs)]
        if wrong != right and len(core.call("spell", "".join(letters))) == len(glyphs):
            return "".join(letters), index


def _is_word(text: str) -> bool:
    return len(text) <= LONGEST_WORD and text != "لا"


def _ink_figures(name: str, samples: list[Sample]) -> Iterator[Figure]:
    targets = TARGETS[name]
    rng = random.Random(0)
    verdicts = grade(samples)
    exact = (verdict["text"] == verdict["expected"] for verdict in verdicts)
    yield share(f"{name} read exactly", exact, targets.get("exact", ""))

    wrong = [[misspelt(each["text"], rng) for _ in range(MISSPELLINGS)] for each in samples]
    words = [[each["text"], *dict(some)] for each, some in zip(samples, wrong, strict=True)]
    odds = [[each["odds"] for each in row] for row in _weigh(samples, words)]
    bar = np.quantile([each for row in odds for each in row[1:]], 1 - PASSED_MISSPELLINGS)
    accepted = (row[0] > bar for row in odds)
    yield share(f"{name} accepted, when 5% of misspellings are", accepted, targets["accepted"])

    codes = [first_code(verdict) for verdict in verdicts]
    yield share(f"{name} right, by default", (code == "" for code in codes))
    marked = (code == "spelling" for code in codes)
    yield share(f"{name} marked misspelt, by default", marked, targets.get("misspelt", ""))

    some = [(each, *tries[0]) for each, tries in zip(samples, wrong, strict=True)][::SAMPLED]
    verdicts = grade({**each, "text": text} for each, text, _ in some)
    yield share(f"{name} misspellings passed, by default", (each["correct"] for each in verdicts))
    pointed = (
        any(issue.get("index") == index for issue in verdict["issues"])
        for verdict, (_, _, index) in zip(verdicts, some, strict=True)
    )
    yield share(f"{name} misspellings pointed at, by default", pointed)


def _scan_figure(split: str) -> Figure:
    scans = load_set(SHARED / "data" / split / "ahawp_words.npz")
    words = sorted(set(scans.text.tolist()))
    inks = [{"strokes": [stroke.tolist() for stroke in trace(image)]} for image in scans.images]
    scores = [[each["score"] for each in row] for row in _weigh(inks, [words] * len(inks))]
    right = np.array(words)[np.argmax(scores, axis=1)] == scans.text
    return Figure(f"AHAWP {split}, among its 10 words", 100 * fmean(right), "%", "≥ 99.5")


def _weigh(inks: list[Sample], words: list[list[str]]) -> list[Any]:
    return shared_engine().call_each("weighWords", list(zip(inks, words, strict=True)))


def _time(word: str) -> float:
    grade_once = partial(grade, [{"text": word, **reference_ink(word)}])
    # The first round only warms up.
    cpu_seconds_of(grade_once, 30)
    return 1000 * cpu_seconds_of(grade_once, 30)
