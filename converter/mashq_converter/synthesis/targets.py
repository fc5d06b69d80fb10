"""The character model's outputs, and which of them a sample may be."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from mashq import shared_engine


class Target(NamedTuple):
    """Any of these characters in any of these forms. Most sets say less than the model tells."""

    texts: tuple[str, ...]
    forms: tuple[str, ...]


ANY_FORM = ("isolated", "initial", "medial", "final")
NOT_WRITING = Target(("",), ("isolated",))
_FOLDED = {"ا": tuple("اأإآ"), "ء": tuple("ءؤئ")}
# Asked for the letter alone, people often write هـ and كـ.
_OFTEN_INITIAL = "هك"
# Some labels are wrong, mostly in their form. Partial credit keeps those from being memorised.
_WRONG_FORM_CREDIT = 0.02
_WRONG_LETTER_CREDIT = 0.0005


def exactly(text: str, form: str) -> Target:
    return Target((text,), (form,))


def target_of(char: str, glyph: str, form: str) -> Target:
    """What a data set's labels say. `glyph` and `form` are empty where it has none."""
    if glyph and form:
        return exactly(glyph, form)
    texts = (glyph,) if glyph else _FOLDED.get(char, (char,))
    if form == "isolated" and char in _OFTEN_INITIAL:
        return Target(texts, ("isolated", "initial"))
    return Target(texts, (form,) if form else ANY_FORM)


@cache
def glyphs() -> list[dict[str, str]]:
    """One for each output; the last, with no text, is "not writing"."""
    return [*shared_engine().call("allGlyphs"), {"text": "", "form": "isolated"}]


def label_names() -> list[str]:
    return shared_engine().call_each("notation", [[glyph] for glyph in glyphs()])


@cache
def credit(target: Target) -> NDArray[np.float32]:
    """How right each output is for this target."""
    right_letter = np.array([glyph["text"] in target.texts for glyph in glyphs()])
    right_form = np.array([glyph["form"] in target.forms for glyph in glyphs()])
    by_form = np.where(right_form, 1, _WRONG_FORM_CREDIT)
    return np.where(right_letter, by_form, _WRONG_LETTER_CREDIT).astype(np.float32)
