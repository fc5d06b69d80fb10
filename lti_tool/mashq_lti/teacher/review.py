"""The class page's requests."""

from typing import Annotated

from flask import Blueprint, Response, abort, request
from pydantic import BaseModel, Field, StringConstraints
from pydantic_core import to_json
from sqlalchemy import update

from mashq_lti.exercises import current_version
from mashq_lti.grading import grades
from mashq_lti.lti.messages import parse
from mashq_lti.storage.tables import Attempt, Document, Passback, Work
from mashq_lti.teacher.attempts import MAX_ROW_ID, Search, find_attempts
from mashq_lti.teacher.report import class_report, pupil_reports
from mashq_lti.teacher.roster import refresh_roster
from mashq_lti.teacher.scope import activity_of, check_pupil, works_of
from mashq_lti.teacher.spreadsheet import class_csv
from mashq_lti.tool import tool
from mashq_lti.web.sessions import teacher_visit

blueprint = Blueprint("review", __name__, url_prefix="/teacher")

ROW_ID = f"int(max={MAX_ROW_ID})"
NO_EXERCISE = "This activity has no exercise yet."


class Override(BaseModel, strict=True):
    score: Annotated[float, Field(ge=0, le=1)] | None
    comment: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=1000, pattern=r"^[^\x00]*$")
    ] = ""


@blueprint.get("/class")
def report() -> Response:
    visit = teacher_visit()
    with tool().database.read() as db:
        return Response(
            to_json(class_report(db, activity_of(db, visit))), mimetype="application/json"
        )


@blueprint.get("/class.csv")
def spreadsheet() -> Response:
    visit = teacher_visit()
    with tool().database.read() as db:
        activity = activity_of(db, visit)
        version = current_version(db, activity.id) or abort(404, NO_EXERCISE)
        content = class_csv(version.document, pupil_reports(db, activity), visit.language)
    download = {"Content-Disposition": "attachment; filename=mashq.csv"}
    return Response(content, mimetype="text/csv", headers=download)


@blueprint.post("/roster")
def roster() -> Document:
    """Apart from the report, so that a slow LMS never holds the class page up."""
    refresh_roster(teacher_visit().course_id)
    return {}


@blueprint.get("/attempts")
def attempts() -> Document:
    visit = teacher_visit()
    search = parse(Search, request.args.to_dict(), "The search")
    with tool().database.read() as db:
        return find_attempts(db, activity_of(db, visit), search)


@blueprint.delete(f"/attempts/<{ROW_ID}:attempt_id>/flag")
def dismiss_flag(attempt_id: int) -> Document:
    visit = teacher_visit()
    with tool().database.write() as db:
        ours = Attempt.work_id.in_(works_of(activity_of(db, visit)))
        dismiss = update(Attempt).where(Attempt.id == attempt_id, ours).values(flag=None)
        if db.scalar(dismiss.returning(Attempt.id)) is None:
            abort(404, "There is no such attempt in this class.")
    return {}


@blueprint.put(f"/pupils/<{ROW_ID}:member_id>/override")
def override(member_id: int) -> Document:
    visit = teacher_visit()
    with tool().database.write() as db:
        activity = activity_of(db, visit)
        check_pupil(db, activity, member_id)
        given = parse(Override, request.data, "The override")
        work_id = grades.work_of(db.connection(), activity.id, member_id) or abort(404, NO_EXERCISE)
        grades.override(db.connection(), work_id, given.score, given.comment)
    tool().grade_queued.set()
    return {}


@blueprint.post("/resend")
@blueprint.post(f"/pupils/<{ROW_ID}:member_id>/resend")
def resend(member_id: int | None = None) -> Document:
    """One pupil's grade, or all that the LMS has refused or keeps failing to take."""
    visit = teacher_visit()
    with tool().database.write() as db:
        activity = activity_of(db, visit)
        works = works_of(activity)
        if member_id is None:
            failed = Passback.state.in_(["refused", "waiting"])
            works = works.join(Passback, Passback.work_id == Work.id).where(
                failed, Passback.reason != ""
            )
        else:
            check_pupil(db, activity, member_id)
            works = works.where(Work.member_id == member_id)
        for work_id in db.scalars(works.order_by(Work.id)).all():
            grades.resend(db.connection(), work_id, may_lower=member_id is not None)
    tool().grade_queued.set()
    return {}
