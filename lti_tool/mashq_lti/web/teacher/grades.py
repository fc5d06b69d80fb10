"""What a teacher changes on the class page: grades, comments and flags."""

from typing import Annotated

from flask import Blueprint, abort, request
from pydantic import BaseModel, Field, StringConstraints
from sqlalchemy import update

from mashq_lti.classroom import grades
from mashq_lti.classroom.exercises import NO_EXERCISE
from mashq_lti.classroom.roster import refresh_roster
from mashq_lti.protocol.messages import parse
from mashq_lti.storage.tables import MAX_ROW_ID, Attempt, Document, Passback, Work
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import teacher_scope, teacher_session

blueprint = Blueprint("grades", __name__, url_prefix="/teacher")

ROW_ID = f"int(max={MAX_ROW_ID})"


class Override(BaseModel, strict=True):
    score: Annotated[float, Field(ge=0, le=1)] | None
    comment: Annotated[
        str, StringConstraints(strip_whitespace=True, max_length=1000, pattern=r"^[^\x00]*$")
    ] = ""


@blueprint.post("/roster")
def roster() -> Document:
    """Apart from the report, so that a slow LMS never holds the class page up."""
    refresh_roster(tool().database, tool().services, teacher_session().course_id)
    return {}


@blueprint.delete(f"/attempts/<{ROW_ID}:attempt_id>/flag")
def dismiss_flag(attempt_id: int) -> Document:
    scope = teacher_scope()
    with tool().database.write() as db:
        ours = Attempt.work_id.in_(scope.works())
        dismiss = update(Attempt).where(Attempt.id == attempt_id, ours).values(flag=None)
        if db.scalar(dismiss.returning(Attempt.id)) is None:
            abort(404, "There is no such attempt in this class.")
    return {}


@blueprint.put(f"/pupils/<{ROW_ID}:member_id>/override")
def override(member_id: int) -> Document:
    scope = teacher_scope()
    with tool().database.write() as db:
        activity = scope.activity(db)
        scope.check_pupil(db, member_id)
        given = parse(Override, request.data, "The override")
        work_id = grades.work_of(db.connection(), activity.id, member_id) or abort(404, NO_EXERCISE)
        grades.override(db.connection(), work_id, given.score, given.comment)
    tool().grade_queued.set()
    return {}


@blueprint.post("/resend")
@blueprint.post(f"/pupils/<{ROW_ID}:member_id>/resend")
def resend(member_id: int | None = None) -> Document:
    """One pupil's grade, or all that the LMS has refused or keeps failing to take."""
    scope = teacher_scope()
    with tool().database.write() as db:
        works = scope.works()
        if member_id is None:
            failed = Passback.state.in_(["refused", "waiting"])
            works = works.join(Passback, Passback.work_id == Work.id).where(
                failed, Passback.reason != ""
            )
        else:
            scope.check_pupil(db, member_id)
            works = works.where(Work.member_id == member_id)
        for work_id in db.scalars(works.order_by(Work.id)).all():
            grades.resend(db.connection(), work_id, may_lower=member_id is not None)
    tool().grade_queued.set()
    return {}
