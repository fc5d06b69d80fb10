from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from mashq import InputError
from mashq_converter.datasets import ImageSet


@dataclass(frozen=True)
class Result:
    #: Those that were scored.
    scans: ImageSet
    #: How many others had a label that the model lacks.
    skipped: int
    classes: list[str]
    #: A row for each scan and a column for each class; the highest is what was read.
    scores: NDArray[Any]
    form_accuracy: float | None = None

    @property
    def truth(self) -> NDArray[np.intp]:
        return np.array([self.classes.index(text) for text in self.scans.text.tolist()])

    @property
    def read(self) -> NDArray[np.intp]:
        return np.asarray(self.scores.argmax(axis=1))

    def confusion(self) -> NDArray[np.intp]:
        """Rows are what was written, and columns what was read."""
        counts = np.zeros((len(self.classes),) * 2, np.intp)
        np.add.at(counts, (self.truth, self.read), 1)
        return counts


def readable_part(scans: ImageSet, known: Collection[str]) -> ImageSet:
    part = scans[np.isin(scans.text, list(known))]
    if not len(part):
        some = " ".join(np.unique(scans.text)[:10])
        raise InputError(f"The model knows none of the labels in {scans.name}, such as {some}.")
    return part
