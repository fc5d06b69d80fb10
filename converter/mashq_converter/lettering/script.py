"""What the synthesiser knows of the script. Joining and dots are the SDK's rules."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from mashq import shared_engine

_BODIES = {
    "alef": "اأإآ",
    "beh": "بتث",
    "hah": "جحخ",
    "dal": "دذ",
    "reh": "رز",
    "seen": "سش",
    "sad": "صض",
    "tah": "طظ",
    "ain": "عغ",
    "feh": "ف",
    "qaf": "ق",
    "kaf": "ك",
    "lam": "ل",
    "meem": "م",
    "noon": "ن",
    "heh": "هة",
    "waw": "وؤ",
    "yeh": "يىئ",
    "hamza": "ء",
}
_BODY_OF = {letter: body for body, letters in _BODIES.items() for letter in letters}
_BODY_WHEN_JOINING = {"noon": "beh", "yeh": "beh", "qaf": "feh"}
LETTERS = "".join(_BODY_OF)
# These end a word or stand in for another letter, so that random words should have few of them.
_RARE = "أإآؤئءةى"


class Glyph(NamedTuple):
    text: str
    form: str

    @property
    def joins_next(self) -> bool:
        return self.form in ("initial", "medial")

    @property
    def joins_previous(self) -> bool:
        return self.form in ("medial", "final")

    @property
    def body(self) -> str:
        """The name of what is left without dots and hamza."""
        body = _BODY_OF.get(self.text, "lamalef")
        return _BODY_WHEN_JOINING.get(body, body) if self.joins_next else body

    @property
    def shape(self) -> str:
        return f"{self.body}.{self.form}"


@cache
def glyphs() -> list[Glyph]:
    every = (Glyph(**glyph) for glyph in shared_engine().call("allGlyphs"))
    return [glyph for glyph in every if glyph.text[0] in LETTERS]


def labels() -> list[str]:
    """The network's outputs: one for each of `glyphs()`, then "not writing", then the CTC blank."""
    notations = shared_engine().call_each("notation", [[glyph._asdict()] for glyph in glyphs()])
    return [*notations, "", ""]


@cache
def dots_of(letter: str) -> tuple[int, str]:
    dots = shared_engine().call("dotsOf", letter)
    return (dots["count"], dots["side"]) if dots else (0, "above")


def spell(words: Sequence[str]) -> list[list[Glyph]]:
    spelt = shared_engine().call_each("spell", [[word] for word in words])
    return [[Glyph(**glyph) for glyph in word] for word in spelt]


def is_writable(word: str) -> bool:
    return bool(word) and set(word) <= set(LETTERS)


def invent_words(known: Iterable[str], count: int, rng: np.random.Generator) -> list[str]:
    """Misspelt and random words, so that the network learns to read ink and not to guess words."""
    vocabulary = sorted({word for word in known if is_writable(word) and len(word) <= 10})
    weights = np.array([0.3 if letter in _RARE else 1 for letter in LETTERS])
    weights[[LETTERS.index(letter) for letter in "اردنيتبهمو"]] = 2.5
    spare = iter(rng.choice(list(LETTERS), 10 * count, p=weights / weights.sum()).tolist())
    words = []
    for length in rng.choice([2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 6, 7], count):
        if vocabulary and rng.random() < 0.45:
            word = vocabulary[rng.integers(len(vocabulary))]
            word = word.removeprefix("ال") or word if rng.random() < 0.5 else word
            words.append("".join(next(spare) if rng.random() < 0.25 else each for each in word))
        else:
            ending = "ةةى"[rng.integers(3)] if rng.random() < 0.15 else next(spare)
            words.append("".join(next(spare) for _ in range(length - 1)) + ending)
    return words
