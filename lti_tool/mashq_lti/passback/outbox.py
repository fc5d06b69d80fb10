"""Changes to what the gradebook should hold. Each joins the transaction of its cause."""

import time
from collections.abc import Iterable
from typing import Any

from sqlalchemy import ColumnElement, Connection, Select, case, insert, select, update

from mashq_lti.passback.decision import same
from mashq_lti.passback.status import QUESTIONS
from mashq_lti.protocol.services import Result
from mashq_lti.storage.tables import Activity, Course, Member, Passback, Work

# Timestamps are whole seconds that must rise, and none should lie in the future.
SPACING_SECONDS = 1


def want(
    connection: Connection,
    work_id: int,
    score: float | None,
    points: int,
    comment: str,
    written_at: float | None,
    by_teacher: bool = False,
) -> None:
    """The caller holds the lock on the work. `by_teacher` marks a score just typed."""
    queued = connection.execute(
        select(Passback).filter_by(work_id=work_id).with_for_update()
    ).first()
    is_new = queued is None or queued.score != score
    if score is None and not queued:
        return
    submitted_at = queued and queued.submitted_at
    if (
        queued
        and not (is_new or by_teacher)
        and queued.comment == comment
        and (submitted_at or not written_at)
    ):
        return
    # A column that appears while a score is being queued must find that score.
    lineitem_url, platform_id = connection.execute(
        select(Activity.lineitem_url, Course.platform_id)
        .select_from(Work)
        .join(Activity)
        .join(Course)
        .where(Work.id == work_id)
        .with_for_update(read=True, of=Activity)
    ).one()
    changes: dict[str, Any] = {"score": score, "points": points, "comment": comment}
    changes["submitted_at"] = written_at if is_new else submitted_at or written_at
    if is_new or by_teacher:
        changes |= _asked("any") if by_teacher else {"may_replace": "lower", "asked_at": None}
    changes |= _due(SPACING_SECONDS if queued or by_teacher else 0)
    if lineitem_url is None:
        changes |= {"state": "ungraded", "due_at": None}
    if queued:
        _change(connection, Passback.work_id == work_id, changes)
    else:
        connection.execute(
            insert(Passback).values(work_id=work_id, platform_id=platform_id, **changes)
        )


def answer(connection: Connection, work_id: int) -> None:
    """A teacher's Resend for one pupil, which is a yes to the question that they were shown."""
    this = Passback.work_id == work_id
    reason = connection.scalar(select(Passback.reason).where(this).with_for_update())
    asked = _asked("unseen" if reason == "unseen" else "any") if reason in QUESTIONS else {}
    graded = select(Work.id).join(Activity).where(Activity.lineitem_url.is_not(None))
    _change(connection, this & Passback.work_id.in_(graded), _due(SPACING_SECONDS) | asked)


def retry_failed(connection: Connection, works: Select[int]) -> None:
    failed = Passback.state.in_(["refused", "waiting"]) & (Passback.reason != "")
    _change(connection, Passback.work_id.in_(works) & failed, _due(0))


def start_afresh(connection: Connection, activity_id: int) -> None:
    """The activity has a new gradebook column, so what was earned before must go there."""
    works = select(Work.id).filter_by(activity_id=activity_id)
    nothing_sent = {"posts": [], "submitted": False, "held_score": None, "held_maximum": None}
    changes = _due(SPACING_SECONDS) | nothing_sent | {"may_replace": "lower", "asked_at": None}
    _change(connection, Passback.work_id.in_(works), changes)


def look_again(connection: Connection, work_ids: Iterable[int]) -> None:
    """Has the gradebook read once more, where it can be. What is said meanwhile does not change."""
    readable = select(Work.id).join(Activity).where(Work.id.in_(work_ids), Activity.reads_results)
    at_rest = Passback.work_id.in_(readable) & Passback.state.in_(["sent", "refused"])
    now = time.time()
    connection.execute(update(Passback).where(at_rest).values(scheduled_at=now, due_at=now))


def compare(connection: Connection, activity_id: int, results: dict[str, Result]) -> None:
    """Takes up again each score that a whole column's results do not bear out."""
    rows = connection.execute(
        select(Passback, Member.user_id)
        .join(Work, Work.id == Passback.work_id)
        .join(Member)
        .where(Work.activity_id == activity_id, Passback.score.is_not(None))
    ).all()

    held = {user_id: result.resultScore for user_id, result in results.items()}
    changed = [row.work_id for row in rows if not same(held.get(row.user_id), row.held_score)]
    _change(connection, Passback.work_id.in_(changed) & (Passback.state == "sent"), _due(0))
    look_again(connection, [row.work_id for row in rows if row.state == "refused"])


def doubt_all(connection: Connection) -> None:
    """After a restore the gradebook may be newer than we are, and what a teacher asked is stale."""
    was_asked = Passback.may_replace.in_(["nothing", "any", "unseen"])
    permission = {"may_replace": case((was_asked, "nothing"), else_="ours"), "asked_at": None}
    connection.execute(update(Passback).values(permission))
    readable = Passback.work_id.in_(select(Work.id).join(Activity).where(Activity.reads_results))
    _change(connection, readable & (Passback.state != "ungraded"), _due(0))


def _asked(permission: str) -> dict[str, Any]:
    return {"may_replace": permission, "asked_at": time.time()}


def _due(seconds: float) -> dict[str, Any]:
    now = time.time()
    schedule = {"state": "waiting", "scheduled_at": now, "due_at": now + seconds}
    return schedule | {"reason": "", "detail": "", "failures": 0}


def _change(connection: Connection, which: ColumnElement[bool], changes: dict[str, Any]) -> None:
    connection.execute(
        update(Passback).where(which).values(revision=Passback.revision + 1, **changes)
    )
