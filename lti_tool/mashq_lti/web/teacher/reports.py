"""What the class page reads: one activity, and the whole course."""

from flask import Blueprint, Response, request
from pydantic import BaseModel
from pydantic_core import to_json

from mashq_lti.classroom.exercises import current_version, exercise_of
from mashq_lti.classroom.reports.attempts import RowId, Search, find_attempts
from mashq_lti.classroom.reports.class_report import class_report, pupil_reports
from mashq_lti.classroom.reports.course_report import course_report
from mashq_lti.classroom.reports.spreadsheet import class_csv
from mashq_lti.classroom.reports.tallies import commonest_confusions
from mashq_lti.protocol.messages import parse
from mashq_lti.refusal import Refusal
from mashq_lti.storage.tables import Document
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import teacher_scope, teacher_session

blueprint = Blueprint("reports", __name__, url_prefix="/teacher")


class Whose(BaseModel, extra="forbid"):
    # The scope has applied it already.
    group: str | None = None
    pupil: RowId | None = None


@blueprint.get("/class")
def report() -> Response:
    scope = teacher_scope()
    with tool().database.read() as db:
        report = class_report(db, scope, teacher_session().language)
        return Response(to_json(report), mimetype="application/json")


@blueprint.get("/class.csv")
def spreadsheet() -> Response:
    scope = teacher_scope()
    with tool().database.read() as db:
        if (version := current_version(db, scope.activity(db).id)) is None:
            raise Refusal(404, "no-exercise")
        language = teacher_session().language
        content = class_csv(exercise_of(version), pupil_reports(db, scope, language), language)
    download = {"Content-Disposition": "attachment; filename=mashq.csv"}
    return Response(content, mimetype="text/csv", headers=download)


@blueprint.get("/attempts")
def attempts() -> Document:
    scope = teacher_scope()
    search = parse(Search, request.args.to_dict(), "The search")
    with tool().database.read() as db:
        return find_attempts(db, scope, search)


@blueprint.get("/course")
def course() -> Response:
    return _course_report(with_ink=False)


@blueprint.get("/reports")
def reports_for_parents() -> Response:
    return _course_report(with_ink=True)


def _course_report(with_ink: bool) -> Response:
    scope = teacher_scope()
    whose = parse(Whose, request.args.to_dict(), "The request")
    with tool().database.read() as db:
        report = course_report(db, scope, with_ink, whose.pupil)
    return Response(to_json(report), mimetype="application/json")


@blueprint.get("/confusions")
def course_confusions() -> list[Document]:
    """Across all the course's activities, for the editor to offer as a lesson."""
    works = teacher_scope().course_works()
    with tool().database.read() as db:
        return commonest_confusions(db, works)
