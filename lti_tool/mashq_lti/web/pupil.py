"""The pupil's page and the requests that it makes."""

import hashlib
import secrets
import time
from typing import Any

from flask import Blueprint, render_template, request
from sqlalchemy import Connection, Row, bindparam, select

from mashq_lti.classroom.attempts import HandIn, hand_in
from mashq_lti.classroom.exercises import NEWEST_VERSION_ID
from mashq_lti.classroom.grades import settle
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.classroom.voice import voice_of
from mashq_lti.classroom.works import FIND_WORK, WHOSE, run_to_resume, whose, work_of
from mashq_lti.core import with_voice
from mashq_lti.passback import outbox
from mashq_lti.passback.status import held_of
from mashq_lti.protocol.messages import parse
from mashq_lti.refusal import Refusal
from mashq_lti.storage.tables import MAX_ROW_ID, Activity, Document, Member, Passback, Work
from mashq_lti.web.current import tool
from mashq_lti.web.sessions import current_session, hand_in_token_of, token_of

LINK = select(Activity.title, Activity.link_id).where(Activity.id == bindparam("activity"))
USER_ID = select(Member.user_id).where(Member.id == bindparam("member"))
GRADE = (
    select(Passback, Work.settle_at, Work.written_at, Work.override, Work.comment.label("said"))
    .select_from(Work)
    .outerjoin(Passback)
    .where(*WHOSE)
)
# The reasons that mean that the gradebook holds a teacher's own grade, which may be hidden there.
REPLACED = ("higher", "changed", "overridden")

blueprint = Blueprint("pupil", __name__)


def open_launch(session: LaunchSession) -> str:
    return render_template("pupil.html", session_token=token_of(session))


@blueprint.get("/pupil")
def page() -> str:
    """What a reload asks for. The browser has the session."""
    return render_template("pupil.html")


@blueprint.get("/api/work")
def work() -> Document:
    """The exercise, and how far this pupil has got on any device."""
    session, activity_id = _session()
    with tool().database.engine.connect() as connection:
        link = connection.execute(LINK, whose(session)).first()
        user_id = connection.scalar(USER_ID, whose(session))
        newest = connection.scalar(NEWEST_VERSION_ID, whose(session))
    if link is None or not (user_id or session.role == "guest"):
        raise Refusal(401, "erased")
    if newest is None:
        raise Refusal(404, "not-ready")
    work_id = None if session.role == "guest" else _open_work(session, activity_id)
    with tool().database.engine.connect() as connection:
        run = run_to_resume(connection, work_id, newest, session.is_trial) if work_id else None
        grade = _grade_of(connection, session)
        voice = voice_of(connection, session.course_id)

    def edition(version: int) -> Document:
        exercise = tool().exercises.get(activity_id, version)
        exercise = with_voice(exercise, voice) if voice else exercise
        title = tool().exercises.title(activity_id, version, session.language, link.title[:100])
        return {"version": version, "exercise": exercise | {"title": title}}

    identity = f"{work_id} {user_id} {link.link_id}"
    return {
        # Names the browser's queue, so that pupils who share a computer never share one.
        "queue": hashlib.sha256(identity.encode()).hexdigest()[:32],
        "handInToken": work_id and hand_in_token_of(session),
        "language": session.language,
        "now": time.time(),
        "run": secrets.randbelow(MAX_ROW_ID),
        "resumes": run and {"run": run.number, "length": len(run.history)},
        "history": run.history if run else [],
        "current": edition(run.version_id if run else newest),
        "newest": edition(newest),
        "grade": grade,
    }


@blueprint.post("/api/attempts")
def attempts() -> Document:
    session, _ = _session()
    sent = parse(HandIn, request.get_data(), "The attempt")
    database = tool().database
    receipt = hand_in(database, tool().questions, session, sent, tool().settings.idle_seconds)
    if receipt.ends_run:
        settle(database, tool().exercises, receipt.work_id)
        tool().grade_queued.set()
    return {"grade": grade(), "history": receipt.history}


@blueprint.get("/api/grade")
def grade() -> Document:
    with tool().database.engine.connect() as connection:
        return _grade_of(connection, _session()[0])


def _session() -> tuple[LaunchSession, int]:
    session = current_session()
    if session.activity_id is None:
        raise Refusal(403, "no-activity")
    return session, session.activity_id


def _open_work(session: LaunchSession, activity_id: int) -> int:
    """Begins the work, or has its grade looked at again before the page repeats where it is."""
    with tool().database.engine.connect() as connection:
        work_id: int | None = connection.scalar(FIND_WORK, whose(session))
        state = connection.scalar(GRADE.with_only_columns(Passback.state), whose(session))
    if work_id and state not in ("sent", "refused"):
        return work_id
    with tool().database.transaction() as connection:
        work_id = work_of(connection, activity_id, session.member_id, session.is_trial)
        if work_id is None:
            raise Refusal(401, "erased")
        outbox.look_again(connection, [work_id])
    tool().grade_queued.set()
    return work_id


def _grade_of(connection: Connection, session: LaunchSession) -> Document:
    if session.is_trial:
        return {"state": "trial"}
    row = connection.execute(GRADE, whose(session)).first()
    if row is None:
        return {"state": "new"}
    has_said = row.override is not None or row.said
    teacher = {"teacher": {"score": row.override, "comment": row.said}} if has_said else {}
    return _delivery_of(row) | teacher


def _delivery_of(row: Row[*tuple[Any, ...]]) -> Document:
    if row.score is None or row.settle_at:
        return {"state": "saved" if row.written_at else "new"}
    if row.state == "sent" and row.due_at and row.due_at <= time.time():
        return {"state": "checking", "score": row.score}
    if row.reason in REPLACED:
        return {"state": "replaced", "score": row.score}
    held = row.state == "sent" and held_of(row)
    return {"state": row.state, "score": row.score, **({"held": held} if held else {})}
