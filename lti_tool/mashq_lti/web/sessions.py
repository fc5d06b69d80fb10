"""Sessions are signed tokens, so they need no cookie and any copy of the tool can read them."""

from flask import abort, g, request
from itsdangerous import BadData

from mashq_lti.classroom.scope import Scope
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.web.current import tool

SESSION_SECONDS = 12 * 3600


def token_of(session: LaunchSession) -> str:
    return tool().signer("session").dumps(session)


def current_session() -> LaunchSession:
    """The session in the Authorization header."""
    if "session" not in g:
        token = (request.authorization and request.authorization.token) or ""
        try:
            g.session = LaunchSession(
                *tool().signer("session").loads(token, max_age=SESSION_SECONDS)
            )
        except BadData:
            abort(401, "This session has ended. Open the activity again from your course.")
        tool().session_limit.spend(g.session.member_id)
    session: LaunchSession = g.session
    return session


def teacher_session() -> LaunchSession:
    session = current_session()
    if session.role != "teacher":
        abort(403, "Only a teacher of this course can open this.")
    return session


def teacher_scope() -> Scope:
    """The pupils that this teacher's request may see and grade."""
    session = teacher_session()
    return Scope(session.course_id, session.activity_id)
