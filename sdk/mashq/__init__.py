"""Reads and grades Arabic handwriting with the same core and models as the browser."""

from collections.abc import Mapping
from typing import Any

from mashq.engine import Engine, shared_engine
from mashq.errors import InputError

__all__ = ["Engine", "InputError", "grade", "recognize", "shared_engine"]


def recognize(ink: Mapping[str, Any], set: str = "letters") -> dict[str, Any]:
    """Reads ink as one of the `letters`, `forms`, `digits` or `words`, or as `any` of them."""
    reading: dict[str, Any] = shared_engine().call("recognize", ink, set)
    return reading


def grade(
    expected: str,
    ink: Mapping[str, Any],
    form: str | None = None,
    rules: Mapping[str, Any] | None = None,
) -> dict[str, Any]:
    """Gives the verdict on ink. `rules` may be a whole exercise document."""
    verdict: dict[str, Any] = shared_engine().call("grade", expected, form, ink, rules)
    return verdict
