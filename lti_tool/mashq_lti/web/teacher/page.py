"""The one page that every teacher launch opens. Its script fetches all that it shows."""

from typing import Any

from flask import Blueprint, render_template, request
from sqlalchemy import select

from mashq_lti.classroom.session import LaunchSession
from mashq_lti.protocol.messages import Launch
from mashq_lti.storage.tables import Member
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import token_of
from mashq_lti.web.teacher.deep_linking import issue_ticket

blueprint = Blueprint("page", __name__)


def open_launch(session: LaunchSession, launch: Launch) -> str:
    start: dict[str, Any] = {"session": token_of(session)}
    if launch.message_type == "LtiDeepLinkingRequest":
        start["ticket"] = issue_ticket(session, launch)
    elif user_id := launch.reviewed_user_id:
        with tool().database.read() as db:
            member = select(Member.id).filter_by(course_id=session.course_id, user_id=user_id)
            start["review"] = {"pupil": db.scalar(member)}
    return render_template("teacher.html", language=session.language, start=start)


@blueprint.get("/teacher")
def reopen() -> str:
    """The empty page, for a reload or the editor's new window. The browser has the session."""
    language = "ar" if request.args.get("lang") == "ar" else "en"
    return render_template("teacher.html", language=language)
