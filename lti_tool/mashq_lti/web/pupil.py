"""The pupil's page and the requests that it makes."""

import hashlib
from typing import Any

from flask import Blueprint, abort, render_template, request
from sqlalchemy import Connection, Row, bindparam, select

from mashq_lti.classroom.attempts import Submission, hand_in
from mashq_lti.classroom.exercises import NEWEST_VERSION
from mashq_lti.classroom.grades import FIND_WORK, WHOSE, work_of
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.protocol.messages import parse
from mashq_lti.storage.tables import Activity, Member, Passback, Run, Version, Work
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import current_session, token_of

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


def open_launch(session: LaunchSession) -> str:
    return render_template("pupil.html", session_token=token_of(session), language=session.language)


@blueprint.get("/pupil")
def page() -> str:
    """What a reload asks for. The browser has the session."""
    return render_template("pupil.html")


@blueprint.get("/api/work")
def work() -> dict[str, Any]:
    """The exercise, and how far this pupil has got on any device."""
    session, activity_id = _session()
    member_id, trial = session.member_id, session.role != "pupil"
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
        grade = _grade_of(connection, session)
    # Once the teacher has edited it, only a run under way goes on in the old version.
    resumes = run and (run.id == newest.id or not (run.ended or trial))
    identity = f"{work_id} {link.user_id} {link.link_id}"
    return {
        # Names the browser's queue, so that pupils who share a computer never share one.
        "queue": hashlib.sha256(identity.encode()).hexdigest()[:32],
        "language": session.language,
        "run": run.number + (not resumes) if run else 1,
        "history": run.steps if run and resumes else [],
        "current": _describe(run if run and resumes else newest, link.title),
        "newest": _describe(newest, link.title),
        "grade": grade,
    }


@blueprint.post("/api/attempts")
def attempts() -> dict[str, Any]:
    session, _ = _session()
    sent = parse(Submission, request.get_data(), "The attempt")
    trial = session.role != "pupil"
    going_on = hand_in(tool().database, tool().judge, session, sent, tool().settings.idle_seconds)
    if not going_on:
        tool().grade_queued.set()
    return {"state": "saved"} if going_on and not trial else grade()


@blueprint.get("/api/grade")
def grade() -> dict[str, Any]:
    with tool().database.engine.connect() as connection:
        return _grade_of(connection, _session()[0])


def _session() -> tuple[LaunchSession, int]:
    session = current_session()
    if session.activity_id is None:
        abort(403, "This session belongs to no activity.")
    return session, session.activity_id


def _describe(version: Row[*tuple[Any, ...]], link_title: str) -> dict[str, Any]:
    title = version.document["title"] or link_title[:100]
    return {"version": version.id, "exercise": version.document | {"title": title}}


def _grade_of(connection: Connection, session: LaunchSession) -> dict[str, Any]:
    if session.role != "pupil":
        return {"state": "trial"}
    whose = {"activity": session.activity_id, "member": session.member_id, "trial": False}
    row = connection.execute(GRADE, whose).first()
    if row is None or row.state is None or row.settle_at:
        return {"state": "saved" if row and row.written_at else "new"}
    return {"state": row.state, "score": row.score}
