"""Stores an attempt, with the server's verdict, and moves its run on: all in one transaction."""

import time
from typing import Annotated, Any

from pydantic import BaseModel, Field, FiniteFloat, StringConstraints
from sqlalchemy import Connection, Row, and_, bindparam, exists, func, insert, select, update

from mashq import InputError, shared_engine
from mashq_lti.classroom.grades import UPDATE_WORK, WHOSE, settle
from mashq_lti.classroom.judging import Judge, Judgement, Question, mark
from mashq_lti.classroom.session import LaunchSession
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import Attempt, Document, Flag, Ink, Outcome, Run, Work

MAX_RUNS = 1000
MAX_STEPS = 25_000
MAX_UNCOUNTED = 1000

Place = Annotated[int, Field(ge=0, lt=2**31, strict=True)]


class Board(BaseModel):
    width: FiniteFloat
    height: FiniteFloat
    baseline: FiniteFloat


class HandedInk(BaseModel):
    """Only drops unknown fields. The core checks the rest."""

    strokes: Any
    board: Board | None = None


class Submission(BaseModel):
    key: Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9-]{8,64}$")]
    run: Annotated[int, Field(ge=1, lt=2**31 - MAX_RUNS)]
    version: Place
    item: Place
    part: Place | None = None
    # The browser's. It never earns a mark: it only shows where the two disagree.
    outcome: Outcome
    ink: HandedInk | None = None


# Built once: every pupil's every letter comes this way.
_work, _run, _attempt = Work.__table__.c, Run.__table__.c, Attempt.__table__.c
LOCK_WORK = select(_work.id).where(*WHOSE).with_for_update()
_this_run = and_(
    _run.work_id == _work.id,
    _run.number == bindparam("number"),
    _run.version_id == bindparam("version"),
)
_seen = exists().where(_attempt.work_id == _work.id, _attempt.key == bindparam("key"))
STANDING = (
    select(_run.steps, _run.id, _run.ended, _work.first_version_id)
    .add_columns(_work.id.label("work_id"), _seen.label("seen"))
    .select_from(Work.__table__.outerjoin(Run.__table__, _this_run))
    .where(*WHOSE)
)
COUNT_RUNS = select(func.count()).where(_run.work_id == bindparam("work"))
COUNT_UNCOUNTED = select(func.count()).where(
    _attempt.work_id == bindparam("work"), ~_attempt.counted
)
ADD_RUN = insert(Run).returning(_run.id, _run.steps, _run.ended)
ADD_ATTEMPT = insert(Attempt).returning(_attempt.id)
ADD_INK = insert(Ink)
UPDATE_RUN = update(Run).where(_run.id == bindparam("run"))


def hand_in(
    database: Database, judge: Judge, session: LaunchSession, sent: Submission, idle_seconds: float
) -> bool:
    """Says whether the run is still going on. An attempt seen before changes nothing."""
    activity_id = session.activity_id or 0
    whose = {"activity": activity_id, "member": session.member_id, "trial": session.role != "pupil"}
    which = whose | {"number": sent.run, "version": sent.version, "key": sent.key}
    # Worked out before the lock is taken, which must not be held while the core is busy.
    with database.engine.connect() as connection:
        foreseen = connection.scalar(STANDING, which) or []
    ink = progress = None
    if sent.outcome == "skipped":
        question = judge.skipped(activity_id, sent.version, sent.item)
        judged = Judgement("skipped")
    elif sent.ink is None:
        raise InputError('The attempt lacks "ink".')
    else:
        ink = {"strokes": sent.ink.strokes, **sent.ink.model_dump(exclude={"strokes"})}
        question = judge.question(activity_id, sent.version, sent.item, sent.part)
        judged, progress = mark(question, ink, foreseen)
    expected = _advance(foreseen, question, sent, judged, progress)

    def store(connection: Connection) -> bool:
        if not database.is_sqlite:
            connection.execute(LOCK_WORK, whose)
        standing = connection.execute(STANDING, which).first()
        if standing is None or sent.version < standing.first_version_id:
            raise InputError("That exercise is not open to you. Open it again from your course.")
        if standing.seen:
            return False
        work_id = standing.work_id
        run = standing if standing.id else _begin_run(connection, work_id, sent)
        advance = expected if run.steps == foreseen else _advance(run.steps, question, sent, judged)
        counted, ended = advance is not None, run.ended or (advance and advance["ended"])
        if advance:
            connection.execute(UPDATE_RUN, advance | {"run": run.id, "ended": ended})
            _unflag_if_read(connection, run, question, judged)
        elif connection.execute(COUNT_UNCOUNTED, {"work": work_id}).scalar_one() >= MAX_UNCOUNTED:
            raise InputError(f"At most {MAX_UNCOUNTED} attempts are kept beyond the tries allowed.")
        _store(connection, work_id, run.id, question, sent, judged, counted, ink)
        if counted:
            now = time.time()
            times = {"written_at": now, "settle_at": now + idle_seconds}
            connection.execute(UPDATE_WORK, {"work": work_id, **times})
        if counted and ended:
            settle(connection, work_id)
        return not ended

    return database.commit(store)


