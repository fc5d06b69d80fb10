"""Exports all that is held about a pupil or a course."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import ColumnElement, Select, select

from mashq_lti.storage.database import Database
from mashq_lti.storage.subject import Subject
from mashq_lti.storage.tables import (
    Activity,
    Attempt,
    Base,
    Course,
    Exclusion,
    GroupMember,
    Ink,
    Media,
    Member,
    Passback,
    Recording,
    Run,
    Version,
    Work,
)

EXPORT_VERSION = 2
BATCH = 500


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
        GroupMember: GroupMember.member_id.in_(subject.members),
        Exclusion: Exclusion.member_id.in_(subject.members),
        Activity: Activity.id.in_(activities),
        Version: Version.activity_id.in_(activities),
        Work: Work.id.in_(works),
        Passback: Passback.work_id.in_(works),
        Run: Run.work_id.in_(works),
        Attempt: Attempt.work_id.in_(works),
        Ink: Ink.attempt_id.in_(attempts),
    }
    if subject.is_course:
        parts[Recording] = Recording.course_id.in_(courses)
        recorded = select(Recording.media_id).where(parts[Recording])
        parts[Media] = Media.course_id.in_(courses) | Media.id.in_(recorded)
    with database.read() as db:
        subject.check_exists(db)
        yield {"record": "export", "version": EXPORT_VERSION}
        for table, condition in parts.items():
            rows = select(table.__table__).where(condition).execution_options(yield_per=BATCH)
            names = [column.name for column in table.__table__.c]
            for row in db.execute(rows):
                yield {"record": table.__tablename__, **dict(zip(names, row, strict=True))}
