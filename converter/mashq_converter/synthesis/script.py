"""What the synthesiser knows of the script. All of it is the SDK's data."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from mashq import shared_engine

# These end a word or stand in for another letter, so that random words should have few of them.
_RARE = "أإآؤئءةى"
_ADDED = {"dots", "sign"}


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
        return _body_of(self)

    @property
    def shape(self) -> str:
        return f"{self.body}.{self.form}"


@cache
def _body_of(glyph: Glyph) -> str:
    return str(shared_engine().call("bodyOf", glyph._asdict()))


@cache
def all_glyphs() -> list[Glyph]:
    return [Glyph(**glyph) for glyph in shared_engine().call("allGlyphs")]


@cache
def glyphs() -> list[Glyph]:
    """Those that words are made of: all but the digits."""
    digits = shared_engine().call("DIGITS")
    return [glyph for glyph in all_glyphs() if glyph.text not in digits]


@cache
def letters() -> list[str]:
    return list(dict.fromkeys(glyph.text for glyph in glyphs() if len(glyph.text) == 1))


@cache
def shapes() -> dict[str, list[Glyph]]:
    """The glyphs that share each shape, those with no dots or sign first."""
    sharing: dict[str, list[Glyph]] = {}
    for glyph in sorted(all_glyphs(), key=lambda glyph: len(character(glyph.text).keys() & _ADDED)):
        sharing.setdefault(glyph.shape, []).append(glyph)
    return sharing


@cache
def character(text: str) -> dict[str, Any]:
    """Its `body`, and its `dots` or `sign` if it has any."""
    return dict(shared_engine().call("characterOf", text))


@cache
def notation(glyph: Glyph) -> str:
    return str(shared_engine().call("notation", glyph._asdict()))


@cache
def item_of(glyph: Glyph) -> dict[str, str]:
    return dict(shared_engine().call("parseItem", glyph.text, glyph.form))


@cache
def flaws_of(glyph: Glyph) -> list[str]:
    """The ways in which its body can be spoilt, such as `-head`, `+tooth` and `mirrored`."""
    return list(shared_engine().call("flawsOf", glyph._asdict()))


def dots_of(letter: str) -> tuple[int, str]:
    dots = character(letter).get("dots")
    return (dots["count"], dots["side"]) if dots else (0, "above")


def spell(words: Sequence[str]) -> list[list[Glyph]]:
    spelt = shared_engine().call_each("spell", [[word] for word in words])
    return [[Glyph(**glyph) for glyph in word] for word in spelt]


def is_writable(word: str) -> bool:
    return bool(word) and set(word) <= set(letters())


def invent_words(known: Iterable[str], count: int, rng: np.random.Generator) -> list[str]:
    """Misspelt and random words, so that the network learns to read ink and not to guess words."""
    vocabulary = sorted({word for word in known if is_writable(word) and len(word) <= 10})
    weights = np.array([0.3 if letter in _RARE else 1 for letter in letters()])
    weights[[letters().index(letter) for letter in "اردنيتبهموسش"]] = 2.5
    spare = iter(rng.choice(letters(), 10 * count, p=weights / weights.sum()).tolist())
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
