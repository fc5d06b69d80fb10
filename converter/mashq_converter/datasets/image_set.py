from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from mashq_converter.datasets.framing import Images

Texts = NDArray[np.str_]

_CARRIERS = {"أ": "ا", "إ": "ا", "آ": "ا", "ؤ": "ء", "ئ": "ء"}


def letter_of(glyph: str) -> str:
    """The letter that the published sets count a glyph as: أ is an alef, and ؤ a hamza."""
    return _CARRIERS.get(glyph, glyph)


@dataclass(frozen=True)
class ImageSet:
    """Labelled images, upright and bright on black. Every array has a row for each image."""

    name: str
    images: Images
    #: A letter (see `letter_of`), a digit or a word.
    text: Texts
    #: The character as written, such as أ. Empty where the set does not say.
    glyph: Texts
    #: Empty where the set does not say.
    form: Texts
    #: -1 where unknown.
    writer: NDArray[np.int32]
    #: The columns in use. Word images are padded on the right to one width.
    width: NDArray[np.int32]

    @classmethod
    def of(cls, name: str, images: Images, text: Any, **known: Any) -> Self:
        """Fills in the columns that a set lacks."""
        defaults = {"glyph": "", "form": "", "writer": -1, "width": images.shape[2]}
        columns = {
            column: np.broadcast_to(known.get(column, default), len(images)).astype(type(default))
            for column, default in defaults.items()
        }
        return cls(name, images, np.asarray(text, dtype=str), **columns)

    @property
    def has_words(self) -> bool:
        return any(map(is_word, np.unique(self.text)))

    def __len__(self) -> int:
        return len(self.images)

    def __getitem__(self, rows: Any) -> Self:
        """The rows that a mask, a slice or an array of indices picks."""
        columns = {key: value[rows] for key, value in vars(self).items() if key != "name"}
        return replace(self, **columns)


def is_word(text: str) -> bool:
    is_lam_alef = text[:1] == "ل" and letter_of(text[1:]) == "ا"
    return len(text) > 1 and not is_lam_alef
