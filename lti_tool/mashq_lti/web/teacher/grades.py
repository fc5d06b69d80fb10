"""What a teacher changes on the class page: grades, comments and flags."""

from contextlib import suppress
from typing import Annotated

from flask import Blueprint, request
from pydantic import BaseModel, Field, StringConstraints
from sqlalchemy import update

from mashq_lti.classroom import grades
from mashq_lti.classroom.roster import RosterReader
from mashq_lti.classroom.works import work_of
from mashq_lti.passback import outbox
from mashq_lti.protocol.http import LmsError
from mashq_lti.protocol.messages import parse
from mashq_lti.refusal import Refusal
from mashq_lti.storage.tables import MAX_ROW_ID, Attempt, Document, Work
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
    session = teacher_session()
    reader = RosterReader(tool().database, tool().services, session)
    with tool().roster_limit.turn(session.platform_id) as has_turn:
        if not has_turn:
            raise Refusal(503, "lms-slow")
        # Each score that is in doubt tells of its own trouble.
        with suppress(LmsError):
            reader.read_column()
            tool().grade_queued.set()
        if not reader.is_offered:
            raise Refusal(409, "no-roster")
        reader.read_course()
        reader.read_activity()
    return {}


@blueprint.delete(f"/attempts/<{ROW_ID}:attempt_id>/flag")
def dismiss_flag(attempt_id: int) -> Document:
    scope = teacher_scope()
    with tool().database.write() as db:
        ours = Attempt.work_id.in_(scope.works())
        dismiss = update(Attempt).where(Attempt.id == attempt_id, ours).values(flag=None)
        if db.scalar(dismiss.returning(Attempt.id)) is None:
            raise Refusal(404, "gone")
    return {}


@blueprint.put(f"/pupils/<{ROW_ID}:member_id>/override")
def override(member_id: int) -> Document:
    scope = teacher_scope()
    with tool().database.write() as db:
        activity = scope.activity(db)
        scope.check_pupil(db, member_id)
        given = parse(Override, request.data, "The override")
        if (work_id := work_of(db.connection(), activity.id, member_id)) is None:
            raise Refusal(404, "no-exercise")
        teacher_id = teacher_session().member_id
        grades.override(db.connection(), work_id, teacher_id, given.score, given.comment)
    tool().grade_queued.set()
    return {}


@blueprint.post("/resend")
@blueprint.post(f"/pupils/<{ROW_ID}:member_id>/resend")
def resend(member_id: int | None = None) -> Document:
    """One pupil's grade, or all that the LMS has refused or keeps failing to take."""
    scope = teacher_scope()
    with tool().database.write() as db:
        if member_id is None:
            outbox.retry_failed(db.connection(), scope.works())
        else:
            scope.check_pupil(db, member_id)
            if work_id := db.scalar(scope.works().where(Work.member_id == member_id)):
                outbox.answer(db.connection(), work_id)
    tool().grade_queued.set()
    return {}
