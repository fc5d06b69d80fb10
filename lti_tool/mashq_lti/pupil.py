"""The pupil's page and the requests that it makes."""

import hashlib
from typing import Any

from flask import Blueprint, abort, render_template, request
from sqlalchemy import select
from sqlalchemy.orm import Session

from mashq_lti.exercises import current_version
from mashq_lti.grading.attempts import Submission, hand_in
from mashq_lti.grading.grades import work_of
from mashq_lti.lti.messages import parse
from mashq_lti.storage.tables import Activity, Member, Passback, Run, Version, Work
from mashq_lti.tool import tool
from mashq_lti.web.sessions import Visit, current_visit

NOT_READY = "Your teacher has not chosen what to write here yet."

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
    with tool().database.write() as db:
        activity, member = db.get(Activity, activity_id), db.get(Member, visit.member_id)
        if not (activity and member):
            abort(401, "This work was erased. Open the activity again from your course.")
        own = work_of(db, activity_id, member.id, trial=visit.role != "pupil")
        newest = current_version(db, activity_id)
        if not (own and newest):
            abort(404, NOT_READY)
        run = db.scalar(select(Run).filter_by(work_id=own.id).order_by(Run.id.desc()).limit(1))
        # Once the teacher has edited it, only a run under way goes on in the old version.
        resumes = run and (run.version_id == newest.id or not (run.ended or own.trial))
        version = db.get_one(Version, run.version_id) if run and resumes else newest
        identity = f"{own.id} {member.user_id} {activity.link_id}"
        return {
            # Names the browser's queue, so that pupils who share a computer never share one.
            "queue": hashlib.sha256(identity.encode()).hexdigest()[:32],
            "language": visit.language,
            "run": run.number + (not resumes) if run else 1,
            "history": run.steps if run and resumes else [],
            "current": _describe(version, activity),
            "newest": _describe(newest, activity),
            "grade": _grade_of(db, visit),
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
    with tool().database.read() as db:
        return _grade_of(db, _visit()[0])


def _visit() -> tuple[Visit, int]:
    visit = current_visit()
    if visit.activity_id is None:
        abort(403, "This session belongs to no activity.")
    return visit, visit.activity_id


def _describe(version: Version, activity: Activity) -> dict[str, Any]:
    title = version.document["title"] or activity.title[:100]
    return {"version": version.id, "exercise": version.document | {"title": title}}


def _grade_of(db: Session, visit: Visit) -> dict[str, Any]:
    if visit.role != "pupil":
        return {"state": "trial"}
    row = db.execute(
        select(Passback.state, Passback.score, Work.settle_at)
        .select_from(Work)
        .outerjoin(Passback)
        .where(Work.activity_id == visit.activity_id, Work.member_id == visit.member_id)
        .where(~Work.trial)
    ).first()
    if row is None or row.state is None or row.settle_at:
        return {"state": "saved" if row and row.settle_at else "new"}
    return {"state": row.state, "score": row.score}
