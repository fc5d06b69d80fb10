"""A pupil's own report."""

from flask import Blueprint

from mashq_lti.classroom.reports.course_report import own_report
from mashq_lti.storage.tables import Document
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import current_session

blueprint = Blueprint("own_report", __name__)


@blueprint.get("/api/report")
def report() -> Document:
    member_id = current_session().member_id
    with tool().database.read() as db:
        return own_report(db, member_id)
