"""Sessions are signed tokens, so they need no cookie and any copy of the tool can read them."""

from typing import Literal, NamedTuple

from flask import abort, g, request
from itsdangerous import BadData

from mashq_lti.tool import tool

SESSION_SECONDS = 12 * 3600

# `visitor` may try an exercise and gets no grade: Student View, or an observer.
Role = Literal["teacher", "pupil", "visitor"]


class Visit(NamedTuple):
    """Who launched what. Views take every id from here, or check it against these."""

    role: Role
    platform_id: int
    course_id: int
    member_id: int
    # None while Deep Linking.
    activity_id: int | None
    language: str

    def token(self) -> str:
        return tool().signer("session").dumps(self)


def current_visit() -> Visit:
    """The session in the Authorization header."""
    if "visit" not in g:
        token = (request.authorization and request.authorization.token) or ""
        try:
            g.visit = Visit(*tool().signer("session").loads(token, max_age=SESSION_SECONDS))
        except BadData:
            abort(401, "This session has ended. Open the activity again from your course.")
        tool().session_limit.spend(g.visit.member_id)
    visit: Visit = g.visit
    return visit


def teacher_visit() -> Visit:
    visit = current_visit()
    if visit.role != "teacher":
        abort(403, "Only a teacher of this course can open this.")
    return visit
