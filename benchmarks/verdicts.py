"""What the benchmarks of the judge share."""

from collections.abc import Iterable
from statistics import fmean
from typing import Any

from benchmarks.figure import Figure
from mashq_converter.evaluation.writers import Ink
from tests.support.shared import read_samples

Verdict = dict[str, Any]

LONGEST_WORD = 10


def share(name: str, hits: Iterable[bool]) -> Figure:
    found = list(hits)
    return Figure(name, 100 * fmean(found), f"% of {len(found):,}")


def samples(split: str, name: str) -> list[Ink]:
    """Without the words that are too long to be an item."""
    inks = read_samples(f"data/{split}/{name}.jsonl.gz")
    is_words = name.startswith("words")
    return [
        ink
        for ink in inks
        if not is_words or (len(ink["text"]) <= LONGEST_WORD and ink["text"] != "لا")
    ]
