"""Erases a pupil, a course, a platform, and what has been kept long enough."""

import time

from sqlalchemy import Text, cast, delete, exists, func, select

from mashq_lti.storage.database import Database
from mashq_lti.storage.subject import Subject
from mashq_lti.storage.tables import (
    MAX_ROW_ID,
    Activity,
    Attempt,
    Course,
    Draft,
    Ink,
    Media,
    Member,
    Platform,
    Recording,
    Version,
    Work,
)

BATCH = 500
CHECKPOINT_WAIT_MS = 30


def erase(database: Database, subject: Subject) -> None:
    with database.write() as db:
        subject.check_exists(db)
        if subject.is_course:
            db.execute(delete(Course).where(Course.id.in_(subject.courses)))
        else:
            db.execute(delete(Member).where(Member.id.in_(subject.members)))
    erase_unused_media(database, uploaded_before=0)


def attempts_on(database: Database, platform_id: int) -> int:
    attempts = select(func.count()).select_from(Attempt).join(Work).join(Activity).join(Course)
    with database.read() as db:
        return db.scalars(attempts.where(Course.platform_id == platform_id)).one()


def erase_platform(database: Database, platform_id: int) -> None:
    with database.write() as db:
        # Courses first: a grade being queued locks its work, and then the platform.
        db.execute(delete(Course).filter_by(platform_id=platform_id))
        db.execute(delete(Platform).filter_by(id=platform_id))
    erase_unused_media(database, uploaded_before=0)


def erase_old_ink(database: Database, before: float) -> None:
    """The marks stay. In batches, so that pupils do not wait on it."""
    # Ink that came after newer ink was dated by a clock that was behind.
    newer = select(Ink.attempt_id).where(Ink.created_at.between(before, time.time()))
    with database.read() as db:
        first_kept = db.scalar(newer.order_by(Ink.attempt_id).limit(1)) or MAX_ROW_ID
    old = select(Ink.attempt_id).where(Ink.created_at < before, Ink.attempt_id < first_kept)
    old = old.limit(BATCH)
    erased = True
    while erased:
        with database.transaction() as connection:
            erased = connection.execute(delete(Ink).where(Ink.attempt_id.in_(old))).rowcount > 0


def erase_unused_media(database: Database, uploaded_before: float) -> None:
    """Uploads that nothing uses, and those of erased courses that no copy uses."""
    candidate = Media.course_id.is_(None) | Media.created_at.between(
        uploaded_before - 7 * 86_400, uploaded_before
    )
    unused = [~exists().where(Recording.media_id == Media.id)] + [
        ~exists().where(cast(table.document, Text).contains(Media.id)) for table in (Version, Draft)
    ]
    with database.read() as db:
        doomed = db.scalars(select(Media.id).where(candidate, *unused)).all()
    for media_id in doomed:
        with database.write() as db:
            db.execute(delete(Media).filter_by(id=media_id))


def empty_log(database: Database) -> bool:
    """SQLite's files keep erased rows until this succeeds, which a running backup prevents."""
    if not database.is_sqlite:
        return True
    with database.engine.connect() as connection:
        patience = connection.exec_driver_sql("PRAGMA busy_timeout").scalar()
        # While it waits for a reader, nobody can write.
        connection.exec_driver_sql(f"PRAGMA busy_timeout={CHECKPOINT_WAIT_MS}")
        try:
            return not connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").scalar()
        finally:
            connection.exec_driver_sql(f"PRAGMA busy_timeout={patience}")
