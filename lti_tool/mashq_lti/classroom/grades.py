"""Turns a pupil's runs and a teacher's override into the score that the gradebook should hold."""

import time
from collections.abc import Iterable, Iterator
from typing import Any

from sqlalchemy import Connection, Row, select, update

from mashq_lti import core
from mashq_lti.classroom.exercises import NEWEST_VERSION, NEWEST_VERSION_ID, Exercises
from mashq_lti.passback import outbox
from mashq_lti.storage.database import Database
from mashq_lti.storage.heartbeat import CLOCK_SKEW_SECONDS
from mashq_lti.storage.tables import Run, Work


def works_to_settle(database: Database, now: float) -> list[int]:
    """Those with a run that has ended or been left, or that waits by a clock since put back."""
    is_due = (Work.settle_at <= now) | (Work.written_at > time.time() + CLOCK_SKEW_SECONDS)
    with database.read() as db:
        return list(db.scalars(select(Work.id).where(Work.settle_at >= 0, is_due).limit(200)))


def settle(database: Database, exercises: Exercises, work_id: int) -> None:
    """Works the earned score out afresh. If an attempt comes meanwhile, its own turn will."""
    this = select(Work).filter_by(id=work_id)
    with database.engine.connect() as connection:
        seen = connection.execute(this).first()
        if seen is None or seen.settle_at is None:
            return
        runs = connection.execute(select(Run).filter_by(work_id=work_id).order_by(Run.id)).all()
        newest = connection.scalars(NEWEST_VERSION_ID, {"activity": seen.activity_id}).one()
    # The lock must not be held while the core is busy.
    exercise = exercises.get(seen.activity_id, newest)
    versions = {run.version_id for run in runs}
    used = {version: exercises.get(seen.activity_id, version) for version in versions}
    grade = core.grade_of(exercise["keep"], list(_recorded(runs)), used)
    earned = {"score": grade and grade["score"], "run_id": grade and runs[grade["run"]].id}
    unchanged = update(Work).filter_by(id=work_id, settle_at=seen.settle_at)
    with database.transaction() as connection:
        settled = unchanged.values(settle_at=None, **earned).returning(Work.__table__)
        if work := connection.execute(settled).first():
            _pass_back(connection, work, exercise["points"])


def override(
    connection: Connection, work_id: int, teacher_id: int, score: float | None, comment: str
) -> None:
    """Sets a teacher's score and comment. With None, the pupil's own score counts again."""
    before = connection.execute(select(Work).filter_by(id=work_id).with_for_update()).one()
    changes: dict[str, Any] = {"override": score, "comment": comment}
    if comment != before.comment:
        changes["commenter_id"] = teacher_id
    changed = update(Work).filter_by(id=work_id).values(changes).returning(Work.__table__)
    work = connection.execute(changed).one()
    newest = connection.execute(NEWEST_VERSION, {"activity": work.activity_id}).one()
    by_teacher = score is not None and score != before.override
    _pass_back(connection, work, newest.document["points"], by_teacher)


def _pass_back(
    connection: Connection, work: Row[*tuple[Any, ...]], points: int, by_teacher: bool = False
) -> None:
    if not work.trial:
        score = work.score if work.override is None else work.override
        written_at = None if work.score is None else work.written_at
        outbox.want(connection, work.id, score, points, work.comment, written_at, by_teacher)


def _recorded(runs: Iterable[Row[*tuple[Any, ...]]]) -> Iterator[core.RecordedRun]:
    """A run dated by a clock that has since been put back follows the one before it."""
    horizon, previous = time.time() + CLOCK_SKEW_SECONDS, 0.0
    for run in runs:
        attempts = [
            each | {"at": each["at"] if each["at"] < horizon else previous}
            for each in run.history[run.inherited :]
        ]
        tried_at = run.tried_at if (run.tried_at or 0) < horizon else previous
        previous = max(previous, tried_at or 0)
        yield core.RecordedRun(
            score=run.score,
            ended=run.ended,
            triedAt=tried_at,
            version=run.version_id,
            attempts=attempts,
        )
