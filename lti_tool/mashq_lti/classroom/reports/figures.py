"""The core's figures. The browser and the practice app work them out with the same functions."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal, cast

from mashq import shared_engine
from mashq_lti.storage.tables import Document


def class_figures(exercise: Document, pupils: list[Document]) -> Document:
    return cast(Document, shared_engine().call("classFigures", exercise, pupils))


def results_of_tries(tries: Sequence[Sequence[Any]]) -> list[dict[str, str]]:
    """What each kind of try adds to the results of each glyph."""
    calls = [
        (expected, outcome == "right", confused, {"traced": traced, "shown": taken == "shown"})
        for expected, outcome, confused, traced, taken in tries
    ]
    return shared_engine().call_each("resultsOfTry", calls)


def report_of(history: Document) -> Document:
    return cast(Document, shared_engine().call("reportOf", history))


def sketches_of(inks: Sequence[Document]) -> list[Document]:
    return shared_engine().call_each("sketchOf", [[ink] for ink in inks])


@cache
def constant(name: Literal["RESULTS_KEPT", "DAY_SECONDS"]) -> int:
    return cast(int, shared_engine().call(name))