def _begin_run(connection: Connection, work_id: int, sent: Submission) -> Row[*tuple[Any, ...]]:
    if connection.execute(COUNT_RUNS, {"work": work_id}).scalar_one() >= MAX_RUNS:
        raise InputError(f"An exercise can be started at most {MAX_RUNS} times.")
    new = {"work_id": work_id, "number": sent.run, "version_id": sent.version}
    return connection.execute(ADD_RUN, new).one()


def _advance(
    earlier: list[Document],
    question: Question,
    sent: Submission,
    judged: Judgement,
    progress: Document | None = None,
) -> Document | None:
    """The run's new steps, score and end. None when the attempt is beyond the tries allowed."""
    if len(earlier) >= MAX_STEPS:
        raise InputError(f"A run can have at most {MAX_STEPS} attempts.")
    steps = [*earlier, question.step | {"outcome": judged.outcome, "claimed": sent.outcome}]
    progress = progress or shared_engine().call("progressOf", question.exercise, steps)
    if not progress["counted"][-1]:
        return None
    ended = progress["next"] is None
    if not ended and any(each["claimed"] != each["outcome"] for each in steps):
        # If the pupil has been shown the summary, no more is coming.
        shown = [each | {"outcome": each["claimed"]} for each in steps]
        ended = shared_engine().call("progressOf", question.exercise, shown)["next"] is None
    return {"steps": steps, "score": progress["score"], "ended": ended}


def _unflag_if_read(
    connection: Connection, run: Row[*tuple[Any, ...]], question: Question, judged: Judgement
) -> None:
    """Only ink that stays unreadable is worth a teacher's look."""
    unread = question.step | {"outcome": "unreadable"}
    if judged.outcome in ("right", "wrong") and any(
        unread.items() <= each.items() for each in run.steps
    ):
        flagged = update(Attempt).filter_by(run_id=run.id, flag="unreadable", **question.step)
        connection.execute(flagged.values(flag=None))


def _store(
    connection: Connection,
    work_id: int,
    run_id: int,
    question: Question,
    sent: Submission,
    judged: Judgement,
    counted: bool,
    ink: Document | None,
) -> None:
    flag: Flag | None = "unreadable" if judged.outcome == "unreadable" and counted else None
    attempt_id = connection.scalar(
        ADD_ATTEMPT,
        {
            "work_id": work_id,
            "run_id": run_id,
            "key": sent.key,
            **question.step,
            "expected": question.expected,
            "claimed": sent.outcome,
            "counted": counted,
            "flag": flag if judged.outcome == sent.outcome else "disputed",
            **vars(judged),
        },
    )
    if ink is not None:
        connection.execute(ADD_INK, {"attempt_id": attempt_id, "document": ink})
