"""Sessions are signed tokens, so they need no cookie and any copy of the tool can read them."""

from flask import g, request
from itsdangerous import BadData

from mashq_lti.classroom.scope import Scope
from mashq_lti.classroom.session import NOBODY, LaunchSession
from mashq_lti.refusal import Refusal
from mashq_lti.storage.tables import Member
from mashq_lti.web.current import tool

SESSION_SECONDS = 12 * 3600
# A token that can only hand in. It waits beside unsent ink, so that any page can send that.
HAND_IN_SECONDS = 30 * 86_400


def token_of(session: LaunchSession) -> str:
    return tool().signer("session").dumps(session)


def hand_in_token_of(session: LaunchSession) -> str:
    return tool().signer("hand-in").dumps(session)


def read_token(token: str, may_hand_in: bool = False) -> LaunchSession | None:
    lifetimes = {"hand-in": HAND_IN_SECONDS} if may_hand_in else {}
    for purpose, seconds in (lifetimes | {"session": SESSION_SECONDS}).items():
        try:
            return LaunchSession(*tool().signer(purpose).loads(token, max_age=seconds))
        except BadData:
            continue
    return None


def admit() -> None:
    """Counts a request against its person, and only failing that against the school's address."""
    token = request.authorization and request.authorization.token
    session = token and read_token(token, may_hand_in=request.endpoint == "pupil.attempts")
    if session:
        g.session, g.language = session, session.language
    if session and session.member_id != NOBODY:
        tool().session_limit.spend(session.member_id)
    else:
        tool().address_limit.spend(request.remote_addr)


def current_session() -> LaunchSession:
    """The session in the Authorization header."""
    if "session" not in g:
        raise Refusal(401, "session-ended")
    session: LaunchSession = g.session
    return session


def teacher_session() -> LaunchSession:
    teacher_scope()
    return current_session()


def teacher_scope() -> Scope:
    """The pupils that this request may see and grade, narrowed to the `group` in its query."""
    if "scope" not in g:
        g.scope = scope_of(current_session(), request.args.get("group", "").replace("\0", ""))
    scope: Scope = g.scope
    return scope


def scope_of(session: LaunchSession, group: str = "") -> Scope:
    """A token outlives what it says, so the teacher's rights are looked up each time."""
    if session.role != "teacher":
        raise Refusal(403, "teachers-only")
    with tool().database.read() as db:
        teacher = db.get(Member, session.member_id)
        if teacher is None or not teacher.may_teach:
            raise Refusal(401, "session-ended")
        return Scope.of(db, teacher, session.activity_id, group or None)
