"""Exports and erases a pupil or a course, and forgets old ink."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Select, Text, cast, delete, exists, func, select
from sqlalchemy.orm import Session

from mashq import InputError
from mashq_lti.storage.database import Database
from mashq_lti.storage.tables import (
    Activity,
    Attempt,
    Base,
    Course,
    Draft,
    Ink,
    Media,
    Member,
    Passback,
    Platform,
    Run,
    Version,
    Work,
)

EXPORT_VERSION = 1
BATCH = 500


class Subject:
    """A pupil on one platform, a course, or one pupil in one course, by the LMS's own ids."""

    def __init__(self, platform_id: int, course: str | None, pupil: str | None) -> None:
        self.is_course = pupil is None
        self.courses = select(Course.id).filter_by(platform_id=platform_id)
        if course is not None:
            self.courses = self.courses.filter_by(context_id=course)
        self.members = select(Member.id).where(Member.course_id.in_(self.courses))
        if pupil is not None:
            self.members = self.members.filter_by(user_id=pupil)
        self._name = f'course "{course}"' if pupil is None else f'pupil "{pupil}"'
        self._platform_id = platform_id

    def check_exists(self, db: Session) -> None:
        if not db.scalar((self.courses if self.is_course else self.members).limit(1)):
            raise InputError(f"Platform {self._platform_id} has no {self._name}.")


def export(database: Database, subject: Subject) -> Iterator[dict[str, Any]]:
    """Everything held about the subject, one row at a time."""
    works = select(Work.id).where(Work.member_id.in_(subject.members))
    attempts = select(Attempt.id).where(Attempt.work_id.in_(works))
    courses: Select[Any] = subject.courses
    activities: Select[Any] = select(Activity.id).where(Activity.course_id.in_(courses))
    if not subject.is_course:
        courses = select(Member.course_id).where(Member.id.in_(subject.members))
        activities = select(Work.activity_id).where(Work.id.in_(works))
    parts: dict[type[Base], ColumnElement[bool]] = {
        Course: Course.id.in_(courses),
        Member: Member.id.in_(subject.members),
        Activity: Activity.id.in_(activities),
        Version: Version.activity_id.in_(activities),
        Work: Work.id.in_(works),
        Passback: Passback.work_id.in_(works),
        Run: Run.work_id.in_(works),
        Attempt: Attempt.work_id.in_(works),
        Ink: Ink.attempt_id.in_(attempts),
    }
    if subject.is_course:
        parts[Media] = Media.course_id.in_(courses)
    with database.read() as db:
        subject.check_exists(db)
        yield {"record": "export", "version": EXPORT_VERSION}
        for table, condition in parts.items():
            rows = select(table.__table__).where(condition).execution_options(yield_per=BATCH)
            for row in db.execute(rows).mappings():
                yield {"record": table.__tablename__, **row}


def erase(database: Database, subject: Subject) -> None:
    with database.write() as db:
        subject.check_exists(db)
        if subject.is_course:
            db.execute(delete(Course).where(Course.id.in_(subject.courses)))
        else:
            db.execute(delete(Member).where(Member.id.in_(subject.members)))
    _finish_erasing(database)


def attempts_on(database: Database, platform_id: int) -> int:
    attempts = select(func.count()).select_from(Attempt).join(Work).join(Activity).join(Course)
    with database.read() as db:
        return db.scalars(attempts.where(Course.platform_id == platform_id)).one()


def erase_platform(database: Database, platform_id: int) -> None:
    with database.write() as db:
        db.execute(delete(Platform).filter_by(id=platform_id))
    _finish_erasing(database)


def erase_old_ink(database: Database, before: float) -> None:
    """The marks stay. In batches, so that pupils do not wait on it."""
    old = select(Ink.attempt_id).where(Ink.created_at < before).limit(BATCH)
    erased = True
    while erased:
        with database.transaction() as connection:
            erased = connection.execute(delete(Ink).where(Ink.attempt_id.in_(old))).rowcount > 0


def erase_unused_media(database: Database, uploaded_before: float) -> None:
    """Uploads that no exercise came to use, and those of erased courses that no copy uses."""
    candidate = Media.course_id.is_(None) | Media.created_at.between(
        uploaded_before - 7 * 86_400, uploaded_before
    )
    unused = (
        ~exists().where(cast(table.document, Text).contains(Media.id)) for table in (Version, Draft)
    )
    with database.read() as db:
        doomed = db.scalars(select(Media.id).where(candidate, *unused)).all()
    for media_id in doomed:
        with database.write() as db:
            db.execute(delete(Media).filter_by(id=media_id))


def _finish_erasing(database: Database) -> None:
    erase_unused_media(database, uploaded_before=0)
    if database.is_sqlite:
        # The write-ahead log still holds the pages as they were.
        with database.engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
