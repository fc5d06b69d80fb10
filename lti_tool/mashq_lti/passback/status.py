"""How a score stands with the gradebook, as pages and the spreadsheet tell it."""

from typing import Any

from sqlalchemy import Row

from mashq_lti import wording
from mashq_lti.storage.tables import Document, Passback

# The reasons for which a teacher's Resend means "replace it all the same".
QUESTIONS = ("higher", "changed", "unseen")


def status_of(passback: Passback | None, language: str) -> Document | None:
    """None when there is no grade, here or there."""
    if passback is None or (passback.score is None and passback.state in ("sent", "ungraded")):
        return None
    return {
        "state": passback.state,
        "reason": passback.reason,
        "explanation": passback.reason and wording.text(language, "passback", passback.reason),
        "detail": passback.detail,
        "asks": passback.reason in QUESTIONS,
        "held": held_of(passback),
    }


def held_of(passback: Passback | Row[*tuple[Any, ...]]) -> Document | None:
    """What the gradebook last showed, in its own points, if those are known."""
    if passback.held_score is None or passback.held_maximum is None:
        return None
    return {"score": passback.held_score, "maximum": passback.held_maximum}
