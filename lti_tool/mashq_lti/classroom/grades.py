"""Turns a pupil's runs and a teacher's override into the grade that the outbox must deliver."""

import time
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, bindparam, exists, insert, select, update
from sqlalchemy.orm import Session

from mashq import shared_engine
from mashq_lti.classroom.exercises import NEWEST_VERSION
from mashq_lti.passback.score import HIGHER_GRADE, UPDATE_PASSBACK, next_stamp
from mashq_lti.storage.tables import (
    Activity,
    Attempt,
    Course,
    Member,
    Passback,
    Run,
    Version,
    Work,
    newest_setting,
)

# Built once: a whole class may end its runs together.
_work, _run, _passback = Work.__table__.c, Run.__table__.c, Passback.__table__.c
_version, _activity = Version.__table__.c, Activity.__table__.c
_course, _member = Course.__table__.c, Member.__table__.c
# Whoever changes a work, its runs or its grade holds the lock on the work's row.
UPDATE_WORK = update(Work).where(_work.id == bindparam("work"))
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
# Ink that could not be read costs no try, so alone it must not earn a zero.
_tried = exists().where(Attempt.run_id == _run.id, Attempt.outcome != "unreadable")
_SCORES = (
    select(_run.score, _run.ended)
    .where(_run.work_id == bindparam("work"), _tried)
    .order_by(_run.id)
)
_keep = newest_setting(_version.document["keep"].as_string())
_LOCK_GRADE = (
    select(*_work["id", "score", "override", "comment", "trial", "written_at"])
    .add_columns(_activity.lineitem_url, _course.platform_id, _keep.label("keep"))
    .where(_work.id == bindparam("work"), _activity.id == _work.activity_id)
    .where(_course.id == _activity.course_id)
    .with_for_update(of=Work)
)
_LOCK_PASSBACK = select(Passback).where(_passback.work_id == bindparam("work")).with_for_update()
# A column that appears while a grade is being queued must find that grade.
_HOLD_COLUMN = (
    select(_activity.lineitem_url)
    .where(_activity.id == _work.activity_id, _work.id == bindparam("work"))
    .with_for_update(read=True, of=Activity)
)
_ADD_PASSBACK = insert(Passback)


class LockedWork(NamedTuple):
    id: int
    score: float | None
    override: float | None
    comment: str
    trial: bool
    written_at: float | None
    lineitem_url: str | None
    platform_id: int
    keep: str

    @property
    def grade(self) -> float | None:
        return self.score if self.override is None else self.override


def settle(connection: Connection, work_id: int) -> None:
    """Works the score out afresh, when a run has ended or been left."""
    work, queued = _locked(connection, work_id)
    scores: list[float] = []
    for run in connection.execute(_SCORES, {"work": work_id}):
        # Starting again and walking away must not cost a pupil what they had earned.
        if run.ended or not scores or run.score > scores[-1]:
            scores.append(run.score)
    work = work._replace(score=_kept_score(work.keep, *scores))
    connection.execute(UPDATE_WORK, {"work": work_id, "score": work.score, "settle_at": None})
    if not queued or queued.score != work.grade or not queued.submitted_at:
        _queue(connection, work, queued, work.written_at)


def override(connection: Connection, work_id: int, score: float | None, comment: str) -> None:
    """Sets a teacher's score and comment. With None, the pupil's own score counts again."""
    before, queued = _locked(connection, work_id)
    connection.execute(UPDATE_WORK, {"work": work_id, "override": score, "comment": comment})
    work = before._replace(override=score, comment=comment)
    # A comment alone must not undo a grade that was raised in the LMS.
    _queue(connection, work, queued, forced=score != before.override)


def resend(connection: Connection, work_id: int, may_lower: bool = True) -> None:
    """Replaces a higher grade only where the teacher was told of it, and chose this pupil."""
    work, queued = _locked(connection, work_id)
    warned = queued is not None and queued.reason == HIGHER_GRADE
    _queue(connection, work, queued, forced=may_lower and warned)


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


def queue_for_new_column(db: Session, activity_id: int) -> None:
    """The activity has gained a gradebook column, so what was earned before must go there."""
    works = select(Work.id).filter_by(activity_id=activity_id)
    nothing_sent = {"posted_scores": [], "posted_comment": "", "submitted": False, "forced": False}
    db.execute(
        update(Passback)
        .where(Passback.work_id.in_(works))
        .values(state="waiting", due_at=time.time() + 1, stamp=Passback.stamp + 1)
        .values(failures=0, reason="", **nothing_sent)
    )


def _locked(connection: Connection, work_id: int) -> tuple[LockedWork, Row[Any] | None]:
    """A work and then its passback, if it has one: always locked in this order."""
    work = LockedWork(*connection.execute(_LOCK_GRADE, {"work": work_id}).one())
    return work, connection.execute(_LOCK_PASSBACK, {"work": work_id}).first()


@lru_cache(maxsize=1024)
def _kept_score(keep: str, *scores: float) -> float | None:
    """Remembered, because a lock is held while it waits for the core."""
    kept: float | None = shared_engine().call("keptScore", keep, scores)
    return kept


def _queue(
    connection: Connection,
    work: LockedWork,
    queued: Row[Any] | None,
    earned_at: float | None = None,
    forced: bool = False,
) -> None:
    if work.grade is None or work.trial:
        return
    graded = work.lineitem_url or connection.scalar(_HOLD_COLUMN, {"work": work.id})
    stamp = next_stamp(queued.stamp if queued else 0)
    still_forced = (
        queued and queued.forced and queued.state != "sent" and queued.score == work.grade
    )
    passback = {
        "platform_id": work.platform_id,
        "score": work.grade,
        "comment": work.comment,
        "forced": forced or bool(still_forced),
        "failures": 0,
        "reason": "",
        "stamp": stamp,
        "submitted_at": earned_at or (queued and queued.submitted_at) or work.written_at,
        "state": "waiting" if graded else "ungraded",
        "due_at": stamp if graded else None,
    }
    if queued:
        connection.execute(UPDATE_PASSBACK, passback | {"work": work.id})
    else:
        connection.execute(_ADD_PASSBACK, passback | {"work_id": work.id})
