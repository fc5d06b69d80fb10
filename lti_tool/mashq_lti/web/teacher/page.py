"""The one page that every teacher launch opens. Its script fetches all that it shows."""

import logging
from typing import Any

from flask import Blueprint, g, render_template, request
from sqlalchemy import select

from mashq_lti import wording
from mashq_lti.classroom.roster import RosterReader
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.protocol.http import LmsError
from mashq_lti.protocol.messages import Launch
from mashq_lti.refusal import Refusal
from mashq_lti.storage.tables import Activity, Member, Passback, Work
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import read_token, scope_of, token_of
from mashq_lti.web.teacher.deep_linking import issue_ticket

log = logging.getLogger(__name__)

blueprint = Blueprint("page", __name__)


def open_launch(session: LaunchSession, launch: Launch) -> str:
    if launch.message_type == "LtiDeepLinkingRequest":
        return _page(session, ticket=issue_ticket(session, launch))
    _learn_reach(session)
    user_id = launch.for_user.user_id if launch.for_user else launch.asked_for("pupil")
    if session.activity_id is None:
        return _open_submission(session, user_id)
    return _review(session, user_id) if user_id else _page(session)


@blueprint.get("/teacher")
def reopen() -> str:
    """The empty page, for a reload or the editor's new window. The browser has the session."""
    g.language = wording.language_of(request.args.get("lang"))
    return render_template("teacher.html")


@blueprint.post("/teacher")
def open_chosen() -> str:
    session = read_token(request.form.get("session", ""))
    if session is None:
        raise Refusal(401, "session-ended")
    g.language = session.language
    return _review(session, request.form.get("pupil", "").replace("\0", ""))


def _page(session: LaunchSession, **start: Any) -> str:
    return render_template("teacher.html", start={"session": token_of(session), **start})


def _review(session: LaunchSession, user_id: str) -> str:
    pupils = scope_of(session).course_pupils().where(Member.user_id == user_id)
    with tool().database.read() as db:
        pupil = db.scalar(pupils)
    return _page(session, review={"pupil": pupil and pupil.id})


def _open_submission(session: LaunchSession, user_id: str | None) -> str:
    """One whose address names a pupil and no activity."""
    submitted = (
        select(Activity.id, Activity.title)
        .join(Work)
        .join(Member, Member.id == Work.member_id)
        .join(Passback)
        .where(Work.id.in_(scope_of(session).course_works()), Member.user_id == user_id)
        .where(Passback.submitted_at.is_not(None))
    )
    with tool().database.read() as db:
        rows = db.execute(submitted.order_by(Activity.id.desc())).all()
    choices = [(title, session._replace(activity_id=activity_id)) for activity_id, title in rows]
    if not (choices and user_id):
        raise Refusal(404, "no-activity")
    if len(choices) == 1:
        return _review(choices[0][1], user_id)
    tokens = [(title, token_of(chosen)) for title, chosen in choices]
    return render_template("choose_activity.html", choices=tokens, pupil=user_id)


def _learn_reach(session: LaunchSession) -> None:
    """If the roster cannot be had now, what the last one said stands."""
    reader = RosterReader(tool().database, tool().services, session)
    if not reader.decides_reach():
        return
    with tool().roster_limit.turn(session.platform_id) as has_turn:
        try:
            if has_turn:
                reader.read_course(at_launch=True)
        except LmsError as error:
            log.warning("roster not read", extra={"status": error.status})
