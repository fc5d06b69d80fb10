"""Turns a pupil's runs and a teacher's override into the grade that the outbox must deliver."""

import math
import time
from functools import lru_cache

from sqlalchemy import Connection, bindparam, insert, select, update
from sqlalchemy.orm import Session

from mashq import shared_engine
from mashq_lti.exercises import NEWEST_VERSION
from mashq_lti.storage.tables import Activity, Course, Member, Passback, Run, Version, Work

# Built once: a whole class may end its runs together.
_work, _run, _passback = Work.__table__.c, Run.__table__.c, Passback.__table__.c
_version, _activity, _member = Version.__table__.c, Activity.__table__.c, Member.__table__.c
#: Whoever changes a work, its runs or its grade holds the work's row lock, which this takes.
UPDATE_WORK = update(Work).where(_work.id == bindparam("work"))
UPDATE_PASSBACK = update(Passback).where(_passback.work_id == bindparam("work"))
WHOSE = (
    _work.activity_id == bindparam("activity"),
    _work.member_id == bindparam("member"),
    _work.trial == bindparam("trial"),
)
FIND_WORK = select(_work.id).where(*WHOSE)
_LOCK_MEMBER = (
    select(_member.id).where(_member.id == bindparam("member")).with_for_update(key_share=True)
)
_ADD_WORK = insert(Work).returning(_work.id)
_RUNS = (
    select(_run.score, _run.ended, _version.document["keep"].as_string().label("keep"))
    .where(_run.work_id == bindparam("work"), _version.id == _run.version_id)
    .order_by(_run.id)
)
_GRADE = select(
    *_work["id", "score", "override", "comment", "trial"],
    _activity.lineitem_url,
    Course.__table__.c.platform_id,
).where(
    _work.id == bindparam("work"),
    _activity.id == _work.activity_id,
    Course.__table__.c.id == _activity.course_id,
)
_LOCK_PASSBACK = (
    select(*_passback["score", "comment", "stamp"])
    .where(_passback.work_id == bindparam("work"))
    .with_for_update()
)
_ADD_PASSBACK = insert(Passback)


def settle(connection: Connection, work_id: int) -> None:
    """Works the score out afresh, when a run has ended or been left. The work must be locked."""
    runs = connection.execute(_RUNS, {"work": work_id}).all()
    scores: list[float] = []
    for run in runs:
        # Starting again and walking away must not cost a pupil what they had earned.
        if run.ended or not scores or run.score > scores[-1]:
            scores.append(run.score)
    score = _kept_score(runs[-1].keep, *scores)
    connection.execute(UPDATE_WORK, {"work": work_id, "score": score, "settle_at": None})
    _queue(connection, work_id, forced=False)


def override(connection: Connection, work_id: int, score: float | None, comment: str) -> None:
    """Sets a teacher's score and comment. With None, the pupil's own score counts again."""
    connection.execute(UPDATE_WORK, {"work": work_id, "override": score, "comment": comment})
    _queue(connection, work_id, forced=True)


def resend(connection: Connection, work_id: int) -> None:
    connection.execute(select(_work.id).where(_work.id == work_id).with_for_update())
    _queue(connection, work_id, forced=True)


def work_of(connection: Connection, activity: int, member: int, trial: bool = False) -> int | None:
    """The id of a member's work, begun if need be. None if there is no exercise, or no member."""
    # Locking the member keeps two tabs from both beginning it.
    if not connection.scalar(_LOCK_MEMBER, {"member": member}):
        return None
    whose = {"activity": activity, "member": member, "trial": trial}
    work: int | None = connection.scalar(FIND_WORK, whose)
    if work is None and (version := connection.scalar(NEWEST_VERSION, {"activity": activity})):
        new = {"activity_id": activity, "member_id": member, "trial": trial}
        work = connection.scalar(_ADD_WORK, new | {"first_version_id": version})
    return work


def queue_ungraded(db: Session, activity_id: int) -> None:
    """The activity has gained a gradebook column, so what was earned before can go there."""
    works = select(Work.id).filter_by(activity_id=activity_id)
    db.execute(
        update(Passback)
        .where(Passback.work_id.in_(works), Passback.state == "ungraded")
        .values(state="waiting", due_at=time.time())
    )


@lru_cache(maxsize=1024)
def _kept_score(keep: str, *scores: float) -> float:
    """Remembered, because a lock is held while it waits for the core."""
    kept: float = shared_engine().call("keptScore", keep, scores)
    return kept


def _queue(connection: Connection, work_id: int, forced: bool) -> None:
    work = connection.execute(_GRADE, {"work": work_id}).one()
    score = work.score if work.override is None else work.override
    if score is None or work.trial:
        return
    queued = connection.execute(_LOCK_PASSBACK, {"work": work_id}).first()
    if queued and not forced and (queued.score, queued.comment) == (score, work.comment):
        return
    # Moodle refuses a score stamped in the same second as the last, and takes one from the future
    # only to refuse all that follow. So the stamp moves on a second, and sending waits for it.
    stamp = max(math.floor(time.time()), queued.stamp + 1 if queued else 0)
    passback = {
        "platform_id": work.platform_id,
        "score": score,
        "comment": work.comment,
        "forced": forced,
        "failures": 0,
        "reason": "",
        "stamp": stamp,
        "state": "waiting" if work.lineitem_url else "ungraded",
        "due_at": stamp if work.lineitem_url else None,
    }
    if queued:
        connection.execute(UPDATE_PASSBACK, passback | {"work": work_id})
    else:
        connection.execute(_ADD_PASSBACK, passback | {"work_id": work_id})
