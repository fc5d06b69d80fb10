"""The one page that every teacher launch opens. Its script fetches all that it shows."""

from typing import Any

from flask import Blueprint, render_template, request
from sqlalchemy import select

from mashq_lti.lti.messages import Launch
from mashq_lti.storage.tables import Member
from mashq_lti.teacher.deep_linking import issue_ticket
from mashq_lti.tool import tool
from mashq_lti.web.sessions import Visit

blueprint = Blueprint("page", __name__)


def open_launch(visit: Visit, launch: Launch) -> str:
    start: dict[str, Any] = {"session": visit.token()}
    if launch.message_type == "LtiDeepLinkingRequest":
        start["ticket"] = issue_ticket(visit, launch)
    elif user_id := launch.reviewed_user_id:
        with tool().database.read() as db:
            member = select(Member.id).filter_by(course_id=visit.course_id, user_id=user_id)
            start["review"] = {"pupil": db.scalar(member)}
    return render_template("teacher.html", language=visit.language, start=start)


@blueprint.get("/teacher")
def reopen() -> str:
    """The empty page, for a reload or the editor's new window. The browser has the session."""
    language = "ar" if request.args.get("lang") == "ar" else "en"
    return render_template("teacher.html", language=language)
