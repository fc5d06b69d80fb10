"""Turns a pupil's runs and a teacher's override into the grade that the outbox must deliver."""

import math
import time
from functools import lru_cache

from sqlalchemy import select, update
from sqlalchemy.orm import Session

from mashq import shared_engine
from mashq_lti.exercises import current_version
from mashq_lti.storage.tables import Activity, Course, Member, Passback, Run, Version, Work


def locked_work(db: Session, work_id: int) -> Work:
    """Whoever changes a work or its runs holds this lock."""
    return db.get_one(Work, work_id, with_for_update=True, populate_existing=True)


def settle(db: Session, work: Work) -> None:
    """Works the score out afresh, when a run has ended or been left."""
    runs = db.execute(
        select(Run.score, Run.ended, Run.version_id).filter_by(work_id=work.id).order_by(Run.id)
    ).all()
    scores: list[float] = []
    for run in runs:
        # Starting again and walking away must not cost a pupil what they had earned.
        if run.ended or not scores or run.score > scores[-1]:
            scores.append(run.score)
    keep = db.get_one(Version, runs[-1].version_id).document["keep"]
    work.score = _kept_score(keep, *scores)
    work.settle_at = None
    _queue(db, work, forced=False)


def override(db: Session, work_id: int, score: float | None, comment: str) -> None:
    """Sets a teacher's score and comment. With None, the pupil's own score counts again."""
    work = locked_work(db, work_id)
    work.override, work.comment = score, comment
    _queue(db, work, forced=True)


def resend(db: Session, work_id: int) -> None:
    _queue(db, locked_work(db, work_id), forced=True)


def work_of(db: Session, activity_id: int, member_id: int, trial: bool = False) -> Work | None:
    """A member's work, begun if need be. None while the activity has no exercise."""
    # Locking the member keeps two tabs from both beginning it.
    db.get(Member, member_id, with_for_update={"key_share": True})
    whose = {"activity_id": activity_id, "member_id": member_id, "trial": trial}
    work = db.scalar(select(Work).filter_by(**whose))
    if work is None and (version := current_version(db, activity_id)):
        work = Work(**whose, first_version_id=version.id)
        db.add(work)
        db.flush()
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


def _queue(db: Session, work: Work, forced: bool) -> None:
    score = work.score if work.override is None else work.override
    if score is None or work.trial:
        return
    platform_id, lineitem_url = db.execute(
        select(Course.platform_id, Activity.lineitem_url)
        .join(Course)
        .where(Activity.id == work.activity_id)
    ).one()
    passback = db.get(Passback, work.id, with_for_update=True)
    if passback is None:
        passback = Passback(work_id=work.id, platform_id=platform_id, stamp=0)
        db.add(passback)
    elif not forced and (passback.score, passback.comment) == (score, work.comment):
        return
    passback.score, passback.comment, passback.forced = score, work.comment, forced
    passback.failures, passback.reason = 0, ""
    # Moodle refuses a score stamped in the same second as the last, and takes one from the future
    # only to refuse all that follow. So the stamp moves on a second, and sending waits for it.
    passback.stamp = max(math.floor(time.time()), passback.stamp + 1)
    passback.state = "waiting" if lineitem_url else "ungraded"
    passback.due_at = passback.stamp if lineitem_url else None
