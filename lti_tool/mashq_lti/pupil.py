"""The pupil's page and the requests that it makes."""

import hashlib
from typing import Any

from flask import Blueprint, abort, render_template, request
from sqlalchemy import Connection, Row, bindparam, select

from mashq_lti.exercises import NEWEST_VERSION
from mashq_lti.grading.attempts import Submission, hand_in
from mashq_lti.grading.grades import FIND_WORK, WHOSE, work_of
from mashq_lti.lti.messages import parse
from mashq_lti.storage.tables import Activity, Member, Passback, Run, Version, Work
from mashq_lti.tool import tool
from mashq_lti.web.sessions import Visit, current_visit

NOT_READY = "Your teacher has not chosen what to write here yet."

LINK = select(Activity.title, Activity.link_id, Member.user_id).where(
    Activity.id == bindparam("activity"),
    Member.id == bindparam("member"),
    Member.course_id == Activity.course_id,
)
LAST_RUN = (
    select(Version.id, Version.document, Run.number, Run.ended, Run.steps)
    .where(Run.work_id == bindparam("work"), Version.id == Run.version_id)
    .order_by(Run.id.desc())
    .limit(1)
)
GRADE = (
    select(Passback.state, Passback.score, Work.settle_at, Work.written_at)
    .select_from(Work)
    .outerjoin(Passback)
    .where(*WHOSE)
)

blueprint = Blueprint("pupil", __name__)


def open_launch(visit: Visit) -> str:
    return render_template("pupil.html", session_token=visit.token(), language=visit.language)


@blueprint.get("/pupil")
def page() -> str:
    """What a reload asks for. The browser has the session."""
    return render_template("pupil.html")


@blueprint.get("/api/work")
def work() -> dict[str, Any]:
    """The exercise, and how far this pupil has got on any device."""
    visit, activity_id = _visit()
    member_id, trial = visit.member_id, visit.role != "pupil"
    whose = {"activity": activity_id, "member": member_id, "trial": trial}
    database = tool().database
    with database.engine.connect() as connection:
        begun = connection.scalar(FIND_WORK, whose)
    work_id = begun or database.commit(lambda db: work_of(db, activity_id, member_id, trial))
    with database.engine.connect() as connection:
        link = connection.execute(LINK, whose).first()
        newest = connection.execute(NEWEST_VERSION, whose).first()
        if not link:
            abort(401, "This work was erased. Open the activity again from your course.")
        if not (work_id and newest):
            abort(404, NOT_READY)
        run = connection.execute(LAST_RUN, {"work": work_id}).first()
        grade = _grade_of(connection, visit)
    # Once the teacher has edited it, only a run under way goes on in the old version.
    resumes = run and (run.id == newest.id or not (run.ended or trial))
    identity = f"{work_id} {link.user_id} {link.link_id}"
    return {
        # Names the browser's queue, so that pupils who share a computer never share one.
        "queue": hashlib.sha256(identity.encode()).hexdigest()[:32],
        "language": visit.language,
        "run": run.number + (not resumes) if run else 1,
        "history": run.steps if run and resumes else [],
        "current": _describe(run if run and resumes else newest, link.title),
        "newest": _describe(newest, link.title),
        "grade": grade,
    }


@blueprint.post("/api/attempts")
def attempts() -> dict[str, Any]:
    visit, activity_id = _visit()
    sent = parse(Submission, request.get_data(), "The attempt")
    trial = visit.role != "pupil"
    going_on = hand_in(tool(), activity_id, visit.member_id, trial, sent)
    return {"state": "saved"} if going_on and not trial else grade()


@blueprint.get("/api/grade")
def grade() -> dict[str, Any]:
    with tool().database.engine.connect() as connection:
        return _grade_of(connection, _visit()[0])


def _visit() -> tuple[Visit, int]:
    visit = current_visit()
    if visit.activity_id is None:
        abort(403, "This session belongs to no activity.")
    return visit, visit.activity_id


def _describe(version: Row[*tuple[Any, ...]], link_title: str) -> dict[str, Any]:
    title = version.document["title"] or link_title[:100]
    return {"version": version.id, "exercise": version.document | {"title": title}}


def _grade_of(connection: Connection, visit: Visit) -> dict[str, Any]:
    if visit.role != "pupil":
        return {"state": "trial"}
    whose = {"activity": visit.activity_id, "member": visit.member_id, "trial": False}
    row = connection.execute(GRADE, whose).first()
    if row is None or row.state is None or row.settle_at:
        return {"state": "saved" if row and row.written_at else "new"}
    return {"state": row.state, "score": row.score}
