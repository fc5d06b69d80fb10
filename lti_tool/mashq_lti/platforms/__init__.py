"""Where each LMS departs from the specifications. No other package asks which LMS it has."""

from mashq_lti.platforms.canvas import Canvas
from mashq_lti.platforms.dialect import Dialect
from mashq_lti.platforms.moodle import Moodle
from mashq_lti.platforms.open_edx import OpenEdx

__all__ = ["Dialect", "dialect_of"]

_DIALECTS: dict[str, Dialect] = {
    "canvas": Canvas(),
    "moodle": Moodle(),
    # Its older releases do not name themselves.
    **dict.fromkeys(("openedx", "edx", ""), OpenEdx()),
}


def dialect_of(product_code: str) -> Dialect:
    """By a launch's `product_family_code`."""
    return _DIALECTS.get(product_code.lower(), Dialect())
